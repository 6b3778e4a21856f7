package org.nqueens.meetinthemiddle;

import org.nqueens.api.Search;

/** Counts one part: lists its tops and its bottoms, and matches them. It holds the buffers of one thread. */
final class Meeting {

    /** The solutions, by how many of their two halves lean exactly as much as the bound. */
    record Pairs(long neitherTied, long oneTied, long bothTied) {}

    private final Crossing crossing;
    private final Half top;
    private final Half bottom;
    private final Buckets tops = new Buckets();
    private final Buckets tiedTops = new Buckets();
    private final Buckets bottoms = new Buckets();
    private final Buckets tiedBottoms = new Buckets();
    private final DisjointPairs pairs = new DisjointPairs();

    Meeting(int size) {
        crossing = new Crossing(size);
        top = new Half(size, true, crossing);
        bottom = new Half(size, false, crossing);
    }

    /** Returns what the buffers may grow to. The fullest parts have about 0.1, 0.8 and 6 million halves of 10 to 12 rows. */
    static int megabytes(int size) {
        return 8 << (3 * Math.max(0, size / 2 - 10));
    }

    Pairs count(Half.Shape topShape, Half.Shape bottomShape, int middle, int leanBound, Search search) {
        crossing.rank(topShape.columns(), bottomShape.columns(), middle);
        top.list(topShape, leanBound);
        if (top.below.size + top.tied.size == 0) {
            return new Pairs(0, 0, 0);
        }
        bottom.list(bottomShape, leanBound);
        int width = crossing.contested();
        int keyBits = DisjointPairs.keyBits(Math.max(top.below.size, bottom.below.size), width);
        tops.sort(top.below, width, keyBits);
        tiedTops.sort(top.tied, width, keyBits);
        bottoms.sort(bottom.below, width, keyBits);
        tiedBottoms.sort(bottom.tied, width, keyBits);
        return new Pairs(
                pairs.count(tops, bottoms, search),
                pairs.count(tops, tiedBottoms, search) + pairs.count(tiedTops, bottoms, search),
                pairs.count(tiedTops, tiedBottoms, search));
    }
}
