package org.nqueens.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.programs.Submission;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code compare} and {@code experiment} share: who takes part, on which puzzles, and where the report goes. */
final class ContestOptions {

    @Parameters(
            paramLabel = "NAME|PATH",
            completionCandidates = Completions.Algorithms.class,
            description =
                    "An algorithm, NAME:key=value,... with settings, or anything that check takes. Default: the four core solvers.")
    List<String> names = new ArrayList<>();

    @Mixin
    SubmissionOptions options = new SubmissionOptions();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Option(
            names = "--sizes",
            paramLabel = "SIZES",
            description = "The sizes of plain boards to use, as in 8..14 or 100,1000. Default: 8..10.")
    @Nullable
    String sizes;

    @Option(names = "--puzzle", paramLabel = "PATH", description = "A puzzle file, or a folder of them. Repeatable.")
    List<Path> puzzles = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "The time limit for one run of one contestant. Default: 60s.")
    Duration timeout = Duration.ofSeconds(60);

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Completions.ResultFormats.class,
            description = "table, json, csv, markdown or html. Default: table.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, in the format that its extension names. Repeatable.")
    List<Path> outputs = new ArrayList<>();

    /** What was said when the puzzles were read. It belongs in the report. */
    final List<String> notes = new ArrayList<>();

    Entrants entrants() {
        return new Entrants(
                names,
                options.commands,
                plugins.paths,
                options.single,
                options.trust,
                options.entry.requirements(null, null, Duration.ofSeconds(10)));
    }

    /** Opens the outputs, none of which may be a contestant, a puzzle or one of the further inputs. */
    ResultFiles open(Terminal terminal, List<Path> more) {
        List<Path> inputs = Stream.of(entrants().files(), Submission.filesIn(puzzles), more)
                .flatMap(List::stream)
                .toList();
        return new ResultFiles(outputs, format, inputs, terminal);
    }
}
