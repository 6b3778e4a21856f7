package org.nqueens.beliefpropagation;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;

/**
 * Belief propagation with decimation: estimate how likely each square is to hold a queen, place the likeliest, and repeat.
 *
 * <p>The estimates come from {@link Beliefs}, and take in the whole board, so few placements are wrong. At a dead end the
 * newest queens are taken back, mostly a few and now and then many, and a little noise leads the next attempt elsewhere.
 * In the end it gives up, which proves nothing.
 *
 * <p>With m open squares, a sweep is O(m). There are three for each queen, or for several on a large board. Memory is O(m + n).
 *
 * <p>Min-conflicts is faster where most squares are open. Fewest-options can prove that there is no solution.
 */
public final class BeliefPropagationFinder implements Finder {

    private static final int FIRST_SWEEPS = 10;
    private static final int SWEEPS = 3;
    private static final int ROWS_FOR_EACH_QUEEN = 200; // that is placed between sweeps
    private static final int FEWEST_ROWS_REOPENED = 30;
    private static final double NOISE = 0.3;
    private static final long MAX_OPEN_SQUARES = 4_000_000;

    @Setting(help = "dead ends allowed for each row that has no fixed queen", min = 0)
    int patience = 500;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        Position position = new Position(puzzle, search);
        if (position.isDeadEnd()) {
            return Optional.empty(); // nothing has been guessed yet, so this is a proof
        }
        Beliefs beliefs = new Beliefs(position);
        long mostDeadEnds = (long) patience * position.openRows();
        for (long deadEnds = 1; !decimate(position, beliefs, search, deadEnds == 1); deadEnds++) {
            if (deadEnds > mostDeadEnds) {
                throw search.giveUp();
            }
            // Twice as many rows cost about four times as much, so they are reopened a quarter as often.
            position.takeBackUntil((int) (FEWEST_ROWS_REOPENED * Math.sqrt((double) Long.lowestOneBit(deadEnds))));
            beliefs.forget(search.random(), NOISE);
        }
        return Optional.of(position.board());
    }

    /** Places queens until the board is full, or else until a dead end. */
    private static boolean decimate(Position position, Beliefs beliefs, Search search, boolean isFirst) {
        beliefs.sweep(FIRST_SWEEPS);
        if (isFirst) {
            search.because(() -> "Each square has a probability of holding a queen.", beliefs::mark);
        }
        while (position.openRows() > 0) {
            for (int square : beliefs.likeliest(1 + position.openRows() / ROWS_FOR_EACH_QUEEN)) {
                if (position.isSafe(square)) {
                    search.placed(position.depth(), position.row(square), position.column(square));
                    search.because(() ->
                            "She had a probability of " + beliefs.percent(square) + ", and no safe square had more.");
                    position.place(square);
                }
            }
            position.closeAttackedSquares();
            if (position.isDeadEnd()) {
                search.because(
                        () ->
                                "A row or a column has no open square left: a dead end. The newest queens come off, and a little noise is added.");
                return false;
            }
            beliefs.sweep(SWEEPS);
            search.because(() -> "The probabilities are updated.", beliefs::mark);
        }
        return true;
    }

    @Override
    public String summary() {
        return "Belief propagation; estimates each square's probability, and places the likeliest queen";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        long n = puzzle.size();
        long rows = Math.max(0, n - puzzle.fixedQueens().size());
        return Math.min(rows * rows, n * n - puzzle.blockedSquares().size()) > MAX_OPEN_SQUARES
                ? Optional.of("it takes up to " + MAX_OPEN_SQUARES
                        + " squares that are neither blocked nor in the row or the column of a fixed queen")
                : Algorithm.refuseAbove(100_000, puzzle);
    }
}
