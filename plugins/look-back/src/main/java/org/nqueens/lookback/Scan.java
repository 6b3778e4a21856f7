package org.nqueens.lookback;

import org.nqueens.api.Steps;

/** The test of a square that both searches make. It tells which queen is in the way, and not only that one is. */
final class Scan {
    private Scan() {}

    /** Checks the queens from row {@code from} down. Returns the row of the first attacker, or {@code row} if none is. */
    static int firstConflict(Steps steps, int[] queens, int from, int row, int column) {
        for (int above = from; above < row; above++) {
            steps.checked(1);
            if (queens[above] == column || Math.abs(queens[above] - column) == row - above) {
                return above;
            }
        }
        return row;
    }
}
