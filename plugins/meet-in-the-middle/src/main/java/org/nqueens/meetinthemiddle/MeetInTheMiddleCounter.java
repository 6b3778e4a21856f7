package org.nqueens.meetinthemiddle;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.SplitCounter;

/**
 * Counts solutions in bulk, without visiting them one by one.
 *
 * <p>Choose the columns that the top half of the board uses; the bottom half gets the rest. List the ways to fill each
 * half, each as one word with a bit for every diagonal it occupies. A top and a bottom make a solution exactly when
 * their words share no bit, and such pairs can be counted 64 at a time.
 *
 * <p>Time grows five- to tenfold with each step of n. Memory is a few words for each half of one set of columns.
 *
 * <p>{@link ColumnSplit} is the place to start reading. The backtracking solvers are simpler and can list what they
 * count.
 */
public final class MeetInTheMiddleCounter implements SplitCounter {

    @Override
    public Split split(Puzzle puzzle) {
        return new ColumnSplit(puzzle);
    }

    @Override
    public String summary() {
        return "Joins top halves to bottom halves, 64 pairs at a time";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(25, puzzle);
    }
}
