package org.nqueens.meetinthemiddle;

import java.util.Arrays;

/**
 * Gives a bit to each diagonal that reaches the middle of the board. Those on which the two halves are likeliest to
 * collide get the higher bits, which {@link DisjointPairs} sorts by. Above those come the ones that a half has to itself.
 *
 * <p>A diagonal has a number: {@code row + column} if it rises, and {@code 2n + row + (n - 1 - column)} if it falls.
 */
final class Crossing {

    /** No diagonal has a bit above these. */
    static final int BITS = 50;

    private final int size;
    private final int[] ranking;
    private final long[] bits; // by number; 0 for a diagonal that stays in a corner
    private int contested;

    Crossing(int size) {
        this.size = size;
        ranking = new int[2 * Math.max(0, size - 1 + size % 2)];
        bits = new long[4 * size];
    }

    /** Orders the diagonals for one part. {@code middle} has a bit for the column of an odd board's middle queen. */
    void rank(int topColumns, int bottomColumns, int middle) {
        for (int i = 0; i < ranking.length / 2; i++) {
            int sum = size / 2 + i;
            ranking[2 * i] = contest(sum, topColumns, bottomColumns, middle) << 8 | sum;
            ranking[2 * i + 1] =
                    contest(sum, mirror(topColumns), mirror(bottomColumns), mirror(middle)) << 8 | (2 * size + sum);
        }
        Arrays.sort(ranking);
        int idle = 0;
        while (idle < ranking.length && ranking[idle] >> 8 == 0) {
            idle++;
        }
        contested = ranking.length - idle;
        for (int bit = 0; bit < ranking.length; bit++) {
            bits[ranking[(idle + bit) % ranking.length] & 0xFF] = 1L << bit;
        }
    }

    /** Multiplies the squares that each half could use on a rising diagonal. */
    private int contest(int sum, int topColumns, int bottomColumns, int middle) {
        long half = (1L << (size / 2)) - 1;
        long inTop = half << (sum + 1 - size / 2);
        long inBottom = half << sum >>> (size - 1);
        boolean taken = middle == 1 << (sum - size / 2);
        return taken ? 0 : Long.bitCount(topColumns & inTop) * Long.bitCount(bottomColumns & inBottom);
    }

    private int mirror(int columns) {
        return Integer.reverse(columns) >>> (Integer.SIZE - size);
    }

    /** Returns how many diagonals both halves could use. They have the lowest bits. */
    int contested() {
        return contested;
    }

    /** Returns the bits of a square's two diagonals. */
    long through(int row, int column) {
        return bits[row + column] | bits[3 * size - 1 + row - column];
    }

    /**
     * Returns a stand-in bit for a square's diagonal that stays in a corner, or 0 if it has none. The bit is that of the
     * parallel diagonal n - 1 further on, which no square of the same quarter is on.
     */
    long loan(int row, int column) {
        return loanFor(0, row + column) | loanFor(2 * size, row + size - 1 - column);
    }

    private long loanFor(int direction, int sum) {
        int step = ranking.length / 2;
        return bits[direction + sum] != 0 ? 0 : bits[direction + (sum < size / 2 ? sum + step : sum - step)];
    }
}
