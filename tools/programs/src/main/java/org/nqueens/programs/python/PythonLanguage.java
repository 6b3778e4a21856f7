package org.nqueens.programs.python;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Template;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.BuildFailure.Reason;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Language;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.SourceOutline;
import org.nqueens.programs.process.ChildProcess;

/** Python 3, by way of {@code harness.py}, which also checks the syntax and lists the functions. */
public final class PythonLanguage implements Language {
    private static final String HARNESS = ".harness/harness.py";
    private static final Pattern FRAME = Pattern.compile("(?m)^  (File \".*)(?:\\R    (.*))?");
    private static final Pattern ERROR = Pattern.compile("(?m)^  File \".*\\R(?:  .*\\R)*+(\\w.*)");

    /** An error, and under it a line of the author's that raises that very error. Only a library's file has a full path. */
    private static final Pattern RAISED = Pattern.compile(
            "(?:[\\w<>]+\\.)*+(\\w++).*\\n(?!File \"(/|\\w:)).*[:;]\\h*raise\\h+[\\w.]*\\b\\1\\b|AssertionError.*\\n(?!File \"(/|\\w:))");

    private static final Pattern PYTHON_2 = Pattern.compile(
            "(?m)(^|:)\\h*print\\h+[^\\h(=]|\\bexcept\\h+[\\w.]+\\h*,|(?<![.\\w])(xrange|raw_input)\\h*\\(|\\Q#!\\E.*python2");
    private static final Pattern TEXT_INPUT = Pattern.compile("(?<!\\bint\\()\\binput\\h*\\(");
    private static final Pattern PYTHON_3_12 =
            Pattern.compile("f-string|^\\h*(type\\h+\\w+\\h*[=\\[]|(def|class)\\h+\\w+\\[)", Pattern.MULTILINE);

    /** What the harness says of a file. Each function is the number of its statement, and its name with any class. */
    private record Listing(
            @Nullable String error,
            int minorVersion,
            String interpreter,
            boolean isProgram,
            List<List<String>> functions) {}

    @Override
    public String name() {
        return "Python";
    }

    @Override
    public String extensions() {
        return "py";
    }

    @Override
    public Source knownGood() {
        return new Source("good.py", "print(92)");
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {

        List<Source> copies = Source.copyAll(ownFiles(files), child.folder());
        Source source = copies.get(0);
        for (String script : List.of("harness.py", "jupyter_cells.py", "recorder.py")) {
            new Source(".harness/" + script, Template.read(PythonLanguage.class, script)).copyTo(child.folder());
        }
        Listing listing = list(source, child.withTimeout(Duration.ofSeconds(20)));
        String code = SourceOutline.code(
                source.withText(Files.readString(child.folder().resolve(source.name()))));
        if (PYTHON_2.matcher(code).find()
                && (listing.error != null
                        || !Pattern.compile("(xrange|raw_input)\\h*=|def\\h+(xrange|raw_input)|version_info|six\\b")
                                .matcher(code)
                                .find())) {
            throw new BuildFailure(Reason.NEEDS_OTHER_VERSION, "Python 2");
        } else if (listing.error != null
                && listing.minorVersion < 12
                && PYTHON_3_12.matcher(listing.error).find()) {
            throw new BuildFailure(Reason.NEEDS_OTHER_VERSION, "Python 3.12\n" + listing.error);
        } else if (listing.error != null) {
            // In a notebook, what Python refuses may be a command that Jupyter knows.
            boolean isNotebook = source.hasExtension("ipynb\\.py");
            throw new BuildFailure(isNotebook ? Reason.UNREADABLE_FILE : Reason.COMPILE_ERRORS, listing.error);
        }
        // The command may be a slow wrapper, so the interpreter behind it is called from here on.
        List<String> harness = List.of(listing.interpreter, HARNESS, source.name());
        if (TEXT_INPUT.matcher(code).find() && needsOldInput(harness, child.withTimeout(Duration.ofSeconds(2)))) {
            throw new BuildFailure(
                    Reason.NEEDS_OTHER_VERSION,
                    "Python 2\nIt uses what input() gives as a number. In Python 3, write int(input()).");
        }
        List<Build.Entry> functions = listing.functions.stream()
                .map(found ->
                        new Build.Entry(found.get(1), Build.command(harness, "call", found.get(0), found.get(1)), null))
                .toList();
        SourceHints hints =
                SourceHints.of(copies.stream().map(SourceOutline::code).collect(joining("\n")));
        return Build.of(this, child, hints, listing.isProgram ? Build.command(harness, "main") : List.of(), functions);
    }

    /** Asks the first Python that answers. On Windows, a command of that name may only point to the Store. */
    private Listing list(Source source, ChildProcess child) throws IOException, BuildFailure {
        for (String python : BuildFailure.installed("python3", "python", "py")) {
            List<String> returned =
                    child.run(List.of(python, HARNESS, source.name(), "list")).returned();
            if (!returned.isEmpty()) {
                return new Gson().fromJson(returned.get(0), Listing.class);
            }
        }
        throw new BuildFailure(Reason.TOOL_BROKEN, name());
    }

    /** Tells whether it fails on the text that input() gives, and runs with the number that Python 2 gave. */
    private static boolean needsOldInput(List<String> harness, ChildProcess child) throws IOException {
        ChildProcess.Input typed = ChildProcess.Input.of("4\n4\n4\n");
        return child.run(Build.command(harness, "main"), typed).err().contains("\nTypeError: ")
                && child.run(Build.command(harness, "old"), typed).succeeded();
    }

    @Override
    public Optional<Build> forRecording(Build build, boolean ofLines) {
        return Optional.of(build);
    }

    @Override
    public Optional<Crash> crashIn(String stderr) {
        List<String> frames = new ArrayList<>(FRAME.matcher(stderr)
                .results()
                .map(frame -> frame.group(1) + (frame.group(2) == null ? "" : ": " + frame.group(2)))
                .toList());
        Collections.reverse(frames);
        return ERROR.matcher(stderr)
                .results()
                .map(error -> error.group(1))
                .reduce((first, last) -> last)
                .map(message -> Crash.of(
                        message,
                        frames.stream(),
                        RAISED.matcher(message + "\n" + frames.get(0)).lookingAt(),
                        Map.of(
                                Crash.Kind.INPUT,
                                        "EOFError|FileNotFoundError|(IndexError|ValueError).*\\n.*(argv|input\\(|stdin)|invalid literal for int|could not convert string",
                                Crash.Kind.MACHINE,
                                        "^Jupyter, |ModuleNotFoundError|ImportError|TclError|_curses|module '(math|itertools|time|numpy|collections)' has no attribute '(clock|batched|sumprod|fma|int|float|bool|Iterable)'",
                                Crash.Kind.TEXT_AS_NUMBER,
                                        "'str' object cannot be interpreted as an integer|multiply sequence by non-int of type 'str'",
                                Crash.Kind.STACK_OVERFLOW, "RecursionError",
                                Crash.Kind.OUT_OF_MEMORY, "MemoryError")));
    }
}
