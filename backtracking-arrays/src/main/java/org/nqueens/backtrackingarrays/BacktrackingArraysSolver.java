package org.nqueens.backtrackingarrays;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Backtracking that remembers the attacked lines in three boolean arrays.
 *
 * <p>Along a rising diagonal {@code row + column} is constant, and along a falling one {@code row - column} is. So
 * every line has an index, and a square is safe when none of its three lines is marked.
 *
 * <p>Testing a square is O(1). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The validity-scan, bitmask and functional solvers walk the same tree with other data structures.
 */
public final class BacktrackingArraysSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        place(puzzle, search, new int[n], 0, new boolean[n], new boolean[2 * n], new boolean[2 * n]);
    }

    /** Tries each safe square of {@code row}. The arrays mark the lines through the queens above it. */
    private static void place(
            Puzzle puzzle,
            Search search,
            int[] queens,
            int row,
            boolean[] columns,
            boolean[] rising,
            boolean[] falling) {
        int n = puzzle.size();
        if (row == n) {
            search.found(queens);
            return;
        }
        for (int column = 0; column < n; column++) {
            int sum = row + column;
            int difference = row - column + n;
            if (columns[column] || rising[sum] || falling[difference] || !puzzle.allows(row, column)) {
                search.rejected(row, column);
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            columns[column] = rising[sum] = falling[difference] = true;
            place(puzzle, search, queens, row + 1, columns, rising, falling);
            columns[column] = rising[sum] = falling[difference] = false;
        }
    }

    @Override
    public String summary() {
        return "Backtracking; three boolean arrays test a square in O(1)";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
