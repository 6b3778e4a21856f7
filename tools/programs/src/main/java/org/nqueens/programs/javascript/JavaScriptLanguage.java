package org.nqueens.programs.javascript;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.Template;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.SourceOutline;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/** JavaScript, which Node.js checks and loads itself, with {@code harness.js} beside it. */
public final class JavaScriptLanguage implements Language {
    /** A function, a variable that is given one, a method or a default export, whose one required parameter may be n. */
    private static final Pattern FUNCTION = Pattern.compile(
            "(?:\\bfunction\\s*\\*?\\s*([\\w$]+)\\s*|([\\w$.]+)\\s*=\\s*(?:async\\s*)?(?:function\\b[\\s\\w*]*)?|^\\h*(?:(?:static|async)\\h+)*([\\w$]+)\\h*|\\bexport\\s+(default)\\s+(?:async\\s*)?(?:function[\\s*]*)?)"
                    + "(?:\\(\\s*[\\w$]+\\s*(?:(?:,[^,()=]*)?=[^;]*?)?\\)\\s*(?:\\{|=>)|(?<=[=\\s])[\\w$]+\\s*=>)",
            Pattern.MULTILINE);

    /** A line that is added to the end of the file, so that the harness can reach what is not exported. */
    private static final String LAST_LINE = "\n;globalThis.nqueensValueOf = nqueensName => eval(nqueensName);\n";

    private static final Pattern BUILD_FOLDER = Pattern.compile("(file://)?/[^('\\n]*?/\\.build\\d+/");

    /** An error with its stack, or any other value that was thrown. */
    private static final Pattern ERROR = Pattern.compile(
            "(?m)(?:^(?=\\w*Error\\b)|\\^\\R\\R)(\\w.*)\\R(?:.*\\R)*?\\s+at |^(.+)\\R\\(Use `node\\w* --trace-uncaught");

    /** The line of the author's that Node.js quotes, and the margin before the mark that it puts under it. */
    private static final Pattern QUOTED = Pattern.compile("(?m)^(?!node:|.*\\.harness).*:\\d+\\R(.*)\\R(\\h*)\\^");

    private static final Pattern FRAME = Pattern.compile("(?m)^\\s+at (?!.*(node:|\\.harness|<anonymous>\\))).*");

    @Override
    public String name() {
        return "JavaScript";
    }

    @Override
    public String extensions() {
        return "js|mjs|cjs";
    }

    @Override
    public Source knownGood() {
        return new Source("good.js", "console.log(92);");
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {
        String node = BuildFailure.installed("node", "nodejs").get(0);
        Source chosen = Source.copyAll(ownFiles(files), child.folder()).get(0);
        String path = "./" + chosen.name().replaceFirst("JS$", "js"); // Node.js knows an extension only in lower case
        Source source = new Source(path, chosen.text()).copyTo(child.folder());
        checkSyntax(node, source, child.withTimeout(Duration.ofSeconds(20)));
        new Source(path, source.text() + LAST_LINE).copyTo(child.folder());
        String harness = "./.harness/harness.cjs";
        new Source(harness, Template.read(JavaScriptLanguage.class, "harness.js")).copyTo(child.folder());
        String code = SourceOutline.code(source);
        Set<Build.Entry> functions = new LinkedHashSet<>();
        for (MatchResult found : FUNCTION.matcher(code).results().toList()) {
            String name = Stream.of(found.group(1), found.group(2), found.group(3), found.group(4))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            int depth = SourceOutline.depthAt(code, found.start());
            String owner = depth == 1 ? SourceOutline.ownerAt(source, found.start()) : "";
            if (owner.isEmpty() ? depth == 0 && found.group(3) == null : !name.equals("constructor")) {
                functions.add(new Build.Entry(owner + name, List.of(node, harness, path, owner + name), null));
            }
        }
        List<String> main = List.of(node, "--require", harness, path);
        return Build.of(this, child, SourceHints.of(code), main, List.copyOf(functions));
    }

    /** Tries the file as a script and then as a module. For a module, it leaves a {@code package.json} that says so. */
    private static void checkSyntax(String node, Source source, ChildProcess child) throws IOException, BuildFailure {
        NavigableMap<Integer, String> errorsByLine = new TreeMap<>();
        for (String type : source.hasExtension("mjs") ? List.of("module") : List.of("commonjs", "module")) {
            Path manifest = Files.writeString(child.folder().resolve("package.json"), "{\"type\": \"" + type + "\"}");
            Execution check = child.run(List.of(node, "--no-warnings", "--check", source.name()));
            if (type.equals("commonjs")) {
                Files.delete(manifest); // a script may load files of either kind
            }
            if (check.succeeded()) {
                return;
            }
            String error = BUILD_FOLDER.matcher(check.err()).replaceAll("").replaceFirst("(?s)\\R    at .*", "");
            Matcher line = Pattern.compile(":(\\d+)\\R").matcher(error);
            errorsByLine.put(line.find() ? Integer.parseInt(line.group(1)) : 0, error.replaceAll("\\R+", "\n"));
        }
        // The reading that got further is the one that its author meant.
        String version = child.run(List.of(node, "--version")).out().ends().strip();
        throw BuildFailure.ofCompiler(
                "that of Node.js " + version, errorsByLine.lastEntry().getValue());
    }

    @Override
    public Optional<Crash> crashIn(String withFolders) {
        String stderr = BUILD_FOLDER.matcher(withFolders).replaceAll("");
        return ERROR.matcher(stderr)
                .results()
                .findFirst()
                .map(
                        error -> Crash.of(
                                Objects.requireNonNullElse(error.group(1), error.group(2)),
                                FRAME.matcher(stderr).results().map(MatchResult::group),
                                error.group(1) == null
                                        || error.group(1).startsWith("AssertionError")
                                        || pointsAtThrow(stderr),
                                Map.of(
                                        Crash.Kind.MACHINE,
                                        "ENOENT|Cannot find (module|package)|in ES module scope|\\b(document|window|\\$|_|describe|test|createCanvas|Backbone) is not defined")))
                .or(() -> stderr.contains("heap out of memory")
                        ? Optional.of(new Crash(Crash.Kind.OUT_OF_MEMORY, "heap out of memory", List.of()))
                        : Optional.empty());
    }

    /** The mark is under the word, or in asynchronous code under the error that follows it. */
    private static boolean pointsAtThrow(String stderr) {
        return QUOTED.matcher(stderr)
                .results()
                .anyMatch(quoted -> quoted.group(1)
                        .matches(
                                ".{" + quoted.group(2).length() + "}(throw\\b|(?<=\\bthrow )(?=new |\\w*Error\\()).*"));
    }
}
