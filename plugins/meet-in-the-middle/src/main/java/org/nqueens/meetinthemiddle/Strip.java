package org.nqueens.meetinthemiddle;

import java.util.Arrays;
import org.nqueens.api.Search;

/** Every way to put queens in a few neighbouring rows, grouped by the set of columns used. */
final class Strip {

    /** {@code CHOOSE[k][n]} is the binomial coefficient "n choose k". */
    private static final int[][] CHOOSE = new int[8][26];

    static {
        Arrays.fill(CHOOSE[0], 1);
        for (int k = 1; k < CHOOSE.length; k++) {
            for (int n = 1; n < CHOOSE[k].length; n++) {
                CHOOSE[k][n] = CHOOSE[k][n - 1] + CHOOSE[k - 1][n - 1];
            }
        }
    }

    final int rows;
    final int[] start; // the placements of the set with rank r are those from start[r] up to start[r + 1]
    long[] words = {}; // the diagonals of each placement
    byte[] leans = {}; // the lean of each placement, within this strip alone

    private final Diagonals diagonals;
    private final int[] allowed;
    private final int endRow;

    /** Counts the placements of the rows from {@code firstRow} up to {@code endRow}. {@link #fill} lists them. */
    Strip(Diagonals diagonals, int[] allowed, int firstRow, int endRow, Search search) {
        this.diagonals = diagonals;
        this.allowed = allowed;
        this.endRow = endRow;
        rows = endRow - firstRow;
        start = new int[CHOOSE[rows][diagonals.size()] + 1];
        place(firstRow, 0, 0, 0, 0, 0, false, search);
        for (int set = 1; set < start.length; set++) {
            start[set] += start[set - 1];
        }
    }

    int sets() {
        return start.length - 1;
    }

    /** Returns the number of placements on a set, before they are filled in. */
    int countedOn(int set) {
        return start[set] - (set == 0 ? 0 : start[set - 1]);
    }

    long bytes() {
        return (long) start[sets()] * (Long.BYTES + Byte.BYTES);
    }

    /** Lists the placements. Until then {@link #start} has each set's end, which filling moves back to its start. */
    void fill(Search search) {
        words = new long[start[sets()]];
        leans = new byte[words.length];
        place(endRow - rows, 0, 0, 0, 0, 0, true, search);
    }

    private void place(
            int row, int columns, int rising, int falling, long word, int lean, boolean store, Search search) {
        if (row == endRow) {
            if (store) {
                int index = --start[rank(columns)];
                words[index] = word;
                leans[index] = (byte) lean;
            } else {
                start[rank(columns)]++;
            }
            return;
        }
        if (endRow - row == 4) {
            search.poll();
        }
        for (int safe = allowed[row] & ~(columns | rising | falling); safe != 0; safe &= safe - 1) {
            int bit = Integer.lowestOneBit(safe);
            int column = Integer.numberOfTrailingZeros(bit);
            place(
                    row + 1,
                    columns | bit,
                    (rising | bit) >>> 1,
                    (falling | bit) << 1,
                    word | diagonals.through(row, column),
                    2 * lean + Lean.side(diagonals.size(), column),
                    store,
                    search);
        }
    }

    /** Numbers the sets of one size from 0, with no gaps: the combinatorial number system. */
    static int rank(int columns) {
        int rank = 0;
        int nth = 1;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            rank += rankOf(Integer.numberOfTrailingZeros(rest), nth++);
        }
        return rank;
    }

    /** Returns what a column adds to the rank of a set in which it is the nth lowest. */
    static int rankOf(int column, int nth) {
        return CHOOSE[nth][column];
    }
}
