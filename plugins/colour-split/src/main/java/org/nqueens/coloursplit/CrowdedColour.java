package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;
import static org.nqueens.coloursplit.Slices.BLOCK;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.nqueens.api.Search;

/**
 * A colour with many queens, so that hardly any pairs fit. Most placements use some of the central diagonals, and are
 * sorted by those. A whole group is then skipped if it needs a diagonal that all of a block uses too. The few pairs
 * that fit are counted one by one.
 */
final class CrowdedColour implements Colour {
    private final int central; // how many diagonals to sort by
    private final int others;
    private final int[] fewestDiagonalsFirst; // the numbers of the groups, each of which has a bit for each diagonal
    private final Kernel kernel;
    private final Search search;

    CrowdedColour(int size, Kernel kernel, Search search) {
        central = Math.max(0, size / 2 - 3);
        others = new Quarter(size, Quarter.EVEN, Quarter.EVEN).diagonals() - central;
        fewestDiagonalsFirst = IntStream.range(0, 1 << central)
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .mapToInt(group -> group)
                .toArray();
        this.kernel = kernel;
        this.search = search;
    }

    @Override
    public Probes probes(Placements placements) {
        return new Probes(placements, byCentralDiagonals(placements));
    }

    /** Fills each block with placements that share as many central diagonals as those that are left allow. */
    @Override
    public Slices slices(Placements placements) {
        int[][] groups = byCentralDiagonals(placements);
        int[] left = Arrays.stream(groups).mapToInt(group -> group.length).toArray();
        int[] sorted = new int[placements.count];
        for (int filled = 0; filled < sorted.length; ) {
            int end = Math.min(filled + BLOCK, sorted.length);
            int shared = mostShared(left, end - filled);
            for (int group : fewestDiagonalsFirst) {
                if ((group & shared) == shared) {
                    int taken = Math.min(left[group], end - filled);
                    left[group] -= taken;
                    System.arraycopy(groups[group], left[group], sorted, filled, taken);
                    filled += taken;
                }
            }
        }
        return new Slices(placements, new int[][] {sorted});
    }

    /** Returns the largest set of diagonals that enough placements all use. Of equals, it takes the rarest. */
    private static int mostShared(int[] groupSizes, int enough) {
        int[] users = groupSizes.clone();
        for (int diagonal = 1; diagonal < users.length; diagonal <<= 1) {
            for (int set = diagonal; set < users.length; set = (set + 1) | diagonal) {
                users[set ^ diagonal] += users[set];
            }
        }
        int best = 0;
        for (int set = 1; set < users.length; set++) {
            int gain = Integer.bitCount(set) - Integer.bitCount(best);
            if (users[set] >= enough && (gain > 0 || (gain == 0 && users[set] < users[best]))) {
                best = set;
            }
        }
        return best;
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
