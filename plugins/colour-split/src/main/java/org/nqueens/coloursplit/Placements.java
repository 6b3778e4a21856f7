package org.nqueens.coloursplit;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.nqueens.api.Search;

/** Every way to put queens that do not attack each other in some rows of a quarter, on one of some sets of columns. */
final class Placements {
    final Quarter quarter;

    /** The row of each queen. */
    final int[] rows;

    final int columnSets;

    int count;

    /** For each placement, four bits for the column of each queen. */
    private long[] queens = new long[256];

    /** For each placement, a bit for each diagonal that it uses. */
    long[] diagonals = new long[256];

    /** For each placement, which of the sets of columns it uses. */
    short[] columnSet = new short[256];

    private final short[] indexOfSet; // -1 for a set that was not asked for
    private final long[][] diagonalsOf; // by queen and column
    private final Search search;

    /** Lists by backtracking. Rows and columns are given as those whose queens stand on white. */
    Placements(Quarter quarter, int whiteRows, int[] whiteColumns, Search search) {
        this.quarter = quarter;
        this.search = search;
        columnSets = whiteColumns.length;
        rows = new int[Integer.bitCount(quarter.rows(whiteRows))];
        diagonalsOf = new long[rows.length][quarter.width()];
        for (int queen = 0, left = quarter.rows(whiteRows); left != 0; queen++, left &= left - 1) {
            int row = Integer.numberOfTrailingZeros(left);
            rows[queen] = row;
            for (int column = 0; column < quarter.width(); column++) {
                diagonalsOf[queen][column] =
                        1L << quarter.risingDiagonal(row, column) | 1L << quarter.fallingDiagonal(row, column);
            }
        }
        indexOfSet = new short[1 << quarter.width()];
        Arrays.fill(indexOfSet, (short) -1);
        for (int i = 0; i < whiteColumns.length; i++) {
            indexOfSet[quarter.columns(whiteColumns[i])] = (short) i;
        }
        place(0, 0, 0, 0, 0, 0);
    }

    int column(int placement, int queen) {
        return (int) (queens[placement] >>> (4 * queen)) & 15;
    }

    /** Returns the numbers of the placements that have each key, from 0 to {@code keys - 1}. */
    int[][] groupedBy(IntUnaryOperator key, int keys) {
        int[] sizes = new int[keys];
        for (int placement = 0; placement < count; placement++) {
            sizes[key.applyAsInt(placement)]++;
        }
        int[][] groups = new int[keys][];
        Arrays.setAll(groups, group -> new int[sizes[group]]);
        for (int placement = 0; placement < count; placement++) {
            int group = key.applyAsInt(placement);
            groups[group][--sizes[group]] = placement;
        }
        return groups;
    }

    /** The last two masks hold the diagonals again, in the order that lets a shift lay them over a row. */
    private void place(int queen, long placed, long used, int columns, int rising, int falling) {
        if (queen == rows.length) {
            add(placed, used, indexOfSet[columns]);
            return;
        }
        if (queen == rows.length - 6) {
            search.poll();
        }
        int row = rows[queen];
        int free = (indexOfSet.length - 1) & ~(columns | rising >>> row | falling >>> (16 - row));
        for (; free != 0; free &= free - 1) {
            int bit = free & -free;
            int column = Integer.numberOfTrailingZeros(bit);
            place(
                    queen + 1,
                    placed | (long) column << (4 * queen),
                    used | diagonalsOf[queen][column],
                    columns | bit,
                    rising | bit << row,
                    falling | bit << (16 - row));
        }
    }

    private void add(long placed, long used, short set) {
        if (count == queens.length) {
            queens = Arrays.copyOf(queens, 2 * count);
            diagonals = Arrays.copyOf(diagonals, 2 * count);
            columnSet = Arrays.copyOf(columnSet, 2 * count);
        }
        queens[count] = placed;
        diagonals[count] = used;
        columnSet[count] = set;
        count += 1 + (set >> 31); // one that was not asked for is written over
    }
}
