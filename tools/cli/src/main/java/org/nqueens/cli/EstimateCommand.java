package org.nqueens.cli;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Estimator;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.count.Estimate;
import org.nqueens.engine.count.ThreadedEstimate;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.output.Output;
import org.nqueens.formats.output.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Estimate the number of solutions by random probes. Exits with 3 if none finds a solution.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens estimate 100 --time 30s",
            "  nqueens estimate examples/puzzles/keyhole.txt --probes 10000 --seed 3 --format json",
            "  nqueens estimate 27 -a random-probing:guided=false"
        })
final class EstimateCommand extends PuzzleCommand {

    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "How long to probe. Default: 10s, unless --probes is given.")
    @Nullable
    Duration time;

    @Option(
            names = "--probes",
            paramLabel = "K",
            converter = Converters.ToProbes.class,
            description = "How many probes to make. With --time too, the first limit ends the run.")
    @Nullable
    Long probes;

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Converters.ToSeed.class,
            description = "Seeds the probes. Default: 0.")
    long seed;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Converters.ToThreads.class,
            description = "How many threads to probe with. Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Completions.ReportFormats.class,
            description = "table, json, csv or markdown. Default: table, which is one line.")
    @Nullable
    String format;

    @Mixin
    OutputOption outputOption = new OutputOption();

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        Report.Format chosen = outputOption.format(format, Report.Format.TABLE);
        Estimator estimator = DefaultAlgorithms.estimator(runOptions.plugins.catalog(), runOptions.name, puzzle);
        runOptions.announce(estimator.name(), terminal);
        Duration usualTime = Duration.ofSeconds(probes == null ? 10 : Long.MAX_VALUE);
        ThreadedEstimate probing =
                new ThreadedEstimate(estimator, puzzle.size(), () -> runOptions.run(puzzle, terminal), seed);
        try (Output output = outputOption.open(terminal, runOptions.plugins.and(puzzleOptions.files()))) {
            Outcome.Status status = probing.run(
                    requireNonNullElse(probes, Long.MAX_VALUE),
                    requireNonNullElse(time, usualTime),
                    threads,
                    terminal::progress);
            Estimate estimate = probing.soFar();
            terminal.progress("");
            output.write(estimate.render(chosen));
            output.finish();
            estimate.warning().ifPresent(terminal::note);
            if (status != Outcome.Status.COMPLETE) {
                throw Unfinished.because(status, "the result is that of the probes so far");
            }
            return estimate.solved() == 0 ? ExitCode.UNFINISHED : ExitCode.ANSWERED;
        }
    }
}
