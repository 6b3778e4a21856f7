package org.nqueens.forkjoin;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * The bitmask search on all cores: each square of the first row starts a task.
 *
 * <p>The subtrees share nothing, so each task has its own queens and its own {@link Search}. {@link Search#inParallel}
 * forks the tasks and joins them, and keeps the work counts, limits and timeouts right.
 *
 * <p>Finding the next safe square is O(1). Memory is O(n) for each core. Solutions come in no fixed order.
 *
 * <p>The bitmask solver walks the same tree on one thread.
 */
public final class ForkJoinSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        if (n == 0) {
            search.found(new int[0]);
        }
        search.inParallel(n, (own, column) -> place(puzzle, own, new int[n], 0, 1L << column, 0, 0, 0));
    }

    /** Tries each of the {@code safe} squares of {@code row}. The masks mark those that the queens above it attack. */
    private static void place(
            Puzzle puzzle, Search search, int[] queens, int row, long safe, long columns, long rising, long falling) {
        int n = puzzle.size();
        if (row == n) {
            search.found(queens);
            return;
        }
        long wholeRow = -1L >>> (Long.SIZE - n);
        for (long left = safe; left != 0; left &= left - 1) {
            long bit = left & -left;
            int column = Long.numberOfTrailingZeros(bit);
            if (puzzle.allows(row, column)) {
                queens[row] = column;
                search.placed(row, column);
                long down = columns | bit;
                long downLeft = (rising | bit) >>> 1;
                long downRight = (falling | bit) << 1;
                place(
                        puzzle,
                        search,
                        queens,
                        row + 1,
                        wholeRow & ~(down | downLeft | downRight),
                        down,
                        downLeft,
                        downRight);
            }
        }
    }

    @Override
    public String summary() {
        return "The bitmask search on all cores; a task for each square of the first row";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
