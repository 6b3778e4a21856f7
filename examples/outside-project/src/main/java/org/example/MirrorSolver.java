package org.example;

import org.nqueens.api.Search;
import org.nqueens.api.Run;
import org.nqueens.api.Symmetry;
import org.nqueens.api.Solver;
import java.util.Optional;
import org.nqueens.api.Puzzle;
import org.nqueens.bitmask.BitmaskSolver;
/** Halves the work on a plain board: searches the left of the first row with bitmask, and mirrors what it finds. */
public final class MirrorSolver implements Solver {

    private final Solver inner = new BitmaskSolver();

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        if (!puzzle.isPlain() || n == 0) {
            inner.solve(puzzle, search);
            return;
        }
        for (int column = 0; 2 * column < n; column++) {
            boolean middle = 2 * column + 1 == n; // its mirror images are found without help
            Run.of(puzzle.withQueen(0, column)).within(search).forEach(inner, board -> {
                search.found(board.columns());
                if (!middle) {
                    search.found(board.transform(Symmetry.MIRROR).columns());
                }
            });
        }
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return inner.refusal(puzzle);
    }
}
