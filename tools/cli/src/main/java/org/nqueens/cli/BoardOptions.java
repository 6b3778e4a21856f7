package org.nqueens.cli;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.BoardSearch;
import org.nqueens.formats.boards.BoardFormat;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How and where boards are written. */
final class BoardOptions {

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            completionCandidates = Completions.BoardFormats.class,
            description = "grid, json, columns or svg. Default: grid up to size 100, then columns.")
    @Nullable
    String format;

    @Mixin
    OutputOption output = new OutputOption();

    BoardSearch search(Puzzle puzzle, RunOptions runOptions, Terminal terminal) {
        BoardFormat chosen = output.format(format, BoardFormat.defaultFor(puzzle.size()));
        chosen.requireFits(puzzle.size());
        return new BoardSearch(
                puzzle,
                chosen,
                runOptions.isBuiltIn(),
                () -> runOptions.run(puzzle, terminal),
                terminal::isInterrupted,
                terminal.isWatched() ? terminal::progress : null);
    }
}
