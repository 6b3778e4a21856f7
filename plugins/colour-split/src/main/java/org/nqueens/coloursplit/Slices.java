package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;

import java.util.Arrays;

/**
 * Placements turned on their side. For each diagonal there is a word that says which of 64 placements use it. A block
 * has several such words side by side, in lanes. Each group of placements starts a new half of a word, since many
 * groups are too small to fill a whole one.
 */
final class Slices {
    /** How many placements a block holds. */
    static final int BLOCK = 64 * LANES;

    static final int HALF_WORD = 32;

    /** The word for a diagonal is at {@code diagonal * LANES + lane}. The last words say which placements exist. */
    final long[][] blocks;

    /** For each block, the diagonals that all its placements use. */
    final long[] common;

    /** For each position, counted through all the blocks, the set of columns of the placement there. */
    final short[] columnSet;

    Slices(Placements placements, int[][] groups) {
        columnSet = new short[Arrays.stream(groups).mapToInt(Slices::room).sum()];
        blocks = new long[(columnSet.length + BLOCK - 1) / BLOCK][(placements.quarter.diagonals() + 1) * LANES];
        common = new long[blocks.length];
        Arrays.fill(common, -1);
        int start = 0;
        for (int[] group : groups) {
            for (int i = 0; i < group.length; i++) {
                put(start + i, placements.diagonals[group[i]], placements.columnSet[group[i]]);
            }
            start += room(group);
        }
    }

    private static int room(int[] group) {
        return (group.length + HALF_WORD - 1) / HALF_WORD * HALF_WORD;
    }

    private void put(int position, long diagonals, short set) {
        long[] block = blocks[position / BLOCK];
        int lane = position % BLOCK / 64;
        long bit = 1L << (position % 64);
        columnSet[position] = set;
        common[position / BLOCK] &= diagonals;
        block[block.length - LANES + lane] |= bit;
        for (long left = diagonals; left != 0; left &= left - 1) {
            block[Long.numberOfTrailingZeros(left) * LANES + lane] |= bit;
        }
    }
}
