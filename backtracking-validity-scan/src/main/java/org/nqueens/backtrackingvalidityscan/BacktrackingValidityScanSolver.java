package org.nqueens.backtrackingvalidityscan;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Backtracking that tests each square against every queen placed so far.
 *
 * <p>Two queens attack each other when they share a column, or are as many columns apart as rows. Nothing is stored but
 * the queens, so there is nothing to undo.
 *
 * <p>Testing a square is O(n). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The arrays, bitmask and functional solvers walk the same tree with other data structures.
 */
public final class BacktrackingValidityScanSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(puzzle, search, new int[puzzle.size()], 0);
    }

    /** Tries each safe square of {@code row}. The rows above it hold their queens' columns in {@code queens}. */
    private static void place(Puzzle puzzle, Search search, int[] queens, int row) {
        int n = puzzle.size();
        if (row == n) {
            search.found(queens);
            return;
        }
        for (int column = 0; column < n; column++) {
            if (isAttacked(search, queens, row, column) || !puzzle.allows(row, column)) {
                search.rejected(row, column);
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            place(puzzle, search, queens, row + 1);
        }
    }

    private static boolean isAttacked(Search search, int[] queens, int row, int column) {
        for (int above = 0; above < row; above++) {
            if (queens[above] == column || Math.abs(queens[above] - column) == row - above) {
                search.checked(above + 1); // one check for each queen, as far as this attacker
                return true;
            }
        }
        search.checked(row);
        return false;
    }

    @Override
    public String summary() {
        return "Backtracking; scans the placed queens to test a square in O(n)";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
