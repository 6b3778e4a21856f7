package org.nqueens.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Choice;
import org.nqueens.runner.Question;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which algorithm answers, and for how long it may try. */
final class RunOptions {

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME",
            description = "The algorithm; see 'nqueens list'. Default: one that suits the puzzle.")
    @Nullable
    String name;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Values.ToDuration.class,
            description = "Stop after this long, as in 30s or 5m.")
    @Nullable
    Duration timeout;

    @Option(
            names = {"-v", "--verbose"},
            description = "Say on stderr which algorithm is used.")
    boolean verbose;

    @Mixin
    PluginOption plugins = new PluginOption();

    private long deadlineFrom; // the time of the first run; 0 before it

    Algorithm algorithm(Question question, Puzzle puzzle, Terminal terminal) {
        Catalog catalog = plugins.catalog();
        Algorithm algorithm =
                name == null ? Choice.of(catalog, question, puzzle) : catalog.willing(name, question, puzzle);
        if (verbose) {
            terminal.note("algorithm: " + algorithm.name());
        }
        return algorithm;
    }

    /** Returns a run that Ctrl-C stops. All the runs of one command share the timeout. */
    Run run(Puzzle puzzle, Terminal terminal) {
        deadlineFrom = deadlineFrom == 0 ? System.nanoTime() : deadlineFrom;
        Run run = Run.of(puzzle).cancelWhen(terminal::isInterrupted);
        return timeout == null ? run : run.timeout(timeout.minusNanos(System.nanoTime() - deadlineFrom));
    }
}
