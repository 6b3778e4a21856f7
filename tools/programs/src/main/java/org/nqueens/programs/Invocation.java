package org.nqueens.programs;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.Text;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/**
 * One way to put a size to a submission.
 *
 * @param function null if the program is run whole
 * @param stdin with {@code {n}} for the size
 * @param stdinStaysOpen whether the program is stopped if it asks for more, instead of finding the end of its input
 */
public record Invocation(Way way, Build.@Nullable Entry function, String stdin, boolean stdinStaysOpen) {
    /** How the size reaches the program. */
    public enum Way {
        FUNCTION,
        IN_COMMAND,
        GIVEN_STDIN,
        ARGUMENT,
        STDIN,
        NOT_AT_ALL;

        /** Tells whether the user or the language says that this is how it takes n. */
        public boolean isSureToGiveSize() {
            return compareTo(ARGUMENT) < 0;
        }
    }

    public static Invocation of(Build.Entry function) {
        return new Invocation(Way.FUNCTION, function, "", false);
    }

    public static Invocation of(Way way, String stdin) {
        return new Invocation(way, null, stdin, false);
    }

    public Invocation withOpenStdin() {
        return new Invocation(way, function, stdin, true);
    }

    /** Runs one process, and returns a reply for each size, up to and including the first call that did not return. */
    public List<Reply> call(Build build, Duration timeout, List<Integer> sizes, int seed) throws IOException {
        return run(build, timeout, Puzzle.of(sizes.get(0)), sizes, seed, 0, -1);
    }

    /** Runs one process on a puzzle, which must be plain unless the command {@link #takesPuzzle}. */
    public Reply call(Build build, Duration timeout, Puzzle puzzle, int seed) throws IOException {
        return run(build, timeout, puzzle, List.of(puzzle.size()), seed, 0, -1).get(0);
    }

    /** Tells whether a command has {@code {puzzle}} in it, which stands for a grid file. */
    public static boolean takesPuzzle(List<String> command) {
        return command.stream().anyMatch(word -> word.contains("{puzzle}"));
    }

    /** Writes a path for the shell that runs a user's command: {@code cmd} on Windows, and {@code sh} elsewhere. */
    public static String inCommand(Path path) {
        return File.separatorChar == '\\' ? "\"" + path + "\"" : Text.forShell(path.toString());
    }

    /** Runs a build that {@link Language#forRecording} made, until it ends or has made so many recursive calls. */
    public Reply record(Build build, Duration timeout, int size, int mostCalls) throws IOException {
        return recordLines(build, timeout, size, -1, mostCalls);
    }

    /** Does the same, but has it send the lines that it runs after some of those calls. */
    public Reply recordLines(Build build, Duration timeout, int size, int after, int mostCalls) throws IOException {
        return run(build, timeout, Puzzle.of(size), List.of(size), 0, mostCalls, after)
                .get(0);
    }

    private List<Reply> run(
            Build build, Duration timeout, Puzzle puzzle, List<Integer> sizes, int seed, int mostCalls, int linesAfter)
            throws IOException {
        String size = sizes.get(0).toString();
        String grid = takesPuzzle(build.main())
                ? inCommand(Files.writeString(
                        Files.createTempFile(build.child().folder(), "puzzle", ".txt"), PuzzleFile.grid(puzzle)))
                : "";
        List<String> command = function != null
                ? Build.command(function.harness(), sizes.toArray())
                : way == Way.ARGUMENT
                        ? Build.command(build.main(), size)
                        : build.main().stream()
                                .map(word -> word.replace("{n}", size)
                                        .replace("{seed}", "" + seed)
                                        .replace("{puzzle}", grid))
                                .toList();
        long started = System.currentTimeMillis();
        Execution run = build.child()
                .withTimeout(timeout)
                .run(
                        command,
                        new ChildProcess.Input(
                                stdin.replace("{n}", size), stdinStaysOpen, seed, mostCalls, linesAfter));
        boolean wroteAFile = build.child().holdsAFileSince(started);
        List<Reply> replies = new ArrayList<>();
        for (String returned :
                run.returned().subList(0, Math.min(sizes.size(), run.returned().size()))) {
            replies.add(new Reply(
                    Execution.Ending.EXITED,
                    0,
                    null,
                    sizes.size() == 1 ? run.out() : Printed.of(""),
                    "",
                    returned,
                    run.calls(),
                    wroteAFile,
                    run.seconds(),
                    run.ownSeconds() / sizes.size()));
        }
        if (replies.size() < sizes.size()) {
            Crash crash = run.exitCode() == 0
                    ? null
                    : build.language().crashIn(run.err()).orElse(null);
            if (function != null && run.succeeded() && run.out().ends().isBlank()) {
                crash = new Crash(Crash.Kind.OTHER, "it exited before it returned an answer", List.of());
            }
            Execution.Ending ending = crash != null && crash.kind() == Crash.Kind.OUT_OF_MEMORY
                    ? Execution.Ending.OUT_OF_MEMORY
                    : run.ending();
            replies.add(new Reply(
                    ending,
                    run.exitCode(),
                    crash,
                    run.out(),
                    run.err(),
                    null,
                    run.calls(),
                    wroteAFile,
                    run.seconds(),
                    run.ownSeconds()));
        }
        return replies;
    }

    /**
     * Lists the ways in which n may reach a whole program, likeliest first.
     *
     * @param stdin all of its input, if the user gave that
     */
    public static List<Invocation> waysToRunWhole(List<String> command, SourceHints hints, @Nullable String stdin) {
        String given = requireNonNullElse(stdin, "");
        if (takesPuzzle(command) || command.stream().anyMatch(word -> word.contains("{n}"))) {
            return List.of(of(Way.IN_COMMAND, given));
        } else if (given.contains("{n}")) {
            return List.of(of(Way.GIVEN_STDIN, given));
        }
        List<Invocation> ways = new ArrayList<>(List.of(of(Way.NOT_AT_ALL, given)));
        if (stdin == null) {
            ways.add(hints.readsStdin() ? 0 : 1, of(Way.STDIN, "{n}\n"));
        }
        ways.add(hints.readsArguments() ? 0 : ways.size(), of(Way.ARGUMENT, given));
        return ways;
    }
}
