package org.nqueens.check.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.runner.plugins.CurlySource;
import org.nqueens.runner.plugins.Javac;
import org.nqueens.runner.plugins.Plugins;
import org.nqueens.runner.plugins.Source;

/** Builds Java sources and jars, and finds their entry points by reflection, without running any of their code. */
final class JavaBuilder {

    private JavaBuilder() {}

    static Build ofSources(List<Source> sources, Path folder) throws IOException, Build.Failure {
        if (!Javac.isAvailable()) {
            throw Build.Failure.missing("a Java compiler");
        }
        List<String> errors = Javac.compile(sources, folder);
        if (!errors.isEmpty()) {
            throw new Build.Failure(true, String.join("\n", errors));
        }
        return ofClasses(
                folder,
                sources.stream()
                        .map(source -> CurlySource.withoutCommentsOrStrings(source.text()))
                        .collect(joining("\n")));
    }

    static Build ofClasses(Path path, String code) throws IOException {
        Build build = new Build(code);
        List<Class<?>> classes = Plugins.classesIn(path);
        if (!Plugins.algorithmsAmong(classes).isEmpty()) {
            build.plugin = path;
            return build;
        }
        List<Method> methods = classes.stream()
                .filter(type -> !type.isAnonymousClass())
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers()))
                .sorted(Comparator.comparingInt(JavaBuilder::rank).thenComparing(Method::toString))
                .toList();
        for (Method method : methods) {
            String owner = method.getDeclaringClass().getName();
            if (EntryHarness.takesSize(method)) {
                String name = method.getDeclaringClass().getSimpleName() + "." + method.getName();
                List<String> harness = Program.with(java(path), EntryHarness.class.getName(), owner, method.getName());
                Program program =
                        Program.function(name + "(n)", harness, new Program.JavaMethod(path, owner, method.getName()));
                build.entries.add(new Build.Entry(name, rank(method) == 0, program));
            } else if (isMain(method) && !build.hasMain()) {
                build.main = Program.with(java(path), owner);
            }
        }
        return build;
    }

    /** Ranks by signature, then by name; 0 is certain. */
    private static int rank(Method method) {
        Class<?> result = method.getReturnType();
        boolean lists = Iterable.class.isAssignableFrom(result) || result.isArray();
        boolean counts = List.of(int.class, long.class, Integer.class, Long.class, BigInteger.class)
                .contains(result);
        boolean visible = !Modifier.isPrivate(method.getModifiers());
        if (visible
                && (lists ? Build.WELL_KNOWN_LISTER : Build.WELL_KNOWN_COUNTER)
                        .matcher(method.getName())
                        .matches()
                && (lists || counts)) {
            return 0;
        }
        return (lists ? 1 : counts ? 5 : 9)
                + (Build.PROMISING.matcher(method.getName()).matches() ? 0 : 2)
                + (visible ? 0 : 1);
    }

    private static boolean isMain(Method method) {
        return method.getName().equals("main")
                && (method.getParameterCount() == 0 || method.getParameterTypes()[0] == String[].class);
    }

    private static List<String> java(Path classes) {
        return Sandbox.java(classes + File.pathSeparator + Javac.ownClassPath());
    }
}
