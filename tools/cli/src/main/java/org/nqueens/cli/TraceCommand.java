package org.nqueens.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.Recording;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.output.Output;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.Submission;
import org.nqueens.programs.recording.BoardFinder;
import org.nqueens.trace.Conclusion;
import org.nqueens.trace.TraceFormat;
import org.nqueens.trace.Tracing;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Watch a search, step by step. In place of the puzzle, give your own Java or Python program to see its first mistake.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens trace 4",
            "  nqueens trace Solution.java -o mine.html",
            "  nqueens trace 6 -a queens.py -a backtracking-arrays -o both.html",
            "  nqueens trace examples/puzzles/keyhole.txt -a bitmask -a fewest-options -o race.html"
        })
final class TraceCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME|PATH",
            completionCandidates = Completions.Algorithms.class,
            description =
                    "An algorithm or a program. Repeat it to see several. Default: the plug-ins, or else backtracking-arrays.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "NAME",
            description = "The variable that holds a program's board. Default: found by watching it.")
    @Nullable
    String board;

    @Option(
            names = "--counts-from",
            paramLabel = "0|1",
            description = "The number of a program's first column. Default: found by watching it.")
    @Nullable
    Integer origin;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Completions.Tasks.class,
            description = "What a program must do: solve, count or find. Default: what it sets out to do.")
    @Nullable
    Task task;

    @Mixin
    EntryOptions entry = new EntryOptions();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Mixin
    TimeoutOption timeout = new TimeoutOption();

    @Option(
            names = "--limit",
            paramLabel = "K",
            converter = Converters.ToLimit.class,
            description = "Stop after K solutions.")
    long limit = Long.MAX_VALUE;

    @Option(
            names = "--steps",
            paramLabel = "N",
            converter = Converters.ToSteps.class,
            description = "Stop recording after N steps. Default: 100000.")
    int steps = 100_000;

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Converters.ToSeed.class,
            description = "Seeds a randomised search. Default: 0.")
    long seed;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Completions.TraceFormats.class,
            description = "log, json or html. Default: log.")
    @Nullable
    String format;

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public int run(Terminal terminal) {
        boolean programFirst = Tracing.isProgram(puzzleOptions.source);
        if (programFirst && !(puzzleOptions.queens.isEmpty() && puzzleOptions.blocks.isEmpty())) {
            throw new BadInput(
                    "--queen and --block need a size or a puzzle file, and not a program, in the first place");
        }
        if (origin != null && origin != 0 && origin != 1) {
            throw new BadInput("--counts-from takes 0 or 1, not " + origin);
        }
        Puzzle puzzle = programFirst ? null : puzzleOptions.read(terminal);
        List<String> subjects = Stream.concat(
                        Stream.of(puzzleOptions.source).filter(first -> programFirst), names.stream())
                .toList();
        List<Integer> sizes =
                task != null && puzzle != null && puzzle.size() > 0 && puzzle.size() <= Requirements.largestSize(task)
                        ? List.of(puzzle.size())
                        : null;
        TraceFormat chosen = outputOption.format(format, TraceFormat.LOG);
        Tracing tracing = new Tracing(
                plugins.catalog(),
                entry.requirements(task, sizes, requireNonNullElse(timeout.timeout, Duration.ofSeconds(10))),
                new BoardFinder.Choice(board, origin),
                steps,
                limit,
                chosen == TraceFormat.HTML,
                each -> timeout.run(each, terminal).limit(limit).seed(seed),
                terminal::isInterrupted);
        List<Path> inputs = new ArrayList<>(puzzleOptions.files());
        inputs.addAll(
                Submission.filesIn(subjects.stream().map(CommandWords::path).toList()));
        try (Output output = outputOption.open(terminal, plugins.and(inputs))) {
            List<Recording> recordings = tracing.record(puzzle, subjects, plugins.files);
            chosen.write(recordings, output::write);
            output.finish();
            return Conclusion.tell(recordings, terminal::note);
        }
    }
}
