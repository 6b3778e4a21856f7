package org.nqueens.cli;

import java.util.Optional;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.ExitCode;
import org.nqueens.runner.Question;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.boards.BoardFormat;
import org.nqueens.runner.boards.BoardWriter;
import org.nqueens.runner.output.Output;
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
final class FindCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Mixin
    BoardOptions boardOptions = new BoardOptions();

    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = Values.ToSeed.class,
            description = "Seeds a randomised search. Default: 0.")
    long seed;

    @Override
    public int run(Terminal terminal) {
        Puzzle puzzle = puzzleOptions.read(terminal);
        BoardFormat format = boardOptions.format(puzzle);
        Finder finder = (Finder) runOptions.algorithm(Question.FIND, puzzle, terminal);
        try (Output output = boardOptions.output.open(terminal, runOptions.plugins.and(puzzleOptions.files()))) {
            Outcome<Optional<Board>> outcome =
                    runOptions.run(puzzle, terminal).seed(seed).find(finder);
            if (!outcome.isAnswered()) {
                throw Unfinished.because(outcome.status(), "there may or may not be a solution");
            }
            BoardWriter writer = format.writer(puzzle, output);
            outcome.value().ifPresent(writer::write);
            writer.finish();
            output.finish();
            if (outcome.value().isEmpty()) {
                terminal.noteIfWatched("There is no solution.");
                return ExitCode.NEGATIVE_VERDICT;
            }
        }
        return ExitCode.ANSWERED;
    }
}
