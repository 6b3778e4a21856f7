package org.nqueens.meetinthemiddle;

import java.util.Arrays;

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
                l4 = a.l4 & b.l4;
                l5 = a.l5 & b.l5;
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

    private final Subset[][] tables = new Subset[4][256];
    private final long[][] slices = new long[CAPACITY / Long.SIZE][WIDTH];
    private int size;
    private int shift;
    private int chunkBits;

    Block() {
        for (Subset[] table : tables) {
            Arrays.setAll(table, value -> new Subset());
        }
    }

    /** Takes up to {@link #CAPACITY} words, of which up to {@link #WIDTH} bits from {@code shift} on are the last. */
    void load(DisjointPairs.Range range, int shift, int bits) {
        this.size = range.size();
        this.shift = shift;
        this.chunkBits = (bits + 3) / 4;
        for (int done = 0; done < size; done += Long.SIZE) {
            BitMatrix.transpose(range.words(), range.from() + done, size - done, shift, slices[done / Long.SIZE]);
        }
        for (int chunk = 0; chunk < tables.length; chunk++) {
            tabulate(tables[chunk], chunk * chunkBits, Math.min(chunkBits, bits - chunk * chunkBits));
        }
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

    /** Counts the pairs of a word of the block and one of these that share no bit. Most of a count is spent here. */
    long countDisjoint(DisjointPairs.Range range) {
        long[] words = range.words();
        int mask = (1 << chunkBits) - 1;
        long count = 0;
        for (int i = range.from(); i < range.to(); i++) {
            int word = (int) (words[i] >>> shift);
            Subset a = tables[0][word & mask];
            word >>>= chunkBits;
            Subset b = tables[1][word & mask];
            word >>>= chunkBits;
            Subset c = tables[2][word & mask];
            Subset d = tables[3][word >>> chunkBits];
            int sum = Long.bitCount(a.l0 & b.l0 & c.l0 & d.l0) + Long.bitCount(a.l1 & b.l1 & c.l1 & d.l1);
            if (size > 128) {
                sum += Long.bitCount(a.l2 & b.l2 & c.l2 & d.l2) + Long.bitCount(a.l3 & b.l3 & c.l3 & d.l3);
                if (size > 256) {
                    sum += Long.bitCount(a.l4 & b.l4 & c.l4 & d.l4) + Long.bitCount(a.l5 & b.l5 & c.l5 & d.l5);
                    if (size > 384) {
                        sum += Long.bitCount(a.l6 & b.l6 & c.l6 & d.l6) + Long.bitCount(a.l7 & b.l7 & c.l7 & d.l7);
                    }
                }
            }
            count += sum;
        }
        return count;
    }
}
