package org.nqueens.bitmask;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Backtracking that holds the attacked squares of the current row in three {@code long}s.
 *
 * <p>Bit c stands for column c. One row down, an attack along a rising diagonal is one column further left and one
 * along a falling diagonal is one further right, so each is a shift. Attacked squares are never visited.
 *
 * <p>Finding the next safe square is O(1). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The arrays, validity-scan and functional solvers walk the same tree with other data structures.
 */
public final class BitmaskSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(puzzle, search, new int[puzzle.size()], 0, 0, 0, 0);
    }

    /** Tries each safe square of {@code row}. The masks mark its squares that the queens above it attack. */
    private static void place(
            Puzzle puzzle, Search search, int[] queens, int row, long columns, long rising, long falling) {
        int n = puzzle.size();
        if (row == n) {
            search.found(queens);
            return;
        }
        long wholeRow = -1L >>> (Long.SIZE - n);
        long safe = wholeRow & ~(columns | rising | falling);
        while (safe != 0) {
            long bit = safe & -safe; // the lowest one bit
            safe ^= bit;
            int column = Long.numberOfTrailingZeros(bit);
            if (!puzzle.allows(row, column)) {
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            place(puzzle, search, queens, row + 1, columns | bit, (rising | bit) >>> 1, (falling | bit) << 1);
        }
    }

    @Override
    public String summary() {
        return "Backtracking; three machine words give a row's safe squares at once";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
