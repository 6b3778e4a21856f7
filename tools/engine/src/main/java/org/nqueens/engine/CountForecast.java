package org.nqueens.engine;

import java.util.stream.IntStream;
import org.nqueens.api.Estimator;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

/**
 * Guesses whether meeting in the middle will count a puzzle faster than a search. A search pays for each solution.
 * Meeting in the middle pays little for solutions, but pays for every set of columns even if none comes of it.
 */
final class CountForecast {

    private static final int PROBES = 100;

    /**
     * How many sets of columns cost as much as one solution does in a search.
     *
     * <p>Measured on 196 random puzzles of n = 13 to 25, with up to 70% of the squares blocked and up to n / 2 queens.
     * Each was timed with both counters, by one thread's CPU time, and long counts were scaled up from a sample of their
     * parts. Of the values tried, from 10 to 200, this one gave the least geometric mean of the chosen counter's time
     * over the faster one's: 1.05, and 2.5 at worst. Any value from 10 to 50 is within 3% of that mean.
     */
    private static final int SETS_PER_SOLUTION = 20;

    private CountForecast() {}

    /** Takes a puzzle of up to 25 rows. */
    static boolean favoursMeetingInTheMiddle(Puzzle puzzle, Estimator estimator) {
        int half = puzzle.size() / 2;
        int open = (int) OpenSquares.openRows(puzzle).count();
        int openOnTop =
                (int) OpenSquares.openRows(puzzle).filter(row -> row < half).count();
        long middles = puzzle.size() % 2 == 0
                ? 1
                : Math.max(
                        1,
                        Math.min(
                                open - openOnTop,
                                OpenSquares.options(puzzle, half).count()));
        return puzzle.isPlain()
                || solutions(puzzle, estimator) * SETS_PER_SOLUTION
                        > choose(open, openOnTop) * middles * 2 * choose(half, half / 2);
    }

    private static double solutions(Puzzle puzzle, Estimator estimator) {
        return IntStream.range(0, PROBES)
                        .mapToDouble(seed -> Math.exp(
                                Run.of(puzzle).seed(seed).probe(estimator).value()))
                        .sum()
                / PROBES;
    }

    private static double choose(int n, int k) {
        return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
    }
}
