package org.nqueens.meetinthemiddle;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Lists the ways to fill half of the board with given columns, by joining its left quarter to its right. */
final class Half {

    /**
     * What a half may use.
     *
     * @param columns a bit for each of its columns
     * @param open for each column, the rows that its queen may be in; bit 0 is the row nearest the middle
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Shape(int columns, int[] open) {}

    /** The halves that lean less than the bound. */
    final Words below = new Words();

    /** The halves that lean exactly as much. */
    final Words tied = new Words();

    private final int size;
    private final int rows;
    private final boolean isTop;
    private final Crossing crossing;
    private final int[][] setsOfSize; // of rows
    private final Quarter left;
    private final Quarter right; // with the middle column of an odd board
    private final Words squares = new Words();

    Half(int size, boolean isTop, Crossing crossing) {
        this.size = size;
        this.isTop = isTop;
        this.crossing = crossing;
        rows = size / 2;
        setsOfSize = new int[rows + 1][];
        Arrays.setAll(
                setsOfSize,
                k -> IntStream.range(0, 1 << rows)
                        .filter(set -> Integer.bitCount(set) == k)
                        .toArray());
        left = new Quarter(rows);
        right = new Quarter(rows);
    }

    /** Lists the halves, each as the bits of its diagonals. */
    void list(Shape shape, int leanBound) {
        int leftColumns = shape.columns & ((1 << rows) - 1);
        fill(left, leftColumns, shape.open);
        fill(right, shape.columns ^ leftColumns, shape.open);
        below.size = 0;
        tied.size = 0;

        for (int set : setsOfSize[Integer.bitCount(leftColumns)]) {
            int lean = Math.abs(Lean.ofHalf(rows, set));
            if (lean <= leanBound) {
                left.join(set, right, ((1 << rows) - 1) ^ set, lean < leanBound ? below : tied);
            }
        }
    }

    private void fill(Quarter quarter, int columns, int[] open) {
        quarter.clear();
        long borrowed = 0;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            squares.size = 0;
            for (int options = open[column]; options != 0; options &= options - 1) {
                int out = Integer.numberOfTrailingZeros(options);
                int row = isTop ? rows - 1 - out : size - rows + out;
                long corner = crossing.loan(row, column);
                borrowed |= corner;
                squares.add(crossing.through(row, column) | corner | 1L << (Crossing.BITS + out));
            }
            quarter.extend(squares);
        }
        quarter.group(((1L << Crossing.BITS) - 1) & ~borrowed);
    }
}
