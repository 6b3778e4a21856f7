package org.nqueens.meetinthemiddle;

import org.nqueens.api.Search;

/**
 * Counts the pairs of words, one from each of two lists, that share no bit.
 *
 * <p>Sort both lists by their lowest bit. Of the four combinations, the one where both have the bit needs no look: about
 * a quarter of the pairs are gone. The other three make two smaller problems, which are divided by the next bit, and so
 * on until one list fits a {@link Block}.
 */
final class DisjointPairs {

    /** Below this many pairs, trying each is cheaper than loading a block. */
    private static final int FEW = 1500;

    private final Block block = new Block();

    /** The words of an array from {@code from} up to {@code to}. */
    @SuppressWarnings("ArrayRecordComponent") // a view, never compared
    record Range(long[] words, int from, int to) {

        int size() {
            return to - from;
        }

        Range after(Range front) {
            return new Range(words, front.to, to);
        }
    }

    /** Counts the pairs among words of {@code width} bits, reordering both lists. */
    long count(Words one, Words other, int width, Search search) {
        return count(new Range(one.array, 0, one.size), new Range(other.array, 0, other.size), 0, width, search);
    }

    /** Counts the pairs, given that none collides below {@code bit}. */
    private long count(Range one, Range other, int bit, int width, Search search) {
        Range shorter = one.size() <= other.size() ? one : other;
        Range longer = one.size() <= other.size() ? other : one;
        long pairs = (long) shorter.size() * longer.size();
        if (bit == width) {
            return pairs;
        }
        if (pairs < FEW) {
            return oneByOne(shorter, longer);
        }
        boolean fits = shorter.size() <= Block.CAPACITY;
        if (fits && width - bit <= Block.WIDTH) {
            block.load(shorter, bit, width - bit);
            return block.countDisjoint(longer);
        }
        if (longer.size() > 1 << 14) {
            search.poll();
        }
        Range divided = fits ? longer : shorter; // once the shorter list fits, only the width has yet to shrink
        Range whole = fits ? shorter : longer;
        Range without = gatherWithout(divided, bit);
        long count = count(divided.after(without), gatherWithout(whole, bit), bit + 1, width, search);
        return count + count(without, whole, bit + 1, width, search);
    }

    /** Moves the words that lack a bit to the front, and returns them. A mask of 64 at a time saves a branch on each. */
    private static Range gatherWithout(Range range, int bit) {
        long[] words = range.words;
        int front = range.from;
        for (int first = range.from; first < range.to; first += Long.SIZE) {
            int count = Math.min(Long.SIZE, range.to - first);
            long with = 0;
            for (int i = first + count - 1; i >= first; i--) {
                with = 2 * with + (words[i] >>> bit & 1);
            }
            for (long rest = ~with & BitMatrix.lowest(count); rest != 0; rest &= rest - 1) {
                int i = first + Long.numberOfTrailingZeros(rest);
                long word = words[i];
                words[i] = words[front];
                words[front++] = word;
            }
        }
        return new Range(words, range.from, front);
    }

    private static long oneByOne(Range shorter, Range longer) {
        long count = 0;
        for (int i = shorter.from; i < shorter.to; i++) {
            for (int j = longer.from; j < longer.to; j++) {
                count += Words.disjoint(shorter.words[i], longer.words[j]);
            }
        }
        return count;
    }
}
