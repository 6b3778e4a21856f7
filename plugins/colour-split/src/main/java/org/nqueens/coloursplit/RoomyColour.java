package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;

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
        for (int lane = 0; lane < slices.lanes && slices.columnSet(lane, 0) < evenSets; lane++) {
            if (lane % LANES == 0) {
                search.poll();
                kernel.tabulate(probes, slices.blocks[lane / LANES], table);
                for (int set = 0; set < oddSets; set++) {
                    kernel.count(probes.groups[set], table, counts, set * LANES);
                }
            }
            add(counts, lane % LANES, oddSets, ways[slices.columnSet(lane, 0)]);
        }
    }

    private static void add(long[] counts, int lane, int oddSets, int[] ways) {
        for (int set = 0; set < oddSets; set++) {
            ways[set] += (int) counts[set * LANES + lane];
        }
    }
}
