package org.nqueens.meetinthemiddle;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.SplitCounter;

/**
 * One part for each set of columns that the top half can use and, on an odd board, each column left for the queen of
 * the middle row. Sets of columns are bit masks, and parts are numbered in increasing order of them.
 */
final class ColumnSplit implements SplitCounter.Split {

    private final Puzzle puzzle;
    private final int size;
    private final boolean symmetric; // whether one solution may stand for eight; see Lean
    private final int[] topRows; // the allowed columns of each row, from the edge of the board inwards
    private final int[] bottomRows;
    private final int[] topSets;
    private final BitSet bottomSets;
    private final int middles; // parts for each top set
    private final Queue<Workspace> idle = new ConcurrentLinkedQueue<>();
    private List<Half> halves = List.of(); // the top and, if it differs, the bottom; built when first needed

    /** The buffers that one thread needs for one part. */
    private record Workspace(Half.Listing tops, Half.Listing bottoms, Crossing crossing, DisjointPairs pairs) {
        Workspace(int size) {
            this(new Half.Listing(), new Half.Listing(), new Crossing(new Diagonals(size)), new DisjointPairs());
        }
    }

    ColumnSplit(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        symmetric = puzzle.isPlain() && size >= 4;
        topRows = IntStream.range(0, size / 2).map(this::allowedColumns).toArray();
        bottomRows = IntStream.range(0, size / 2)
                .map(row -> allowedColumns(size - 1 - row))
                .toArray();
        BitSet tops = columnSets(topRows);
        topSets = tops.stream().toArray();
        bottomSets = Arrays.equals(topRows, bottomRows) ? tops : columnSets(bottomRows);
        middles = size % 2 == 0 ? 1 : size / 2 + 1;
    }

    private int allowedColumns(int row) {
        return IntStream.range(0, size)
                .filter(column -> puzzle.allows(row, column))
                .map(column -> 1 << column)
                .sum();
    }

    /** Returns the sets of columns that some rows could use if diagonals did not matter. */
    private static BitSet columnSets(int[] rows) {
        BitSet sets = BitSet.valueOf(new long[] {1});
        for (int allowed : rows) {
            BitSet longer = new BitSet();
            for (int set = sets.nextSetBit(0); set >= 0; set = sets.nextSetBit(set + 1)) {
                for (int free = allowed & ~set; free != 0; free &= free - 1) {
                    longer.set(set | Integer.lowestOneBit(free));
                }
            }
            sets = longer;
        }
        return sets;
    }

    @Override
    public String scheme() {
        return symmetric ? "top-columns/left-leans-most" : "top-columns/no-symmetry";
    }

    @Override
    public long parts() {
        return (long) topSets.length * middles;
    }

    @Override
    public long count(long part, Search search) {
        int top = topSets[(int) (part / middles)];
        int bottom = ((1 << size) - 1) ^ top;
        int middle = size % 2 == 0 ? 0 : nthBit(bottom, (int) (part % middles));
        bottom ^= middle;
        if (!bottomSets.get(bottom)
                || (middle != 0 && !puzzle.allows(size / 2, Integer.numberOfTrailingZeros(middle)))) {
            return 0;
        }
        int left = symmetric ? Lean.ofLeftEdge(size, top, bottom) : Lean.UNBOUNDED;
        int right = Math.abs(Lean.ofRightEdge(size, top, bottom));
        if (left < right) {
            return 0;
        }
        List<Half> built = halves(search);
        Workspace work = Objects.requireNonNullElseGet(idle.poll(), () -> new Workspace(size));
        built.get(0).list(top, middle, left, work.tops);
        built.get(built.size() - 1).list(bottom, middle, left, work.bottoms);
        int width = work.crossing.rank(top, bottom, middle);
        work.crossing.renumber(work.tops, work.bottoms);
        long neither = work.pairs.count(work.tops.below, work.bottoms.below, width, search);
        long one = work.pairs.count(work.tops.below, work.bottoms.tied, width, search)
                + work.pairs.count(work.tops.tied, work.bottoms.below, width, search);
        long both = work.pairs.count(work.tops.tied, work.bottoms.tied, width, search);
        idle.add(work);
        return symmetric ? Lean.weigh(left == right, neither, one, both) : neither;
    }

    private static int nthBit(int bits, int n) {
        return n == 0 ? Integer.lowestOneBit(bits) : nthBit(bits & (bits - 1), n - 1);
    }

    private synchronized List<Half> halves(Search search) {
        if (halves.isEmpty()) {
            List<int[]> rows = Arrays.equals(topRows, bottomRows) ? List.of(topRows) : List.of(topRows, bottomRows);
            halves = Half.tabulate(new Diagonals(size), rows, search);
        }
        return halves;
    }
}
