package org.nqueens.lookback;

import java.util.BitSet;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Solver;

/**
 * Backtracking that goes straight back to a queen who is to blame for a dead end.
 *
 * <p>A row's conflict set holds, for each of its squares, the row of the first queen that attacks it. If no square is
 * safe, moving a queen below the deepest of those cannot help, so the search jumps back to her. That is Gaschnig's
 * backjumping (1979), which steps back one row from any row that has held a queen. Prosser's conflict-directed
 * backjumping (1993) adds the set to that of the row where it lands, and so can jump again from there.
 *
 * <p>Testing a square is O(n). Memory is O(n^2) bits. Solutions come in lexicographic order.
 *
 * <p>It walks a part of the validity-scan solver's tree. Backmarking walks all of that tree, with fewer checks.
 */
public final class BackjumpingSolver implements Solver {

    @Setting(help = "whether a row that has held a queen can be jumped from too")
    boolean conflictDirected = false;

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(puzzle, search, new int[puzzle.size()], 0);
    }

    /** Tries each safe square of {@code row}, and returns its conflict set. The search goes on in the deepest row of that. */
    private BitSet place(Puzzle puzzle, Search search, int[] queens, int row) {
        int n = puzzle.size();
        BitSet conflicts = new BitSet();
        if (row == n) {
            search.found(queens);
            conflicts.set(0, row); // moving any queen may give another solution
            return conflicts;
        }
        for (int column = 0; column < n; column++) {
            if (!puzzle.allows(row, column)) {
                search.rejected(row, column);
                search.because(() -> "The puzzle rules it out, whatever queens are placed.");
                continue;
            }
            int conflict = Scan.firstConflict(search, queens, 0, row, column);
            if (conflict < row) {
                conflicts.set(conflict);
                search.rejected(row, column);
                continue;
            }
            queens[row] = column;
            search.placed(row, column);
            BitSet below = place(puzzle, search, queens, row + 1);
            if (!below.get(row)) {
                return below; // this queen is not to blame, so the jump passes over her
            } else if (conflictDirected) {
                conflicts.or(below.get(0, row));
            } else {
                conflicts.set(0, row);
            }
        }
        Jumps.explain(puzzle, search, queens, row, conflicts);
        return conflicts;
    }

    @Override
    public String summary() {
        return "Backtracking that jumps from a dead end to a queen who caused it";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
