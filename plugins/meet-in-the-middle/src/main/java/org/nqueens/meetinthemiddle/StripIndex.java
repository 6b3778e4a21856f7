package org.nqueens.meetinthemiddle;

import java.util.stream.IntStream;
import org.nqueens.api.Search;

/**
 * A strip's placements turned on their side, to tell at once which of them another word leaves safe. Each set of
 * columns has its placements in groups of 64, and each group has a word for each diagonal: the placements on it.
 */
final class StripIndex {

    private final int[] firstGroup; // of each set of columns
    private final long[] slices;

    StripIndex(Strip strip, Search search) {
        firstGroup = new int[strip.sets() + 1];
        for (int set = 0; set < strip.sets(); set++) {
            firstGroup[set + 1] = firstGroup[set] + groups(strip.start[set + 1] - strip.start[set]);
        }
        slices = new long[firstGroup[strip.sets()] * Long.SIZE];
        long[] half = new long[BitMatrix.SLICES];
        int at = 0;
        for (int set = 0; set < strip.sets(); set++) {
            for (int first = strip.start[set]; first < strip.start[set + 1]; first += Long.SIZE) {
                for (int shift = 0; shift < Long.SIZE; shift += half.length, at += half.length) {
                    BitMatrix.transpose(strip.words, first, strip.start[set + 1] - first, shift, half);
                    System.arraycopy(half, 0, slices, at, half.length);
                }
            }
            if (set % 1024 == 0) {
                search.poll();
            }
        }
    }

    private static int groups(int placements) {
        return (placements + Long.SIZE - 1) / Long.SIZE;
    }

    /** Returns the size that the index of a strip will have, before the strip is filled. */
    static long bytes(Strip strip) {
        return IntStream.range(0, strip.sets())
                        .mapToLong(set -> groups(strip.countedOn(set)))
                        .sum()
                * Long.SIZE
                * Long.BYTES;
    }

    int firstGroup(int set) {
        return firstGroup[set];
    }

    /** Returns the placements of a group that share a diagonal with a word. */
    long attackedBy(long word, int group) {
        long attacked = 0;
        for (long rest = word; rest != 0; rest &= rest - 1) {
            attacked |= slices[group * Long.SIZE + Long.numberOfTrailingZeros(rest)];
        }
        return attacked;
    }
}
