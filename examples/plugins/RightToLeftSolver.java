import org.nqueens.api.*;

/** Backtracking that tries each row from the right. */
public class RightToLeftSolver implements Solver {
    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(puzzle, search, new int[puzzle.size()], 0);
    }

    private void place(Puzzle puzzle, Search search, int[] queens, int row) {
        if (row == queens.length) {
            search.found(queens);
            return;
        }
        for (int column = queens.length - 1; column >= 0; column--) {
            if (puzzle.allows(row, column) && isSafe(queens, row, column)) {
                queens[row] = column;
                search.placed(row, column);
                place(puzzle, search, queens, row + 1);
            }
        }
    }

    private boolean isSafe(int[] queens, int row, int column) {
        for (int above = 0; above < row; above++) {
            if (queens[above] == column || Math.abs(queens[above] - column) == row - above) {
                return false;
            }
        }
        return true;
    }
}
