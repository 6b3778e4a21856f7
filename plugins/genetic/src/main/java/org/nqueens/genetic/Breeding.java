package org.nqueens.genetic;

import java.util.Arrays;
import java.util.Optional;
import org.nqueens.api.Square;

/**
 * How one child comes about.
 *
 * @param cut the first row that it takes from the lower parent
 * @param mutation where one of its queens is then put, if anywhere
 */
record Breeding(Individual upper, int cut, Individual lower, Optional<Square> mutation) {

    int[] child() {
        int[] child = upper.queens.clone();
        System.arraycopy(lower.queens, cut, child, cut, child.length - cut);
        mutation.ifPresent(square -> child[square.row()] = square.column());
        return child;
    }

    String describe() {
        return "a child of A " + Arrays.toString(upper.queens) + " and B " + Arrays.toString(lower.queens)
                + ", cut so that B gives the rows from " + cut + " on. "
                + mutation.map(square -> (mark(square.row(), square.column()).isEmpty()
                                        ? "A mutation moved a queen to "
                                        : "A mutation left the queen on ")
                                + square + ".")
                        .orElse("It has no mutation.");
    }

    /** Shows where each parent had the queens that it gave. */
    String mark(int row, int column) {
        return (row < cut ? upper : lower).queens[row] != column ? "" : row < cut ? "A" : "B";
    }
}
