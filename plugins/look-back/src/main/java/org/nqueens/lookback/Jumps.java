package org.nqueens.lookback;

import java.util.BitSet;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Steps;

/** What a trace is told when a row has run out of squares. */
final class Jumps {
    private static final Steps UNCOUNTED = new Steps() {};

    private Jumps() {}

    /** Says where the search goes and why. The marks are the rows of the first attackers. */
    static void explain(Puzzle puzzle, Search search, int[] queens, int row, BitSet conflicts) {
        int target = conflicts.length() - 1;
        if (target < row - 1) {
            search.because(() -> sentence(row, conflicts, target), (markedRow, column) -> {
                if (markedRow != row || !puzzle.allows(row, column)) {
                    return "";
                }
                int conflict = Scan.firstConflict(UNCOUNTED, queens, 0, row, column);
                return conflict < row ? "r" + conflict : "";
            });
        } else if (row > 0) {
            search.because(() -> "Row " + row + " has run out: back to row " + target + ".");
        }
    }

    private static String sentence(int row, BitSet conflicts, int target) {
        if (conflicts.isEmpty()) {
            return "Row " + row + " has run out, and no queen is to blame, so the search is over.";
        }
        String passed = target + 2 == row ? "row " + (row - 1) : "rows " + (target + 1) + " to " + (row - 1);
        return "Row " + row + " has run out, and its conflict set is the rows " + conflicts + ". No move in " + passed
                + " can help: jump back to row " + target + ".";
    }
}
