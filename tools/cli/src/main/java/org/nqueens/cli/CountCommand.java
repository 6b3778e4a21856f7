package org.nqueens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Counter;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.ExitCode;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.count.Checkpoint;
import org.nqueens.runner.count.Estimate;
import org.nqueens.runner.count.Job;
import org.nqueens.runner.count.Tally;
import org.nqueens.runner.count.ThreadedCount;
import org.nqueens.runner.count.UniqueCount;
import org.nqueens.runner.output.Output;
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
final class CountCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Values.ToThreads.class,
            description = "Default: all cores.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--unique", description = "Count solutions that differ only by turning or mirroring as one.")
    boolean unique;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            converter = Values.ToPath.class,
            description = "Save progress in this file. The same command resumes from it.")
    @Nullable
    Path checkpoint;

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        if (unique) {
            UniqueCount.requirePossible(puzzle);
        }
        List<Path> inputs = new ArrayList<>(runOptions.plugins.and(puzzleOptions.files()));
        if (checkpoint != null) {
            inputs.add(checkpoint);
            runOptions.name =
                    runOptions.name == null ? Checkpoint.algorithmOf(checkpoint).orElse(null) : runOptions.name;
        }
        Counter counter = (Counter) runOptions.algorithm(Question.COUNT, puzzle, terminal);
        try (Output output = outputOption.open(terminal, inputs)) {
            long total = count(new Job(puzzle, counter), terminal);
            output.write((unique ? upToSymmetry(puzzle, total, terminal) : total) + "\n");
            output.finish();
        }
        return ExitCode.ANSWERED;
    }

    private long count(Job job, Terminal terminal) {
        try (Tally tally = new Tally(job, checkpoint)) {
            Estimate estimate = new Estimate(tally.fractionDone());
            long started = System.nanoTime();
            Runnable tick = () ->
                    terminal.progress(estimate.describe((System.nanoTime() - started) / 1e9, tally.fractionDone()));
            Outcome.Status status = ThreadedCount.run(tally, runOptions.run(job.puzzle(), terminal), threads, tick);
            terminal.progress("");
            if (!tally.isFinished()) {
                String advice =
                        checkpoint == null ? "with --checkpoint FILE it could resume" : "the same command resumes it";
                throw Unfinished.because(
                        status,
                        Text.format(
                                "the count is %.1f%% done, and %s",
                                Math.floor(1000 * tally.fractionDone()) / 10, advice));
            }
            return tally.total();
        }
    }

    private long upToSymmetry(Puzzle puzzle, long total, Terminal terminal) {
        Outcome<Long> outcome = runOptions.run(puzzle, terminal).count(UniqueCount.given(total));
        if (!outcome.isAnswered()) {
            throw Unfinished.because(outcome.status(), "the symmetric solutions are not all counted");
        }
        return outcome.value();
    }
}
