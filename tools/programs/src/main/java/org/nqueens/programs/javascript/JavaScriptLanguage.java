package org.nqueens.programs.javascript;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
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

/** JavaScript on Node.js, by way of {@code harness.js}, which also checks the syntax. */
public final class JavaScriptLanguage implements Language {
    /** A function, a method, or a variable that is given a function, whose one required parameter may be n. */
    private static final Pattern FUNCTION = Pattern.compile(
            "(?:\\bfunction\\s*\\*?\\s*([\\w$]+)\\s*|([\\w$]+)\\s*=\\s*(?:function\\b[\\s\\w*]*)?|^\\h*(?:static\\h+)?([\\w$]+)\\h*)(?:\\(\\s*[\\w$]+\\s*(?:=[^,()]*)?(?:,[^,()]*=[^()]*(?:\\(\\)[^()]*)*)?\\)\\s*(?:\\{|=>)|(?<=[=\\s])[\\w$]+\\s*=>)",
            Pattern.MULTILINE);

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
    public Optional<Source> fileToRun(List<Source> files) {
        return ownFiles(files).stream()
                .min(Comparator.comparing(Source::isTest)
                        .thenComparing(file -> !file.name().matches("(?i).*(main|index)\\..*"))
                        .thenComparing(file -> !file.name().matches("(?i).*(queen|sol).*")));
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {
        String node = BuildFailure.firstInstalled("node", "nodejs");
        List<Source> copies = new ArrayList<>();
        for (Source file : ownFiles(files)) {
            copies.add(file.copyTo(child.folder()));
        }
        Source source = fileToRun(copies).orElseThrow();
        Source script = new Source(".harness/harness.cjs", Template.read(JavaScriptLanguage.class, "harness.js"))
                .copyTo(child.folder());
        List<String> harness = List.of(node, script.name(), source.name());
        Execution syntax = child.withTimeout(Duration.ofSeconds(20)).run(Build.command(harness, "check"));
        if (!syntax.succeeded()) {
            throw new BuildFailure(
                    BuildFailure.Reason.COMPILE_ERRORS, syntax.err().strip());
        }
        String code = SourceOutline.code(source);
        List<SourceOutline.Type> classes = SourceOutline.types(source.text());
        List<Build.Entry> functions = new ArrayList<>();
        for (MatchResult found : FUNCTION.matcher(code).results().toList()) {
            String name = Stream.of(found.group(1), found.group(2), found.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            String owner = classes.stream()
                    .filter(type -> type.holds(found.start()))
                    .map(type -> type.name() + ".")
                    .findFirst()
                    .orElse("");
            int depth = SourceOutline.depthAt(code, found.start());
            if (owner.isEmpty() ? depth == 0 && found.group(3) == null : depth == 1 && !name.equals("constructor")) {
                functions.add(new Build.Entry(owner + name, Build.command(harness, "call", owner + name), null));
            }
        }
        return Build.of(
                this,
                child,
                SourceHints.of(code),
                Build.command(harness, "main"),
                functions.stream().distinct().toList());
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        return ERROR.matcher(stderr)
                .results()
                .findFirst()
                .map(error -> Crash.of(
                        Objects.requireNonNullElse(error.group(1), error.group(2)),
                        FRAME.matcher(stderr).results().map(MatchResult::group),
                        error.group(1) == null || error.group(1).startsWith("AssertionError") || pointsAtThrow(stderr),
                        Map.of(
                                Crash.Kind.INPUT, "ENOENT",
                                Crash.Kind.MACHINE,
                                        "Cannot find (module|package)|\\b(document|window|\\$|_|describe|test|createCanvas|Backbone) is not defined",
                                Crash.Kind.STACK_OVERFLOW, "Maximum call stack")))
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
