package org.nqueens.cli;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.Requirements;
import picocli.CommandLine.Option;

/** How to call a program, where that cannot be worked out. */
final class EntryOptions {
    @Option(
            names = "--entry",
            paramLabel = "NAME",
            description = "The function to call, as in solve, Queens.solve or main.")
    @Nullable
    String entry;

    @Option(
            names = "--stdin",
            paramLabel = "TEMPLATE",
            description = "A program's input, with {n} for the size and \\n for a new line.")
    @Nullable
    String stdin;

    Requirements requirements(@Nullable Task task, @Nullable List<Integer> sizes, Duration timeout) {
        return new Requirements(
                task,
                sizes,
                timeout,
                entry,
                stdin == null ? null : stdin.replace("\\n", "\n").stripTrailing() + "\n");
    }
}
