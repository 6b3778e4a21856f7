package org.nqueens.coloursplit;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.SplitCounter;

/**
 * Counts solutions in bulk, one colour of the chessboard at a time.
 *
 * <p>A diagonal keeps to one colour, so queens on white squares meet queens on black squares only along rows and
 * columns. Choose the rows and columns whose queens stand on white. The solutions with that choice number the ways to
 * fill white, times the ways to fill black with the other rows and columns. Each such product is called a term, and the
 * count is the sum of the terms. The method is from SergeyChere/colorsplit-nqueens and peterallenwebb/pnqueens.
 *
 * <p>Time grows three to ten times with each step of n. Memory is a few words for each placement of one set of rows.
 *
 * <p>{@link Tiles} is the place to start reading. Meeting in the middle is slower, but takes constrained puzzles.
 */
public final class ColourSplitCounter implements SplitCounter {

    /** The count for n = 29 does not fit in a long. */
    private static final int MAX_SIZE = 28;

    @Override
    public Split split(Puzzle puzzle) {
        return new Tiles(puzzle.size(), Kernels.fastest(puzzle.size()));
    }

    @Override
    public String summary() {
        return "Counts white and black squares apart, 512 pairs at a time";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return puzzle.isPlain()
                ? Algorithm.refuseAbove(MAX_SIZE, puzzle)
                : Optional.of("it takes only plain boards, with no fixed queens or blocked squares");
    }
}
