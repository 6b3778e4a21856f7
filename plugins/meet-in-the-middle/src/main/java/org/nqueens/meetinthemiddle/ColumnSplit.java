package org.nqueens.meetinthemiddle;

import java.util.Arrays;
import java.util.BitSet;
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
    private final boolean symmetric; // whether one solution may stand for eight; see Lean and MiddleQueen
    private final int[] topOpen; // for each column, the rows that the puzzle allows; bit 0 is nearest the middle
    private final int[] bottomOpen;
    private final int[] topSets;
    private final BitSet bottomSets;
    private final int middles; // parts for each top set
    private final Queue<Meeting> idle = new ConcurrentLinkedQueue<>(); // kept for their buffers

    ColumnSplit(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        symmetric = puzzle.isPlain() && size >= 4;
        int[] topRows = IntStream.range(0, size / 2)
                .map(out -> allowedColumns(size / 2 - 1 - out))
                .toArray();
        int[] bottomRows = IntStream.range(0, size / 2)
                .map(out -> allowedColumns(size - size / 2 + out))
                .toArray();
        topOpen = byColumn(topRows);
        bottomOpen = byColumn(bottomRows);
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

    private int[] byColumn(int[] rows) {
        return IntStream.range(0, size)
                .map(column -> IntStream.range(0, rows.length)
                        .map(row -> (rows[row] >> column & 1) << row)
                        .sum())
                .toArray();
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
        return symmetric ? "top-columns/eightfold" : "top-columns/no-symmetry";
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
        int centre = (size % 2) << (size / 2);
        int left = Lean.UNBOUNDED;
        int right = 0;
        if (symmetric && middle == centre) { // an even board, or a queen in the very centre
            left = Lean.ofLeftEdge(size, top, bottom);
            right = Math.abs(Lean.ofRightEdge(size, top, bottom));
        } else if (symmetric && (middle > centre || (top & centre) == 0)) {
            return 0;
        }
        if (left < right) {
            return 0;
        }
        int[] tops = MiddleQueen.spare(middle, topOpen);
        if (symmetric && middle != centre) {
            tops[size / 2] &= MiddleQueen.rowsFurtherOut(size, middle);
        }
        Meeting.Pairs pairs = meet(
                new Half.Shape(top, tops),
                new Half.Shape(bottom, MiddleQueen.spare(middle, bottomOpen)),
                middle,
                left,
                search);
        return symmetric ? Lean.weigh(left == right, pairs) : pairs.neitherTied();
    }

    private Meeting.Pairs meet(Half.Shape top, Half.Shape bottom, int middle, int leanBound, Search search) {
        try {
            Meeting meeting = Objects.requireNonNullElseGet(idle.poll(), () -> new Meeting(size));
            Meeting.Pairs pairs = meeting.count(top, bottom, middle, leanBound, search);
            idle.add(meeting);
            return pairs;
        } catch (OutOfMemoryError e) {
            idle.clear();
            throw new OutOfMemoryError(
                    "meet-in-the-middle needs up to " + Meeting.megabytes(size) + " MB for each thread");
        }
    }

    private static int nthBit(int bits, int n) {
        return n == 0 ? Integer.lowestOneBit(bits) : nthBit(bits & (bits - 1), n - 1);
    }
}
