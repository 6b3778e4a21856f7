package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;
import static org.nqueens.coloursplit.Slices.BLOCK;
import static org.nqueens.coloursplit.Slices.HALF_WORD;

import org.nqueens.api.Search;

/** A colour with few queens, so that many pairs fit. Placements are grouped by their columns, and counted in bulk. */
final class RoomyColour implements Colour {
    private final Kernel kernel;
    private final Search search;

    RoomyColour(Kernel kernel, Search search) {
        this.kernel = kernel;
        this.search = search;
    }

    @Override
    public Probes probes(Placements placements) {
        return new Probes(placements, byColumns(placements));
    }

    @Override
    public Slices slices(Placements placements) {
        return new Slices(placements, byColumns(placements));
    }

    private static int[][] byColumns(Placements placements) {
        return placements.groupedBy(placement -> placements.columnSet[placement], placements.columnSets);
    }

    @Override
    public void match(Probes probes, int oddSets, Slices slices, int evenSets, int[][] ways) {
        long[] table = new long[probes.nodes * LANES];
        long[] counts = new long[oddSets * LANES];
        for (int at = 0; at < slices.columnSet.length && slices.columnSet[at] < evenSets; at += HALF_WORD) {
            if (at % BLOCK == 0) {
                search.poll();
                kernel.tabulate(probes, slices.blocks[at / BLOCK], table);
                for (int set = 0; set < oddSets; set++) {
                    kernel.count(probes.groups[set], table, counts, set * LANES);
                }
            }
            add(counts, at % BLOCK / 64, at % 64, oddSets, ways[slices.columnSet[at]]);
        }
    }

    private static void add(long[] counts, int lane, int shift, int oddSets, int[] ways) {
        for (int set = 0; set < oddSets; set++) {
            ways[set] += (int) (counts[set * LANES + lane] >>> shift);
        }
    }
}
