package org.nqueens.programs.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.Source;

/** The names in a Java file, as javac's parser finds them. It reads on after a syntax error. */
final class JavaNames extends TreeScanner<@Nullable Void, CompilationUnitTree> {
    /** Each file of a submission is compared with every other, and so is parsed only once. */
    private static final Map<Source, JavaNames> PARSED = Collections.synchronizedMap(new WeakHashMap<>());

    String packageName = "";
    final Set<String> topClasses = new HashSet<>();
    final Set<String> declared = new HashSet<>();
    final Set<String> used = new HashSet<>();
    final Set<String> libraries = new HashSet<>(); // each by the first word of its packages
    boolean usesGenericPair;

    static JavaNames of(Source file) {
        return PARSED.computeIfAbsent(file, same -> {
            JavaNames names = new JavaNames();
            Javac.parse(file).forEach(unit -> names.scan(unit, unit));
            return names;
        });
    }

    @Override
    public @Nullable Void scan(Tree node, CompilationUnitTree unit) {
        if (node instanceof IdentifierTree name) {
            used.add(name.toString());
        } else if (node instanceof MemberSelectTree member) {
            used.add(member.getIdentifier().toString());
            if (member.getExpression() instanceof IdentifierTree first
                    && List.of("org", "io", "com", "net").contains(first.toString())) {
                libraries.add(first.toString());
            }
        } else if (node instanceof ParameterizedTypeTree generic) {
            usesGenericPair |= generic.getType().toString().matches("(.*\\.)?Pair");
        } else if (node instanceof ClassTree type) {
            declared.add(type.getSimpleName().toString());
            if (type.getKind() == Tree.Kind.CLASS && unit.getTypeDecls().contains(type)) {
                topClasses.add(type.getSimpleName().toString());
                packageName = String.valueOf(unit.getPackageName());
            }
        }
        return super.scan(node, unit);
    }
}
