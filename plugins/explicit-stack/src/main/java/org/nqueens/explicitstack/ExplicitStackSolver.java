package org.nqueens.explicitstack;

import java.util.Arrays;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Backtracking with no recursion.
 *
 * <p>All that a recursive call has to remember is the column that it is trying. So the queens are the stack: placing one
 * pushes her column, and going back pops it and tries the next.
 *
 * <p>Testing a square is O(n). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The validity-scan solver takes the same steps, with Java's call stack in place of this one.
 */
public final class ExplicitStackSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        int[] queens = new int[n]; // the stack
        int row = 0; // its height
        int column = 0; // the next one to try
        while (true) {
            if (row == n) {
                search.found(queens);
            }
            if (row == n || column == n) {
                if (row == 0) {
                    return;
                }
                column = queens[--row] + 1;
                explain(search, "Pop", queens, row);
            } else if (isAttacked(search, queens, row, column) || !puzzle.allows(row, column)) {
                search.rejected(row, column++);
            } else {
                search.placed(row, column);
                queens[row++] = column;
                column = 0;
                explain(search, "Push", queens, row);
            }
        }
    }

    private static boolean isAttacked(Search search, int[] queens, int row, int column) {
        for (int above = 0; above < row; above++) {
            search.checked(1);
            if (queens[above] == column || Math.abs(queens[above] - column) == row - above) {
                return true;
            }
        }
        return false;
    }

    private static void explain(Search search, String action, int[] queens, int height) {
        search.because(() -> action + ": the stack is " + Arrays.toString(Arrays.copyOf(queens, height)) + ".");
    }

    @Override
    public String summary() {
        return "Backtracking with no recursion; the queens are the stack";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
