package org.nqueens.meetinthemiddle;

import org.nqueens.api.Search;

/**
 * Counts the pairs of words, one from each of two lists, that share no bit.
 *
 * <p>Both lists are sorted by their highest bits. One is cut, by ever longer prefixes, into runs that fit a {@link
 * Block}. A run need meet only those words of the other list whose prefix shares no bit with its own, so each bit of
 * prefix saves about a quarter of the pairs.
 */
final class DisjointPairs {

    /** Below this many pairs, trying each is cheaper than loading a block. */
    private static final int FEW = 1500;

    /** So many bits after a block's prefix are used to tell how much of the block a word can skip. */
    private static final int LOOK_AHEAD = 2;

    private final Block block = new Block();

    /** Returns how many bits to sort by, for lists of about so many words of some width. */
    static int keyBits(int words, int width) {
        int halvingsToFit = Integer.SIZE - Integer.numberOfLeadingZeros(words / Block.CAPACITY);
        return Math.min(width, Math.max(halvingsToFit + 1 + LOOK_AHEAD, width - Block.WIDTH));
    }

    /** Takes two lists that are sorted alike. The longer is cut up, unless the shorter fits a block whole. */
    long count(Buckets one, Buckets other, Search search) {
        Buckets shorter = one.size <= other.size ? one : other;
        Buckets longer = one.size <= other.size ? other : one;
        return shorter.size <= Block.CAPACITY
                ? count(shorter, 0, 0, longer, search)
                : count(longer, 0, 0, shorter, search);
    }

    /** Counts the pairs whose word from {@code cut} has a prefix of some length. */
    private long count(Buckets cut, int prefix, int length, Buckets probes, Search search) {
        int from = cut.before(prefix, length);
        int to = cut.before(prefix + 1, length);
        if ((long) (to - from) * probes.size < FEW) {
            return oneByOne(cut.words, from, to, probes);
        }
        if (length < cut.keyBits && (to - from > Block.CAPACITY || cut.width - length > Block.WIDTH)) {
            return count(cut, 2 * prefix, length + 1, probes, search)
                    + count(cut, 2 * prefix + 1, length + 1, probes, search);
        }
        if (probes.size > 1 << 15) {
            search.poll();
        }
        long count = 0;
        for (int first = from; first < to; first += Block.CAPACITY) { // once, unless the key is too short to cut more
            count += match(cut, prefix, length, first, Math.min(Block.CAPACITY, to - first), probes);
        }
        return count;
    }

    /** Loads a block with words of one prefix, and probes it with each bucket whose key leaves that prefix free. */
    private long match(Buckets cut, int prefix, int length, int first, int size, Buckets probes) {
        block.load(cut.words, first, size, cut.width - length);
        int ahead = Math.min(LOOK_AHEAD, cut.keyBits - length);
        int keyBits = length + ahead;
        int free = ~(prefix << ahead) & ((1 << keyBits) - 1);
        long count = 0;
        int key = 0;
        do {
            int last = prefix << ahead | (~key & ((1 << ahead) - 1)); // the block's greatest key that can fit this one
            int reach = Math.min(size, cut.before(last + 1, keyBits) - first);
            if (reach > 0) {
                count += block.countDisjoint(
                        probes.words, probes.before(key, keyBits), probes.before(key + 1, keyBits), reach);
            }
            key = (key - free) & free; // the next subset
        } while (key != 0);
        return count;
    }

    private static long oneByOne(long[] words, int from, int to, Buckets probes) {
        long count = 0;
        for (int i = from; i < to; i++) {
            for (int j = 0; j < probes.size; j++) {
                count += Words.disjoint(words[i], probes.words[j]);
            }
        }
        return count;
    }
}
