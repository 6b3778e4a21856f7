package org.nqueens.cli;

import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Solver;
import org.nqueens.runner.Choice;
import org.nqueens.runner.ExitCode;
import org.nqueens.runner.Question;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.UniqueSolutions;
import org.nqueens.runner.boards.BoardFormat;
import org.nqueens.runner.boards.BoardWriter;
import org.nqueens.runner.output.Flusher;
import org.nqueens.runner.output.Output;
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
final class SolveCommand implements Subcommand {

    @Mixin
    PuzzleOptions puzzleOptions = new PuzzleOptions();

    @Mixin
    RunOptions runOptions = new RunOptions();

    @Mixin
    BoardOptions boardOptions = new BoardOptions();

    @Option(
            names = "--limit",
            paramLabel = "K",
            converter = Values.ToLimit.class,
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
        BoardFormat format = boardOptions.format(puzzle);
        Solver solver = solver(puzzle, terminal);
        try (Output output = boardOptions.output.open(terminal, runOptions.plugins.and(puzzleOptions.files()));
                Flusher flusher = new Flusher(output)) {
            BoardWriter writer = format.writer(puzzle, output);
            Outcome<Long> outcome = runOptions
                    .run(puzzle, terminal)
                    .cancelWhen(() -> flusher.hasFailed() || terminal.isInterrupted())
                    .limit(limit)
                    .forEach(unique ? new UniqueSolutions(solver) : solver, writer::write);
            output.flush();
            if (!outcome.isAnswered()) {
                throw Unfinished.because(outcome.status(), output.whenCut());
            }
            writer.finish();
            output.finish();
            if (outcome.value() == 0 && limit > 0) {
                terminal.noteIfWatched("There is no solution.");
            }
        }
        return ExitCode.ANSWERED;
    }

    /** Where any one solution will do, a finder may have it long before a solver would. */
    private Solver solver(Puzzle puzzle, Terminal terminal) {
        if (limit == 1 && runOptions.name == null && puzzle.size() > Choice.LEXICOGRAPHIC_SIZE) {
            Finder finder = (Finder) runOptions.algorithm(Question.FIND, puzzle, terminal);
            return (same, search) -> finder.find(same, search)
                    .ifPresent(board -> search.found((unique ? board.canonical() : board).columns()));
        }
        return (Solver) runOptions.algorithm(Question.SOLVE, puzzle, terminal);
    }
}
