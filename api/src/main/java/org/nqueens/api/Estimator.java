package org.nqueens.api;

/**
 * An algorithm that guesses how many solutions there are, and is right on average.
 *
 * <p>It makes one random probe at a time. The caller takes the mean of many, and learns its error from their spread.
 */
public interface Estimator extends Algorithm {

    /**
     * Makes one guess, with no other randomness than {@link Search#random}. The mean of the guesses, not that of their
     * logarithms, must be the number of solutions.
     *
     * @param puzzle a puzzle that this algorithm does not refuse
     * @param search where to report steps
     * @return the natural logarithm of the guess, which may itself be too large for a {@code double}; so {@link
     *     Double#NEGATIVE_INFINITY} at a dead end, where the guess is 0
     */
    double probe(Puzzle puzzle, Search search);
}
