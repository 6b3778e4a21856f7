package org.nqueens.meetinthemiddle;

import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Search;

/** Lists the ways to fill half of the board with given columns, by joining an outer strip to an inner one. */
final class Half {

    /** The halves that lean less than the bound, and those that lean exactly as much. */
    static final class Listing {
        final Words below = new Words();
        final Words tied = new Words();

        private long taken; // the diagonals of the middle row's queen
        private int bound;
    }

    private final Diagonals diagonals;
    private final Strip outer;
    private final Strip inner;
    private final StripIndex index;

    /** Tabulates two strips that have been counted but not filled. */
    Half(Diagonals diagonals, Strip outer, Strip inner, Search search) {
        this.diagonals = diagonals;
        this.outer = outer;
        this.inner = inner;
        outer.fill(search);
        inner.fill(search);
        index = new StripIndex(inner, search);
    }

    /**
     * Tabulates halves, each given as the allowed columns of its rows from the edge of the board inwards.
     *
     * @throws OutOfMemoryError at once, and with the heap needed, if the tables would not fit
     */
    static List<Half> tabulate(Diagonals diagonals, List<int[]> halves, Search search) {
        int cut = diagonals.outerRows();
        List<Strip> outers = halves.stream()
                .map(rows -> new Strip(diagonals, rows, 0, cut, search))
                .toList();
        List<Strip> inners = halves.stream()
                .map(rows -> new Strip(diagonals, rows, cut, rows.length, search))
                .toList();
        long bytes = outers.stream().mapToLong(Strip::bytes).sum()
                + inners.stream()
                        .mapToLong(strip -> strip.bytes() + StripIndex.bytes(strip))
                        .sum();
        long needed = bytes + bytes / 2; // with room for the threads' lists
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new OutOfMemoryError(
                    "meet-in-the-middle needs -Xmx" + (((needed + needed / 8) >> 30) + 1) + "g for this puzzle");
        }
        return IntStream.range(0, halves.size())
                .mapToObj(i -> new Half(diagonals, outers.get(i), inners.get(i), search))
                .toList();
    }

    /** Lists the halves on {@code columns} that the queen of the middle row, if {@code middle} has a bit, leaves safe. */
    void list(int columns, int middle, int leanBound, Listing into) {
        into.below.size = 0;
        into.tied.size = 0;
        into.taken = middle == 0 ? 0 : diagonals.through(diagonals.size() / 2, Integer.numberOfTrailingZeros(middle));
        into.bound = leanBound;
        deal(columns, 0, 0, 0, 0, into);
    }

    /** Deals the columns out to the two strips in every way, keeping the size and the rank of each strip's set. */
    private void deal(int columns, int outerCount, int outerRank, int innerCount, int innerRank, Listing into) {
        if (columns == 0) {
            join(outerRank, innerRank, into);
            return;
        }
        int column = Integer.numberOfTrailingZeros(columns);
        int rest = columns & (columns - 1);
        if (outerCount < outer.rows) {
            deal(rest, outerCount + 1, outerRank + Strip.rankOf(column, outerCount + 1), innerCount, innerRank, into);
        }
        if (innerCount < inner.rows) {
            deal(rest, outerCount, outerRank, innerCount + 1, innerRank + Strip.rankOf(column, innerCount + 1), into);
        }
    }

    private void join(int outerSet, int innerSet, Listing into) {
        for (int firstOuter = outer.start[outerSet]; firstOuter < outer.start[outerSet + 1]; firstOuter += Long.SIZE) {
            long outers = usableOuters(firstOuter, Math.min(outer.start[outerSet + 1], firstOuter + Long.SIZE), into);
            int end = inner.start[innerSet + 1];
            int group = index.firstGroup(innerSet);
            for (int first = inner.start[innerSet]; outers != 0 && first < end; first += Long.SIZE, group++) {
                long inners = BitMatrix.lowest(end - first) & ~index.attackedBy(into.taken, group);
                into.below.reserve(Long.SIZE * Long.SIZE);
                for (long rest = outers; rest != 0; rest &= rest - 1) {
                    int i = firstOuter + Long.numberOfTrailingZeros(rest);
                    long fitting = inners & ~index.attackedBy(outer.words[i], group);
                    add(outer.words[i], outer.leans[i] << inner.rows, first, fitting, into);
                }
            }
        }
    }

    /** Marks the outer strips that are safe from the middle queen and do not already lean too far. */
    private long usableOuters(int from, int to, Listing into) {
        long usable = 0;
        int tooFar = into.bound + (1 << inner.rows);
        for (int i = to - 1; i >= from; i--) {
            int lean = Math.abs(outer.leans[i]) << inner.rows;
            usable = 2 * usable + (Words.disjoint(outer.words[i], into.taken) & isLess(lean, tooFar));
        }
        return usable;
    }

    /** Joins an outer strip to each inner one that has a bit in {@code fitting}, counting from {@code first}. */
    private void add(long outerWord, int outerLean, int first, long fitting, Listing into) {
        boolean onTheBrink = Math.abs(outerLean) + (1 << inner.rows) > into.bound; // an inner strip may tip it over
        long[] below = into.below.array;
        int size = into.below.size;
        for (long rest = onTheBrink ? sift(outerWord, outerLean, first, fitting, into) : fitting;
                rest != 0;
                rest &= rest - 1) {
            below[size++] = outerWord | inner.words[first + Long.numberOfTrailingZeros(rest)];
        }
        into.below.size = size;
    }

    /** Returns the fitting inner strips that keep the lean below the bound, and lists the halves that tie with it. */
    private long sift(long outerWord, int outerLean, int first, long fitting, Listing into) {
        long below = 0;
        for (long rest = fitting; rest != 0; rest &= rest - 1) {
            int i = first + Long.numberOfTrailingZeros(rest);
            int lean = Math.abs(outerLean + inner.leans[i]);
            below |= Long.lowestOneBit(rest) * isLess(lean, into.bound);
            if (lean == into.bound) {
                into.tied.add(outerWord | inner.words[i]);
            }
        }
        return below;
    }

    /** Returns 1 or 0, without a branch to mispredict. */
    private static int isLess(int one, int other) {
        return (one - other) >>> 31;
    }
}
