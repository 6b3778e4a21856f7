import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/** The exercise of lesson 7. It gives the published count on every plain board, and it has a bug. */
public class BrokenSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(puzzle, search, new int[puzzle.size()], 0);
    }

    private void place(Puzzle puzzle, Search search, int[] queens, int y) {
        if (y == queens.length) {
            search.found(queens);
            return;
        }
        for (int x = 0; x < queens.length; x++) {
            boolean safe = puzzle.allows(x, y);
            for (int above = 0; safe && above < y; above++) {
                safe = queens[above] != x && Math.abs(queens[above] - x) != y - above;
            }
            if (safe) {
                queens[y] = x;
                search.placed(y, x);
                place(puzzle, search, queens, y + 1);
            }
        }
    }
}
