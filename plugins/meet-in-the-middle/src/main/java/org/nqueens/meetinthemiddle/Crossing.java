package org.nqueens.meetinthemiddle;

import java.util.Arrays;

/**
 * Rewrites tops and bottoms so that each bit means the same diagonal in both. Only the diagonals that both halves can
 * use are kept, and those where they are likeliest to collide get the lowest bits, which {@link DisjointPairs} divides
 * by first.
 */
final class Crossing {

    private static final int PIECES = 3; // look-ups for each direction's diagonals

    private final Diagonals diagonals;
    private final int crossing;
    private final int pieceBits;
    private final int[] ranking;
    private final long[] newBits; // of each crossing diagonal, in the order of a top's word; 0 if it is dropped
    private final long[][] tables;

    Crossing(Diagonals diagonals) {
        this.diagonals = diagonals;
        crossing = diagonals.crossing();
        pieceBits = (crossing + PIECES - 1) / PIECES;
        ranking = new int[2 * crossing];
        newBits = new long[2 * crossing];
        tables = new long[2 * PIECES][1 << pieceBits];
    }

    /** Orders the diagonals for one part, and returns how many are kept. */
    int rank(int topColumns, int bottomColumns, int middle) {

        for (int i = 0; i < crossing; i++) {
            ranking[i] = contest(i, topColumns, bottomColumns, middle) << 8 | i;
            ranking[crossing + i] =
                    contest(i, mirror(topColumns), mirror(bottomColumns), mirror(middle)) << 8 | (crossing + i);
        }
        Arrays.sort(ranking);
        int kept = 0;
        for (int i = ranking.length - 1; i >= 0; i--) {
            newBits[ranking[i] & 0xFF] = ranking[i] >> 8 == 0 ? 0 : 1L << kept++;
        }
        return kept;
    }

    /** Multiplies the squares that each half could use on a diagonal that runs down to the left. */
    private int contest(int diagonal, int topColumns, int bottomColumns, int middle) {
        int rows = diagonals.size() / 2;
        int odd = diagonals.size() % 2;
        int inTop = ((1 << rows) - 1) << (diagonal + 1 + odd);
        int inMiddle = 1 << (diagonal + 1);
        int inBottom = (int) (((1L << rows) - 1) << (diagonal + 1) >>> rows);
        return (middle & inMiddle) != 0
                ? 0
                : Integer.bitCount(topColumns & inTop) * Integer.bitCount(bottomColumns & inBottom);
    }

    private int mirror(int columns) {
        return Integer.reverse(columns) >>> (Integer.SIZE - diagonals.size());
    }

    void renumber(Half.Listing tops, Half.Listing bottoms) {
        tabulate(false);
        renumber(tops.below);
        renumber(tops.tied);
        tabulate(true);
        renumber(bottoms.below);
        renumber(bottoms.tied);
    }

    /** Tabulates the new bits for each value of each piece. Seen from the bottom, the diagonals come in reverse. */
    private void tabulate(boolean reversed) {
        for (int piece = 0; piece < tables.length; piece++) {
            long[] table = tables[piece];
            for (int bit = 0; bit < pieceBits; bit++) {
                int along = piece % PIECES * pieceBits + bit;
                int diagonal = piece / PIECES * crossing + along;
                long newBit = along < crossing ? newBits[reversed ? newBits.length - 1 - diagonal : diagonal] : 0;
                for (int value = 0; value < 1 << bit; value++) {
                    table[(1 << bit) + value] = table[value] | newBit;
                }
            }
        }
    }

    private void renumber(Words list) {
        int first = diagonals.firstCrossing();
        long[] words = list.array;
        for (int i = 0; i < list.size; i++) {
            words[i] =
                    lookUp(0, (int) words[i] >>> first) | lookUp(PIECES, (int) (words[i] >>> Integer.SIZE) >>> first);
        }
    }

    private long lookUp(int piece, int bits) {
        int mask = (1 << pieceBits) - 1;
        return tables[piece][bits & mask]
                | tables[piece + 1][bits >>> pieceBits & mask]
                | tables[piece + 2][bits >>> pieceBits >>> pieceBits & mask];
    }
}
