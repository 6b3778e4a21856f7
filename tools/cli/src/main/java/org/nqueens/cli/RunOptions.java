package org.nqueens.cli;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.runner.Choice;
import org.nqueens.runner.Question;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which algorithm answers, and for how long it may try. */
final class RunOptions {

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME",
            completionCandidates = Candidates.Algorithms.class,
            description = "The algorithm; see 'nqueens list'. Default: one that suits the puzzle.")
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

    Algorithm algorithm(Question question, Puzzle puzzle, Terminal terminal) {
        Algorithm algorithm = Choice.of(plugins.catalog(), name, question, puzzle);
        if (verbose) {
            terminal.note("algorithm: " + algorithm.name());
        }
        return algorithm;
    }

    Run run(Puzzle puzzle, Terminal terminal) {
        return timeout.run(puzzle, terminal);
    }
}
