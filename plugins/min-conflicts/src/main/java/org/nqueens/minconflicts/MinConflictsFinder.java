package org.nqueens.minconflicts;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;

/**
 * Local search: put all the queens down, then repair the board (Minton, Johnston, Philips and Laird, 1992).
 *
 * <p>Each repair moves an attacked queen to the least attacked square of her row. After a greedy start only a few dozen
 * repairs are needed, however large the board. A search that gets stuck starts again, and in the end gives up: it can
 * never show that there is no solution.
 *
 * <p>The start and each repair are O(n). Memory is O(n).
 *
 * <p>Construction is faster still on a plain board, but has only one answer and takes no constraints.
 */
public final class MinConflictsFinder implements Finder {

    private static final int REPAIRS_PER_START = 500;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        int starts = Math.max(2, Math.min(100, 20_000 / (puzzle.size() + 1)));
        for (int start = 0; start < starts; start++) {
            Queens queens = new Queens(puzzle, search);
            for (int repairs = 0; queens.hasConflict() && repairs < REPAIRS_PER_START; repairs++) {
                queens.repairOne();
            }
            if (!queens.hasConflict()) {
                return Optional.of(queens.board());
            }
            search.because(() -> "This board is given up after " + REPAIRS_PER_START
                    + " repairs, counting those that left a queen where she was.");
        }
        throw search.giveUp();
    }

    @Override
    public String summary() {
        return "Seeded local search; moves attacked queens to the least attacked square";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(20_000_000, puzzle);
    }
}
