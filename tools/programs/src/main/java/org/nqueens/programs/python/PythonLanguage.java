package org.nqueens.programs.python;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.io.IOException;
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

    /** A statement at the margin that does something, or a name that LeetCode calls. */
    private static final Pattern STARTS = Pattern.compile("(?m)^(?!def |class |from |@)\\w.*(\\(|:\\h*$)|NQueens\\(");

    /** What the harness says of a file. A function is named with its class, if it has one. */
    private record Listing(
            @Nullable String error, String version, String interpreter, boolean isProgram, List<String> functions) {}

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
    public boolean startsAProgram(Source file, List<Source> others) {
        return Language.super.startsAProgram(file, others)
                && (starts(file) || others.stream().noneMatch(PythonLanguage::starts));
    }

    private static boolean starts(Source file) {
        return STARTS.matcher(SourceOutline.code(file)).find();
    }

    @Override
    public Build build(List<Source> files, ChildProcess child, Options options) throws IOException, BuildFailure {

        List<Source> copies = Source.copyAll(ownFiles(files), child.folder());
        Source source = copies.get(0);
        for (String script : List.of("harness.py", "jupyter_cells.py", "recorder.py")) {
            new Source(".harness/" + script, Template.read(PythonLanguage.class, script)).copyTo(child.folder());
        }
        Listing listing = list(source, child.withTimeout(Duration.ofSeconds(20)));
        if (listing.error != null) {
            // In a notebook, what Python refuses may be a command that Jupyter knows.
            throw source.hasExtension("ipynb\\.py")
                    ? new BuildFailure(Reason.UNREADABLE_FILE, listing.error)
                    : BuildFailure.ofCompiler("that of Python " + listing.version, listing.error);
        }
        // The command may be a slow wrapper, so the interpreter behind it is called from here on.
        List<String> harness = List.of(listing.interpreter, HARNESS, source.name());
        List<Build.Entry> functions = listing.functions.stream()
                .map(name -> new Build.Entry(name, Build.command(harness, "call", name), null))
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
                                "EOFError|(IndexError|ValueError).*\\n.*(argv|input\\(|stdin)|invalid literal for int|could not convert string",
                                Crash.Kind.MACHINE,
                                "^Jupyter, |FileNotFoundError|ModuleNotFoundError|ImportError|TclError|_curses",
                                Crash.Kind.OUT_OF_MEMORY,
                                "MemoryError")));
    }
}
