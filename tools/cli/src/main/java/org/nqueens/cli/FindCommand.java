package org.nqueens.cli;

import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.BoardSearch;
import org.nqueens.engine.Task;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Print one solution. Exits with 1 if there is none, and 3 if the search gave up.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens find 40 --queen 0,7",
            "  nqueens find examples/puzzles/keyhole.txt",
            "  nqueens find 1000000 -a min-conflicts --seed 7 | nqueens validate"
        })
final class FindCommand extends PuzzleCommand {

    @Mixin
    BoardOptions boardOptions = new BoardOptions();

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Converters.ToSeed.class,
            description = "Seeds a randomised search. Default: 0.")
    long seed;

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        BoardSearch search = boardOptions.search(puzzle, runOptions, terminal);
        Finder finder = (Finder) runOptions.algorithm(Task.FIND, puzzle, terminal);
        try (Output output = boardOptions.output.open(terminal, runOptions.plugins.and(puzzleOptions.files()))) {
            if (!search.find(finder, seed, output)) {
                terminal.noteIfWatched("There is no solution.");
                return ExitCode.NEGATIVE_VERDICT;
            }
        }
        return ExitCode.ANSWERED;
    }
}
