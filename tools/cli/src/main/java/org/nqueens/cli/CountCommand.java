package org.nqueens.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Verifier;
import org.nqueens.engine.count.Count;
import org.nqueens.engine.count.CountProgress;
import org.nqueens.engine.count.LongCountWarning;
import org.nqueens.engine.count.ThreadedCount;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Print the number of solutions.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens count 16",
            "  nqueens count 12 --queen 0,3 -a functional",
            "  nqueens count 21 --unique --checkpoint 21.checkpoint"
        })
final class CountCommand extends PuzzleCommand {

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Converters.ToThreads.class,
            description =
                    "Split the count among this many threads, besides any that the algorithm starts itself. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--unique", description = "Count solutions that differ only by turning or mirroring as one.")
    boolean unique;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save progress in this file. The same command resumes from it.")
    @Nullable
    Path checkpoint;

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        Count count = new Count(runOptions.plugins.catalog(), runOptions.name, puzzle, unique, checkpoint);
        runOptions.announce(count.algorithm(), terminal);
        List<Path> inputs = Stream.concat(puzzleOptions.files().stream(), Stream.ofNullable(checkpoint))
                .toList();
        Supplier<Run> runs = () -> runOptions.run(puzzle, terminal);
        try (Output output = outputOption.open(terminal, runOptions.plugins.and(inputs))) {
            long total = count.total(runs, progress -> work(progress, runs.get(), terminal));
            terminal.progress("");
            new Verifier(count.algorithm(), runOptions.isBuiltIn(), puzzle).total(total, !unique);
            output.write(total + "\n");
            output.finish();
        }
        return ExitCode.ANSWERED;
    }

    private Outcome.Status work(CountProgress progress, Run run, Terminal terminal) {
        LongCountWarning warning = new LongCountWarning(progress.openTasks(), threads);
        long started = System.nanoTime();
        return ThreadedCount.run(progress, run, threads, line -> {
            warning.after((System.nanoTime() - started) / 1e9, progress.openTasks())
                    .ifPresent(terminal::note);
            terminal.progress(line);
        });
    }
}
