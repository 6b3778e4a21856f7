package org.nqueens.permutations;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * Generate and test: it builds every board that has one queen in each row and each column, and only then tests it.
 *
 * <p>Such a board is a permutation of the columns, so only the diagonals are left to test. Two queens in the first rows
 * may attack each other, and every way to fill the other rows is still tried.
 *
 * <p>There are n! boards, and testing one is O(n^2). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The core solvers test each queen as she is placed, which cuts off nearly all of this tree.
 */
public final class PermutationsSolver implements Solver {

    private static final int MAX_OPEN_ROWS = 12;

    @Override
    public void solve(Puzzle puzzle, Search search) {
        generate(puzzle, search, new int[puzzle.size()], 0, new boolean[puzzle.size()]);
    }

    /** Tries each column for {@code row} that the rows above it have not used. */
    private static void generate(Puzzle puzzle, Search search, int[] queens, int row, boolean[] used) {
        int n = puzzle.size();
        if (row == n) {
            if (passesTheTest(search, queens)) {
                search.found(queens);
            }
            return;
        }
        for (int column = 0; column < n; column++) {
            if (!used[column] && puzzle.allows(row, column)) {
                queens[row] = column;
                search.placed(row, column);
                used[column] = true;
                generate(puzzle, search, queens, row + 1, used);
                used[column] = false;
            }
        }
    }

    private static boolean passesTheTest(Search search, int[] queens) {
        for (int row = 1; row < queens.length; row++) {
            for (int above = 0; above < row; above++) {
                search.checked(1);
                if (Math.abs(queens[above] - queens[row]) == row - above) {
                    explainFailure(search, above, row);
                    return false;
                }
            }
        }
        return true;
    }

    private static void explainFailure(Search search, int above, int row) {
        search.because(() -> "The board is full, and fails the test: the queens of rows " + above + " and " + row
                + " share a diagonal.");
    }

    @Override
    public String summary() {
        return "Generate and test; builds every permutation of the columns, then tests its diagonals";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        int open = puzzle.size() - puzzle.fixedQueens().size();
        return open > MAX_OPEN_ROWS
                ? Optional.of(open + " rows have no fixed queen, and it takes up to " + MAX_OPEN_ROWS)
                : Algorithm.refuseAbove(64, puzzle);
    }
}
