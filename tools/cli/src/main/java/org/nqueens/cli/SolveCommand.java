package org.nqueens.cli;

import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.BoardSearch;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.Task;
import org.nqueens.engine.UniqueSolutions;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Print every solution, each as soon as it is found.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nqueens solve 8",
            "  nqueens solve 8 --queen 0,3 --block 1,1 --format json",
            "  nqueens solve 8 --unique -o twelve.svg"
        })
final class SolveCommand extends PuzzleCommand {

    @Mixin
    BoardOptions boardOptions = new BoardOptions();

    @Option(
            names = "--limit",
            paramLabel = "K",
            converter = Converters.ToLimit.class,
            description = "Stop after K solutions.")
    long limit = Long.MAX_VALUE;

    @Option(
            names = "--unique",
            description = "Give one of each set of solutions that differ only by turning or mirroring.")
    boolean unique;

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        if (unique) {
            UniqueSolutions.requirePlain(puzzle);
        }
        BoardSearch search = boardOptions.search(puzzle, runOptions, terminal);
        boolean anyOne = limit == 1 && runOptions.name == null && !DefaultAlgorithms.promisesOrder(puzzle.size());
        Algorithm algorithm = runOptions.algorithm(anyOne ? Task.FIND : Task.SOLVE, puzzle, terminal);
        try (Output output = boardOptions.output.open(terminal, runOptions.plugins.and(puzzleOptions.files()))) {
            if (search.solve(algorithm, unique, limit, output) == 0 && limit > 0) {
                terminal.noteIfWatched("There is no solution.");
            }
        }
        return ExitCode.ANSWERED;
    }
}
