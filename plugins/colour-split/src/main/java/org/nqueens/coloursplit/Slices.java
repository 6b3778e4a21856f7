package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;

import java.util.Arrays;

/**
 * Placements turned on their side. For each diagonal there is a word that says which of 64 placements use it. A block
 * has several such words side by side, in lanes. Each group of placements starts a new lane.
 */
final class Slices {
    /** The word for a diagonal is at {@code diagonal * LANES + lane}. The last words say which placements exist. */
    final long[][] blocks;

    /** For each block, the diagonals that all its placements use. */
    final long[] common;

    /** The lanes that are in use, counted through all the blocks. */
    final int lanes;

    private final short[] columnSet;

    Slices(Placements placements, int[][] groups) {
        lanes = Arrays.stream(groups)
                .mapToInt(group -> (group.length + 63) / 64)
                .sum();
        blocks = new long[(lanes + LANES - 1) / LANES][(placements.quarter.diagonals() + 1) * LANES];
        common = new long[blocks.length];
        Arrays.fill(common, -1);
        columnSet = new short[64 * lanes];
        int lane = 0;
        for (int[] group : groups) {
            for (int from = 0; from < group.length; from += 64) {
                fill(lane++, placements, group, from);
            }
        }
    }

    private void fill(int lane, Placements placements, int[] group, int from) {
        long[] block = blocks[lane / LANES];
        for (int bit = 0; bit < Math.min(64, group.length - from); bit++) {
            int placement = group[from + bit];
            columnSet[64 * lane + bit] = placements.columnSet[placement];
            common[lane / LANES] &= placements.diagonals[placement];
            block[block.length - LANES + lane % LANES] |= 1L << bit;
            for (long left = placements.diagonals[placement]; left != 0; left &= left - 1) {
                block[Long.numberOfTrailingZeros(left) * LANES + lane % LANES] |= 1L << bit;
            }
        }
    }

    int columnSet(int lane, int bit) {
        return columnSet[64 * lane + bit];
    }
}
