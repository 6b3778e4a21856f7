package org.nqueens.engine;

import java.util.Optional;
import java.util.function.LongConsumer;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;
import org.nqueens.api.Steps;

/**
 * Runs a complete search, and pauses it for a finder that may give up, each time that its placements have doubled. Turns
 * are measured in placements and not in time, so a seed always gives the same board.
 *
 * @param share the placements that the quick finder gets for each one of the complete search
 * @param firstTurn the placements of its first turn
 */
record TakingTurns(Finder complete, Finder quick, double share, long firstTurn) implements Finder {

    /** Unwinds a search whose turn is over, or which is no longer needed as the other has an answer. */
    private static final class Unwind extends RuntimeException {
        final transient Optional<Board> board;

        Unwind(Optional<Board> board) {
            super(null, null, false, false);
            this.board = board;
        }
    }

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        Run run = Run.of(puzzle).within(search);
        try {
            return run.observe(after((long) (firstTurn / share), made -> turn(run, (long) (made * share))))
                    .find(complete)
                    .value();
        } catch (Unwind answered) {
            return answered.board;
        }
    }

    private void turn(Run run, long placements) {
        Outcome<Optional<Board>> outcome;
        try {
            outcome = run.observe(after(placements, made -> {
                        throw new Unwind(Optional.empty());
                    }))
                    .find(quick);
        } catch (Unwind turnIsOver) {
            return;
        }
        if (outcome.isAnswered()) {
            throw new Unwind(outcome.value());
        }
    }

    /** Returns an observer that acts after so many placements, and at each doubling of that. */
    private static Steps after(long first, LongConsumer action) {
        return new Steps() {
            private long made;
            private long due = Math.max(1, first);

            @Override
            public void placed(int depth, int row, int column) {
                if (++made == due) {
                    due *= 2;
                    action.accept(made);
                }
            }
        };
    }

    @Override
    public String name() {
        return complete.name() + " and " + quick.name() + ", in turns";
    }
}
