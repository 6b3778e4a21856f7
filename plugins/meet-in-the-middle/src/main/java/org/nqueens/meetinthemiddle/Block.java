package org.nqueens.meetinthemiddle;

import java.util.stream.Stream;

/**
 * Up to 512 words, arranged so that another word meets 64 of them in one step.
 *
 * <p>The bits are cut into four chunks. For each value of each chunk, a table has the subset of the block that shares
 * no bit with that value. Four look-ups, ANDed, leave the words that share no bit with the whole of another word.
 */
final class Block {

    static final int CAPACITY = 512;
    static final int WIDTH = BitMatrix.SLICES;

    /** One bit for each word of the block, in eight lanes. Fields, unlike an array, need no bounds checks. */
    private static final class Subset {
        long l0;
        long l1;
        long l2;
        long l3;
        long l4;
        long l5;
        long l6;
        long l7;

        /** Becomes the words of {@code all} that lack a bit. */
        void setWithout(Subset all, long[][] slices, int bit) {
            l0 = all.l0 & ~slices[0][bit];
            l1 = all.l1 & ~slices[1][bit];
            l2 = all.l2 & ~slices[2][bit];
            l3 = all.l3 & ~slices[3][bit];
            l4 = all.l4 & ~slices[4][bit];
            l5 = all.l5 & ~slices[5][bit];
            l6 = all.l6 & ~slices[6][bit];
            l7 = all.l7 & ~slices[7][bit];
        }

        void setIntersection(Subset a, Subset b, int size) {
            l0 = a.l0 & b.l0;
            l1 = a.l1 & b.l1;
            if (size > 128) {
                l2 = a.l2 & b.l2;
                l3 = a.l3 & b.l3;
            }
            if (size > 256) {
                l4 = a.l4 & b.l4;
                l5 = a.l5 & b.l5;
            }
            if (size > 384) {
                l6 = a.l6 & b.l6;
                l7 = a.l7 & b.l7;
            }
        }

        void setFirst(int size) {
            l0 = lane(size, 0);
            l1 = lane(size, 1);
            l2 = lane(size, 2);
            l3 = lane(size, 3);
            l4 = lane(size, 4);
            l5 = lane(size, 5);
            l6 = lane(size, 6);
            l7 = lane(size, 7);
        }

        private static long lane(int size, int lane) {
            return BitMatrix.lowest(Math.max(0, size - Long.SIZE * lane));
        }
    }

    // Chunks of 8, 7, 7 and the remaining bits. Low bits are seldom set, so little of the first table is ever read.
    private final Subset[] first = table(8);
    private final Subset[] second = table(7);
    private final Subset[] third = table(7);
    private final Subset[] fourth = table(WIDTH - 22);
    private final long[][] slices = new long[CAPACITY / Long.SIZE][BitMatrix.SLICES];
    private int size;
    private int lastBits;

    private static Subset[] table(int bits) {
        return Stream.generate(Subset::new).limit(1L << bits).toArray(Subset[]::new);
    }

    /** Takes up to {@link #CAPACITY} words. Only their lowest {@code bits}, at most {@link #WIDTH}, need comparing. */
    void load(long[] words, int from, int size, int bits) {
        this.size = size;
        lastBits = Math.max(0, bits - 22);
        for (int done = 0; done < size; done += Long.SIZE) {
            BitMatrix.transpose(words, from + done, size - done, slices[done / Long.SIZE]);
        }
        tabulate(first, 0, 8);
        tabulate(second, 8, 7);
        tabulate(third, 15, 7);
        tabulate(fourth, 22, lastBits);
    }

    /** Fills a chunk's table. Each entry is a smaller one, less the words that have one more bit. */
    private void tabulate(Subset[] table, int firstBit, int bits) {
        table[0].setFirst(size);
        for (int bit = 0; bit < bits; bit++) {
            Subset single = table[1 << bit];
            single.setWithout(table[0], slices, firstBit + bit);
            for (int value = 1; value < 1 << bit; value++) {
                table[(1 << bit) + value].setIntersection(single, table[value], size);
            }
        }
    }

    /**
     * Counts the pairs of a word of the block and one of these that share no bit, given that no such pair lies beyond the
     * block's first {@code reach} words. This is the innermost loop of a count.
     */
    long countDisjoint(long[] words, int from, int to, int reach) {
        int lastMask = (1 << lastBits) - 1;
        long count = 0;
        for (int i = from; i < to; i++) {
            int word = (int) words[i];
            Subset a = first[word & 0xFF];
            Subset b = second[word >>> 8 & 0x7F];
            Subset c = third[word >>> 15 & 0x7F];
            Subset d = fourth[word >>> 22 & lastMask];
            int sum = Long.bitCount(a.l0 & b.l0 & c.l0 & d.l0) + Long.bitCount(a.l1 & b.l1 & c.l1 & d.l1);
            if (reach > 128) {
                sum += Long.bitCount(a.l2 & b.l2 & c.l2 & d.l2) + Long.bitCount(a.l3 & b.l3 & c.l3 & d.l3);
                if (reach > 256) {
                    sum += Long.bitCount(a.l4 & b.l4 & c.l4 & d.l4) + Long.bitCount(a.l5 & b.l5 & c.l5 & d.l5);
                    if (reach > 384) {
                        sum += Long.bitCount(a.l6 & b.l6 & c.l6 & d.l6) + Long.bitCount(a.l7 & b.l7 & c.l7 & d.l7);
                    }
                }
            }
            count += sum;
        }
        return count;
    }
}
