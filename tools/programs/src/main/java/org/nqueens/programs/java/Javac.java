package org.nqueens.programs.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.nqueens.formats.Text;
import org.nqueens.programs.Build;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceOutline;

/** Compiles Java as people hand it in: under any file name, and without the imports that LeetCode supplies. */
public final class Javac {
    /** The name of the source that supplies LeetCode's pair. Where it is compiled, it is among the usual imports. */
    static final String PAIR = "javafx.util.Pair.java";

    private static final String USUAL_IMPORTS = Stream.of("util", "util.function", "util.stream", "io", "math")
            .map(name -> "import java." + name + ".*;")
            .collect(joining());
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+[\\w.]+\\s*;");
    private static final Pattern IMPORT = Pattern.compile("(?m)^\\h*import\\h+(static\\h+)?[\\w.*]+\\h*;");

    /** Strings that are joined inline spare each run the start-up of invokedynamic. */
    private static final List<String> OPTIONS =
            List.of("-sourcepath", "", "-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");

    private Javac() {}

    public static boolean isAvailable() {
        return ToolProvider.getSystemJavaCompiler() != null;
    }

    /** Returns this program's class path, in a form that holds from any working folder. */
    public static String ownClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(joining(File.pathSeparator));
    }

    /** A compiler's error, at the author's own line. The code is javac's name for its kind. */
    public record CompileError(String code, String message) {}

    /** Returns a file's tree, or none if the parser is missing or itself fails, as it does on endless nesting. */
    static Iterable<? extends CompilationUnitTree> parse(Source source) {
        if (!isAvailable()) {
            return List.of();
        }
        List<Unit> units = List.of(new Unit(source, source.text()));
        try {
            return ((JavacTask) ToolProvider.getSystemJavaCompiler()
                            .getTask(Writer.nullWriter(), null, error -> {}, null, null, units))
                    .parse();
        } catch (IOException | IllegalStateException e) {
            return List.of();
        }
    }

    /** Compiles into a folder, and returns the errors; none if it worked. */
    public static List<CompileError> compile(List<Source> sources, String classPath, Path classes) throws IOException {
        boolean hasImports = sources.stream()
                .anyMatch(source -> IMPORT.matcher(source.text()).find());
        if (hasImports && attempt(sources, Source::text, classPath, classes).isEmpty()) {
            return List.of();
        }
        boolean hasPair = sources.stream().anyMatch(source -> source.name().equals(PAIR));
        String imports = USUAL_IMPORTS + (hasPair ? "import javafx.util.*;" : "");
        return attempt(sources, source -> withImports(source, imports), classPath, classes);
    }

    /** Adds imports, and moves up any that follow a class, which the parser drops. No other line moves. */
    private static String withImports(Source source, String added) {
        String code = SourceOutline.code(source);
        int top = PACKAGE.matcher(code)
                .results()
                .mapToInt(MatchResult::end)
                .findFirst()
                .orElse(0);
        int firstClass = code.indexOf('{');
        StringBuilder text = new StringBuilder(source.text());
        StringBuilder imports = new StringBuilder(added);
        IMPORT.matcher(code)
                .results()
                .filter(found -> found.start() > firstClass)
                .forEach(found -> {
                    imports.append(found.group());
                    SourceOutline.blank(text, found.start(), found.end());
                });
        return text.insert(top, imports).toString();
    }

    private static List<CompileError> attempt(
            List<Source> sources, Function<Source, String> text, String classPath, Path classes) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<Unit> units = sources.stream()
                .map(source -> new Unit(source, text.apply(source)))
                .toList();
        List<String> options = Build.command(OPTIONS, "-d", classes, "-cp", classPath);
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            if (compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, units)
                    .call()) {
                return List.of();
            }
        }
        List<CompileError> errors = diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .map(found -> new CompileError(found.getCode(), describe(found)))
                .toList();
        if (errors.isEmpty()) {
            throw new IOException("the compiler itself failed on this source");
        }
        return errors;
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT);
        if (error.getSource() instanceof Unit unit && error.getLineNumber() > 0) {
            String line = unit.original
                    .text()
                    .lines()
                    .skip(error.getLineNumber() - 1)
                    .findFirst()
                    .orElse("");
            return unit.original.name() + ":" + error.getLineNumber() + ": " + message + "\n    "
                    + Text.shorten(line.strip(), 120);
        }
        return message;
    }

    private static final class Unit extends SimpleJavaFileObject {
        private final Source original;
        private final String text;

        Unit(Source original, String text) {
            super(
                    URI.create("source:/"
                            + URLEncoder.encode(original.fileName(), UTF_8).replace("+", "%20")),
                    Kind.SOURCE);
            this.original = original;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info"); // any class may be in any file
        }
    }
}
