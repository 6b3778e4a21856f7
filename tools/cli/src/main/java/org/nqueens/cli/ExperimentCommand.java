package org.nqueens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.experiment.Design;
import org.nqueens.compare.experiment.Experiment;
import org.nqueens.compare.experiment.ExperimentReport;
import org.nqueens.compare.experiment.Observations;
import org.nqueens.compare.experiment.PuzzleSource;
import org.nqueens.compare.experiment.SavedRows;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.PartialFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Run algorithms many times: how often they succeed, in how many steps, and where puzzles turn hard.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens experiment hill-climbing hill-climbing:sideways=100 genetic --sizes 8 --runs 1000",
            "  nqueens experiment hill-climbing:sideways=0..100:20 --sizes 8 -o sideways.html",
            "  nqueens experiment fewest-options sat --generate diagonals:n=15,excluded=6..18 -o phase.html",
            "  nqueens experiment fewest-options Mine.java --puzzle instances/ --timeout 5s -o runs.csv",
            "  nqueens experiment old/Tabu.java new/Tabu.java --generate completion:n=24,queens=12 -o runs.csv -o runs.html",
            "  nqueens experiment --from monday.csv --from tuesday.csv -o both.html"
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
            description = "What to ask: solve, count or find. Default: find.")
    Task task = Task.FIND;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Converters.ToThreads.class,
            description = "How many runs go at once. Default: 1.")
    int threads = 1;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Report on saved rows, CSV or JSON, and run nothing. Repeatable.")
    List<Path> saved = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec command;

    @Override
    public int run(Terminal terminal) {
        return saved.isEmpty() ? runAndReport(terminal) : reportOnSavedRows(terminal);
    }

    private int runAndReport(Terminal terminal) {
        List<PuzzleSource> sources =
                PuzzleSource.all(options.sizes, options.puzzles, generators, runs, options.notes::add);
        Experiment experiment = new Experiment(
                new Design(sources, seed, task, options.timeout.toMillis()), options.notes, terminal::isInterrupted);
        try (ResultFiles outputs = options.open(terminal, List.of());
                PartialFile partial = outputs.partialFile()) {
            Optional.ofNullable(partial).ifPresent(file -> experiment.saveTo(file::add));
            Observations observed = experiment.run(options.entrants(), threads, terminal::progress);
            write(observed, outputs, observed.isComplete(), partial);
            return observed.isComplete() ? observed.exitCode() : ExitCode.INTERRUPTED;
        }
    }

    private int reportOnSavedRows(Terminal terminal) {
        for (ArgSpec given : parsed().matchedArgs()) {
            String word = given instanceof OptionSpec option
                    ? option.longestName()
                    : given.stringValues().get(0);
            if (!List.of("--from", "--output", "--format", "--debug").contains(word)) {
                throw new BadInput("--from runs nothing, so it cannot take " + Text.quote(word)
                        + "; save those runs with -o, and give that file too");
            }
        }
        try (ResultFiles outputs = options.open(terminal, saved)) {
            Observations observed = SavedRows.read(saved);
            write(observed, outputs, true, null);
            return observed.exitCode();
        }
    }

    private void write(Observations observed, ResultFiles outputs, boolean isComplete, @Nullable PartialFile partial) {
        String line = parsed().originalArgs().stream().map(Text::forShell).collect(joining(" ", "nqueens ", ""));
        outputs.write(
                (format, out) -> ExperimentReport.write(observed, format, line, out),
                observed.warnings(),
                isComplete,
                partial);
    }

    private ParseResult parsed() {
        return requireNonNull(command).commandLine().getParseResult();
    }
}
