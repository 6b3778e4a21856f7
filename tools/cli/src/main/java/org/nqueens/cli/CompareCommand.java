package org.nqueens.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.race.Race;
import org.nqueens.compare.race.RaceReport;
import org.nqueens.compare.race.Results;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.output.PartialFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Race algorithms and programs: which is faster, by how much, and why.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens compare -o report.html",
            "  nqueens compare bitmask Solution.java --sizes 8..12",
            "  nqueens compare backtracking-validity-scan forward-checking --work --sizes 4..10",
            "  nqueens compare fewest-options sat --task find --puzzle examples/puzzles"
        })
final class CompareCommand implements Subcommand {

    @Mixin
    ContestOptions options = new ContestOptions();

    @Option(
            names = "--task",
            paramLabel = "TASK",
            completionCandidates = Completions.Tasks.class,
            description = "What to ask: solve, count or find. Default: the first that most contestants can do.")
    @Nullable
    Task task;

    @Option(
            names = "--threads",
            paramLabel = "T",
            converter = Converters.ToThreads.class,
            description =
                    "Split each count among this many threads. It does not limit threads that a contestant starts itself. Default: 1.")
    int threads = 1;

    @Option(names = "--work", description = "Verify the answers and count the work, but time nothing.")
    boolean workOnly;

    @Override
    public int run(Terminal terminal) {

        if (workOnly && threads > 1) {
            throw new BadInput("--threads changes only times, and --work measures none");
        }
        List<NamedPuzzle> puzzles = NamedPuzzle.of(options.sizes, options.puzzles, options.notes::add);
        Race.Plan plan =
                new Race.Plan(options.entrants(), puzzles, task, options.timeout, threads, !workOnly, options.notes);
        try (ResultFiles outputs = options.open(terminal, List.of())) {
            Results results = Race.run(plan, terminal::isInterrupted, terminal::progress);
            boolean isComplete = results.exitCode() != ExitCode.INTERRUPTED;
            try (PartialFile partial = isComplete ? null : outputs.partialFile()) {
                if (partial != null) {
                    RaceReport.render(ResultFormat.CSV, results).lines().forEach(line -> partial.add(line + "\n"));
                }
                outputs.write(
                        (format, out) -> out.accept(RaceReport.render(format, results)),
                        results.warnings(),
                        isComplete,
                        partial);
            }
            return results.exitCode();
        }
    }
}
