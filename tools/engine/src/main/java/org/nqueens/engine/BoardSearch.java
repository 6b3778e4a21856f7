package org.nqueens.engine;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.BoardFormat;
import org.nqueens.formats.boards.BoardWriter;
import org.nqueens.formats.output.Output;
import org.nqueens.formats.output.PeriodicFlush;

/**
 * Searches a puzzle for boards, and writes them as they are found.
 *
 * @param isTrusted false for a plug-in, whose answers are verified
 * @param runs makes a run of the puzzle, with the user's timeout
 * @param cancelled whether the user has pressed Ctrl-C
 * @param display shows a line of progress in place of the last; null if nobody is watching
 */
public record BoardSearch(
        Puzzle puzzle,
        BoardFormat format,
        boolean isTrusted,
        Supplier<Run> runs,
        BooleanSupplier cancelled,
        @Nullable Consumer<String> display) {
    /** Writes up to {@code limit} solutions, and returns how many there were. */
    public long solve(Algorithm algorithm, boolean unique, long limit, Output output) {
        Verifier verifier = new Verifier(algorithm.name(), isTrusted, puzzle);
        Solver solver = algorithm instanceof Solver all
                ? (unique ? new UniqueSolutions(all, verifier::board) : all)
                : (same, search) -> ((Finder) algorithm)
                        .find(same, search)
                        .ifPresent(board ->
                                search.found((unique ? verifier.board(board).canonical() : board).columns()));
        // Boards that are written to a stream may share the terminal with the line of progress.
        boolean shown = output.isHiddenUntilFinished();
        try (PeriodicFlush flush = new PeriodicFlush(output);
                SearchProgress progress = progress(shown)) {
            BoardWriter writer = format.writer(puzzle, output);
            Outcome<Long> outcome = run(progress, () -> flush.hasFailed() || cancelled.getAsBoolean())
                    .limit(limit)
                    .forEach(solver, board -> {
                        writer.write(unique ? board : verifier.board(board));
                        progress.wroteBoard();
                    });
            output.flush();
            long boards = Unfinished.valueOf(outcome, output.whenCut());
            if (outcome.status() == Outcome.Status.COMPLETE) {
                verifier.total(boards, !unique && algorithm instanceof Solver);
            }
            writer.finish();
            output.finish();
            return boards;
        }
    }

    /** Writes one solution, and tells whether there was one. */
    public boolean find(Finder finder, long seed, Output output) {
        Optional<Board> found;
        try (SearchProgress progress = progress(true)) {
            found = Unfinished.valueOf(
                    run(progress, cancelled).seed(seed).find(finder), "there may or may not be a solution");
        }
        Verifier verifier = new Verifier(finder.name(), isTrusted, puzzle);
        verifier.total(found.map(verifier::board).stream().count(), false);
        BoardWriter writer = format.writer(puzzle, output);
        found.ifPresent(writer::write);
        writer.finish();
        output.finish();
        return found.isPresent();
    }

    private SearchProgress progress(boolean shown) {
        return new SearchProgress(shown && display != null ? display : line -> {});
    }

    private Run run(SearchProgress progress, BooleanSupplier stop) {
        return runs.get().cancelWhen(() -> {
            progress.reportIfDue();
            return stop.getAsBoolean();
        });
    }
}
