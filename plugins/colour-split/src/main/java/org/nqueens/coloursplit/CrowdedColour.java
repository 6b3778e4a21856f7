package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;
import static org.nqueens.coloursplit.Slices.BLOCK;

import java.util.Arrays;
import org.nqueens.api.Search;

/**
 * A colour with many queens, so that hardly any pairs fit. Most placements use some of the central diagonals, and are
 * sorted by those. A whole group is then skipped if it needs a diagonal that all of a block uses too. The few pairs
 * that fit are counted one by one.
 */
final class CrowdedColour implements Colour {
    private final int central; // how many diagonals to sort by
    private final int others;
    private final Kernel kernel;
    private final Search search;

    CrowdedColour(int size, Kernel kernel, Search search) {
        central = Math.max(0, size / 2 - 3);
        others = new Quarter(size, Quarter.EVEN, Quarter.EVEN).diagonals() - central;
        this.kernel = kernel;
        this.search = search;
    }

    @Override
    public Probes probes(Placements placements) {
        return new Probes(placements, byCentralDiagonals(placements));
    }

    /** In the order of a Gray code, neighbouring groups differ in one diagonal, so a block has most in common. */
    @Override
    public Slices slices(Placements placements) {
        int[][] groups = byCentralDiagonals(placements);
        int[] sorted = new int[placements.count];
        for (int i = 0, filled = 0; i < groups.length; i++) {
            int[] group = groups[i ^ (i >> 1)];
            System.arraycopy(group, 0, sorted, filled, group.length);
            filled += group.length;
        }
        return new Slices(placements, new int[][] {sorted});
    }

    private int[][] byCentralDiagonals(Placements placements) {
        return placements.groupedBy(placement -> (int) (placements.diagonals[placement] >>> others), 1 << central);
    }

    @Override
    public void match(Probes probes, int oddSets, Slices slices, int evenSets, int[][] ways) {
        int largest = Arrays.stream(probes.columnSet)
                .mapToInt(group -> group.length)
                .max()
                .orElse(0);
        long[] table = new long[probes.nodes * LANES];
        int[] fitting = new int[largest];
        long[] survivors = new long[largest * LANES];
        for (int block = 0; block < slices.blocks.length; block++) {
            search.poll();
            kernel.tabulate(probes, slices.blocks[block], table);
            int taken = (int) (slices.common[block] >>> others);
            for (int group = 0; group < probes.groups.length; group++) {
                if ((group & taken) == 0) {
                    int found = kernel.sift(probes.groups[group], table, fitting, survivors);
                    for (int i = 0; i < found; i++) {
                        add(survivors, i, probes.columnSet[group][fitting[i]], slices, block, ways);
                    }
                }
            }
        }
    }

    private static void add(long[] survivors, int i, int oddSet, Slices slices, int block, int[][] ways) {
        int lanes = 0;
        for (int lane = 0; lane < LANES; lane++) {
            long word = survivors[i * LANES + lane];
            lanes |= (int) ((word | -word) >>> 63) << lane;
        }
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            for (long left = survivors[i * LANES + lane]; left != 0; left &= left - 1) {
                ways[slices.columnSet[block * BLOCK + lane * 64 + Long.numberOfTrailingZeros(left)]][oddSet]++;
            }
        }
    }
}
