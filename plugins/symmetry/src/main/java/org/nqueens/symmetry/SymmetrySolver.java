package org.nqueens.symmetry;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Symmetry;

/**
 * Backtracking that tries only the left half of the first row, and gets the other solutions from a mirror.
 *
 * <p>The mirror image of a solution is a solution, whose first queen is in the other half. The middle column of an odd
 * board is its own image, so the search meets both images there itself. Fixed queens and blocked squares spoil this.
 *
 * <p>Testing a square is O(n). Memory is O(n). Each solution is followed by its image.
 *
 * <p>The validity-scan solver walks the whole tree, of which this is the left half.
 */
public final class SymmetrySolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(search, new int[puzzle.size()], 0);
    }

    /** Tries each safe square of {@code row}. The rows above it hold their queens' columns in {@code queens}. */
    private static void place(Search search, int[] queens, int row) {
        int n = queens.length;
        if (row == n) {
            search.found(queens);
            if (n > 0 && queens[0] < n / 2) {
                search.found(Board.of(queens).transform(Symmetry.MIRROR).columns());
                search.because(() -> "It is the mirror image of the last, so it needs no search.");
            }
            return;
        }
        int columns = row == 0 ? (n + 1) / 2 : n;
        for (int column = 0; column < columns; column++) {
            if (isAttacked(search, queens, row, column)) {
                search.rejected(row, column);
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            if (row == 0) {
                search.because(() -> queens[0] < n / 2
                        ? "Her mirror image is in column " + (n - 1 - queens[0]) + ", which need not be searched."
                        : "The middle column is its own mirror image, so its solutions are not mirrored.");
            }
            place(search, queens, row + 1);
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

    @Override
    public String summary() {
        return "Backtracking over half of the first row; mirror images give the rest";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return puzzle.isPlain()
                ? Algorithm.refuseAbove(64, puzzle)
                : Optional.of("it takes only plain boards, since a mirror would move the constraints");
    }
}
