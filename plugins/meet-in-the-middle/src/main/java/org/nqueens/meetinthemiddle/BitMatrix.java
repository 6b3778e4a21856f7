package org.nqueens.meetinthemiddle;

/** Turns words on their side. */
final class BitMatrix {

    static final int SLICES = 32;

    private BitMatrix() {}

    /**
     * Transposes the low 32 bits of up to 64 words: bit i of {@code slices[b]} becomes bit b of the i-th word. This is
     * the recursive block swap of Hacker's Delight, section 7-3, on two 32 x 32 matrices at once.
     */
    static void transpose(long[] words, int from, int count, long[] slices) {
        for (int i = 0; i < SLICES; i++) {
            long low = i < count ? words[from + i] & 0xFFFF_FFFFL : 0;
            long high = i + SLICES < count ? words[from + i + SLICES] << SLICES : 0;
            slices[i] = low | high;
        }
        swapCorners(slices, 16, 0x0000_FFFF_0000_FFFFL);
        swapCorners(slices, 8, 0x00FF_00FF_00FF_00FFL);
        swapCorners(slices, 4, 0x0F0F_0F0F_0F0F_0F0FL);
        swapCorners(slices, 2, 0x3333_3333_3333_3333L);
        swapCorners(slices, 1, 0x5555_5555_5555_5555L);
    }

    /** In each square of twice this side, swaps the two corners that are off the diagonal. */
    private static void swapCorners(long[] matrix, int side, long mask) {
        for (int pair = 0; pair < SLICES / 2; pair++) {
            int row = pair + (pair & -side);
            long difference = ((matrix[row] >>> side) ^ matrix[row + side]) & mask;
            matrix[row] ^= difference << side;
            matrix[row + side] ^= difference;
        }
    }

    /** Returns a word whose lowest {@code count} bits are set, or all of them if {@code count} is more than 64. */
    static long lowest(int count) {
        return count >= Long.SIZE ? -1 : (1L << count) - 1;
    }
}
