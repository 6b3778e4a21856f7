package org.nqueens.api;

/** An algorithm that says how many solutions there are. */
public interface Counter extends Algorithm {

    /**
     * Counts the solutions. A count too large for a {@code long} is an {@link ArithmeticException}; it never wraps.
     *
     * @param puzzle a puzzle that this algorithm does not refuse
     * @param search where to report steps
     * @return the exact number of solutions
     */
    long count(Puzzle puzzle, Search search);
}
