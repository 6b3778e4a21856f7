package org.nqueens.cli;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.Task;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which algorithm answers, and for how long it may try. */
final class RunOptions {

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME",
            completionCandidates = Completions.Algorithms.class,
            description =
                    "The algorithm, or NAME:key=value,... with settings; see 'nqueens list'. Default: one that suits the puzzle.")
    @Nullable
    String name;

    @Mixin
    TimeoutOption timeout = new TimeoutOption();

    @Option(
            names = {"-v", "--verbose"},
            description = "Say on stderr which algorithm is used.")
    boolean verbose;

    @Mixin
    PluginOption plugins = new PluginOption();

    Algorithm algorithm(Task task, Puzzle puzzle, Terminal terminal) {
        Algorithm algorithm = DefaultAlgorithms.of(plugins.catalog(), name, task, puzzle);
        announce(algorithm.name(), terminal);
        return algorithm;
    }

    boolean isBuiltIn() {
        return name == null
                || plugins.paths.isEmpty()
                || Catalog.installed().all().contains(plugins.catalog().withoutSettings(name));
    }

    void announce(String algorithm, Terminal terminal) {
        if (verbose) {
            terminal.note("algorithm: " + algorithm);
        }
    }

    Run run(Puzzle puzzle, Terminal terminal) {
        return timeout.run(puzzle, terminal);
    }
}
