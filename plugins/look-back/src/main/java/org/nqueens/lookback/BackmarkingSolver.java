package org.nqueens.lookback;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Backtracking that remembers its checks, and makes none again while the queen in it stands (Gaschnig, 1977).
 *
 * <p>Each square remembers the row of the first queen that attacked it. Each row remembers the highest row whose queen
 * has moved since it was last tried. If the attacker is above that, she still stands, and the square is rejected with no
 * check. Otherwise the queens that have not moved are known to be harmless, and only the others are checked.
 *
 * <p>Testing a square is O(n), and often O(1). Memory is O(n^2). Solutions come in lexicographic order.
 *
 * <p>It walks the same tree as the validity-scan solver. Backjumping makes that tree smaller instead.
 */
public final class BackmarkingSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        place(puzzle, search, new int[n], 0, new int[n][n], new int[n]);
    }

    /** Tries each safe square of {@code row}. A square that had no attacker has its own row as its {@code conflict}. */
    private static void place(Puzzle puzzle, Search search, int[] queens, int row, int[][] conflict, int[] moved) {
        int n = puzzle.size();
        if (row == n) {
            search.found(queens);
            return;
        }
        for (int column = 0; column < n; column++) {
            if (!puzzle.allows(row, column)) {
                search.rejected(row, column);
                search.because(() -> "The puzzle rules it out, whatever queens are placed.");
                continue;
            }
            if (conflict[row][column] >= moved[row]) {
                conflict[row][column] = Scan.firstConflict(search, queens, moved[row], row, column);
            }
            if (conflict[row][column] < row) {
                search.rejected(row, column);
                explain(search, conflict[row][column], moved[row]);
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            explain(search, row, moved[row]);
            place(puzzle, search, queens, row + 1, conflict, moved);
        }
        moved[row] = row; // the queen above is about to move, for this row and for all below it
        for (int below = row; below < n; below++) {
            moved[below] = Math.min(moved[below], row - 1);
        }
    }

    private static void explain(Search search, int conflict, int moved) {
        if (conflict < moved) {
            search.because(() -> "No check: the queen of row " + conflict + " attacked it before, and has not moved.");
        } else if (moved > 0) {
            search.because(
                    () -> "Checks start at row " + moved + ": the queens above passed before, and have not moved.");
        }
    }

    @Override
    public String summary() {
        return "Backtracking that remembers its checks, and so repeats none";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
