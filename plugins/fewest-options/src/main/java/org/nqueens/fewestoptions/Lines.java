package org.nqueens.fewestoptions;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that still need a queen at one depth of the search, or equally the columns, each with its open squares as
 * bits. A line is known by its position on the board, and a square by the position of the line that crosses there.
 */
final class Lines {

    interface Allowed {
        boolean test(int line, int square);
    }

    private final String name; // "row" or "column"
    private final int size;
    private final int[] squareOfBit;
    private final long[][] bitOfSquare; // [word][size + square]; 0 off the board, so that diagonals need no tests
    private final int[] deadEnds; // by position, over the whole search

    private final int[] positions;
    private final long[][] open; // [word][line]
    private final int[] options; // of each line
    private int tightest; // the index of the line to branch on
    private @Nullable Lines next; // for the next depth; reused by each placement at this one

    private Lines(String name, int size, int[] squareOfBit, long[][] bitOfSquare, int[] deadEnds, int count) {
        this.name = name;
        this.size = size;
        this.squareOfBit = squareOfBit;
        this.bitOfSquare = bitOfSquare;
        this.deadEnds = deadEnds;
        positions = new int[count];
        open = new long[bitOfSquare.length][count];
        options = new int[count];
    }

    /** Starts with the given lines. Their squares will be tried in the given order. */
    static Lines of(String name, int size, int[] positions, int[] squares, Allowed allowed) {
        long[][] bitOfSquare = new long[(squares.length + Long.SIZE - 1) / Long.SIZE][3 * size];
        Lines lines = new Lines(name, size, squares, bitOfSquare, new int[size], positions.length);
        System.arraycopy(positions, 0, lines.positions, 0, positions.length);
        for (int bit = 0; bit < squares.length; bit++) {
            bitOfSquare[bit / Long.SIZE][size + squares[bit]] = 1L << bit;
            for (int i = 0; i < positions.length; i++) {
                if (allowed.test(positions[i], squares[bit])) {
                    lines.open[bit / Long.SIZE][i] |= 1L << bit;
                    lines.options[i]++;
                }
            }
        }
        lines.chooseTightest();
        return lines;
    }

    boolean isEmpty() {
        return positions.length == 0;
    }

    int tightest() {
        return positions[tightest];
    }

    /** Returns a score of the tightest line; lower is tighter. */
    long tightness() {
        return tightness(tightest);
    }

    private long tightness(int i) {
        return ((long) options[i] << 30) - deadEnds[positions[i]];
    }

    /** Removes the tightest line's next open square, and returns it; -1 when there are no more. */
    int takeOption() {
        for (int word = 0; word < open.length; word++) {
            long bits = open[word][tightest];
            if (bits != 0) {
                open[word][tightest] = bits & (bits - 1);
                return squareOfBit[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        return -1;
    }

    /** Returns the lines that are left once a queen is on a square of one. */
    Lines after(int line, int square) {
        if (next == null) {
            next = new Lines(name, size, squareOfBit, bitOfSquare, deadEnds, positions.length - 1);
        }
        for (int word = 0; word < open.length; word++) {
            long[] bit = bitOfSquare[word];
            int straight = size + square;
            int kept = 0;
            for (int i = 0; i < positions.length; i++) {
                int apart = positions[i] - line;
                if (apart != 0) {
                    long bits = open[word][i] & ~(bit[straight] | bit[straight - apart] | bit[straight + apart]);
                    next.open[word][kept] = bits;
                    next.options[kept] = Long.bitCount(bits) + (word == 0 ? 0 : next.options[kept]);
                    next.positions[kept++] = positions[i];
                }
            }
        }
        next.chooseTightest();
        if (next.isDeadEnd()) {
            deadEnds[next.tightest()] = Math.min(deadEnds[next.tightest()] + 1, (1 << 30) - 1);
        }
        return next;
    }

    /** Tells whether one of the lines has no room. */
    boolean isDeadEnd() {
        return !isEmpty() && options[tightest] == 0;
    }

    String whyTightest() {
        return "Of all lines, " + name + " " + tightest() + " had the fewest open squares: " + options[tightest] + ".";
    }

    String whyDeadEnd() {
        return "That leaves " + name + " " + tightest() + " with no open square, so this is a dead end.";
    }

    /** Crosses out the closed squares of the lines. */
    String mark(int line, int square) {
        for (int i = 0; i < positions.length; i++) {
            if (positions[i] == line) {
                int index = i;
                return IntStream.range(0, open.length)
                                .anyMatch(word -> (open[word][index] & bitOfSquare[word][size + square]) != 0)
                        ? ""
                        : "x";
            }
        }
        return "";
    }

    private void chooseTightest() {
        long best = Long.MAX_VALUE;
        for (int i = 0; i < positions.length; i++) {
            best = Math.min(best, tightness(i) << 16 | i);
        }
        tightest = (int) best & 0xFFFF;
    }
}
