package org.nqueens.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.experiment.Design;
import org.nqueens.compare.experiment.Experiment;
import org.nqueens.compare.experiment.ExperimentReport;
import org.nqueens.compare.experiment.Observations;
import org.nqueens.compare.experiment.PuzzleSource;
import org.nqueens.engine.Task;
import org.nqueens.formats.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Run algorithms many times: how often they succeed, in how many steps, and where puzzles turn hard.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens experiment hill-climbing hill-climbing:sideways=100 genetic --sizes 8 --runs 1000",
            "  nqueens experiment hill-climbing:sideways=0..100:20 --sizes 8 -o sideways.html",
            "  nqueens experiment fewest-options sat --generate diagonals:n=15,excluded=6..18 -o phase.html",
            "  nqueens experiment fewest-options Mine.java --puzzle instances/ --timeout 5s -o runs.csv"
        })
final class ExperimentCommand implements Subcommand {

    @Mixin
    ContestOptions options = new ContestOptions();

    @Option(
            names = "--generate",
            paramLabel = "GENERATOR",
            description =
                    "A new random puzzle for each run; see 'nqueens generate'. A value may be a list or a range. Repeatable.")
    List<String> generators = new ArrayList<>();

    @Option(
            names = "--runs",
            paramLabel = "R",
            converter = Converters.ToRuns.class,
            description = "How often to run each contestant on each puzzle. Default: 100, or 1 for a puzzle file.")
    @Nullable
    Integer runs;

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Converters.ToFirstSeed.class,
            description = "The seed of the first run; the next has S + 1, and so on. Default: 0.")
    int seed;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Completions.Tasks.class,
            converter = Converters.ToTask.class,
            description = "What to ask: solve, count or find. Default: find.")
    Task task = Task.FIND;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Converters.ToThreads.class,
            description = "How many runs go at once. Default: 1.")
    int threads = 1;

    @Override
    public int run(Terminal terminal) {
        ResultFormat format = options.format();
        List<PuzzleSource> sources = PuzzleSource.all(options.sizes, options.puzzles, generators, runs, terminal::note);
        Design design = new Design(sources, seed, task, options.timeout.toMillis());
        try (Output output = options.open(terminal)) {
            Observations observed =
                    Experiment.run(options.entrants(), design, threads, terminal::isInterrupted, terminal::progress);
            options.write(ExperimentReport.render(observed, format), observed.warnings(), output, terminal);
            return observed.exitCode();
        }
    }
}
