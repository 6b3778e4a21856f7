package org.nqueens.meetinthemiddle;

import java.util.Arrays;

/** Every way to put a queen in each of some columns of a half, grouped by the set of rows used. */
final class Quarter {

    private final int[] start; // the placements on a set of rows are those from start[set] up to start[set + 1]
    private Words placements = new Words();
    private Words spare = new Words();

    Quarter(int rows) {
        start = new int[(1 << rows) + 2];
    }

    /** Starts again, with the one placement of no queens. */
    void clear() {
        placements.size = 0;
        placements.add(0);
    }

    /** Adds a column. Each of its squares is a word with the bits of its diagonals, and above them that of its row. */
    void extend(Words squares) {
        spare.size = 0;
        for (int i = 0; i < squares.size; i++) {
            spare.addDisjoint(squares.array[i], placements.array, 0, placements.size);
        }
        swap();
    }

    /** Sorts the placements by their rows, and keeps only some of their bits. */
    void group(long kept) {
        long[] words = placements.array;
        Arrays.fill(start, 0);
        for (int i = 0; i < placements.size; i++) {
            start[rowsOf(words[i]) + 2]++;
        }
        for (int set = 1; set < start.length; set++) {
            start[set] += start[set - 1];
        }
        spare.size = 0;
        spare.reserve(placements.size);
        spare.size = placements.size;
        for (int i = 0; i < placements.size; i++) {
            spare.array[start[rowsOf(words[i]) + 1]++] = words[i] & kept;
        }
        swap();
    }

    private static int rowsOf(long word) {
        return (int) (word >>> Crossing.BITS);
    }

    private void swap() {
        Words old = placements;
        placements = spare;
        spare = old;
    }

    int countOn(int rows) {
        return start[rows + 1] - start[rows];
    }

    /** Lists the unions of a placement on these rows and one of another quarter on those, where they fit together. */
    void join(int rows, Quarter other, int otherRows, Words into) {
        if (countOn(rows) > other.countOn(otherRows)) { // the longer list goes in the inner loop
            other.join(otherRows, this, rows, into);
            return;
        }
        for (int i = start[rows]; i < start[rows + 1]; i++) {
            into.addDisjoint(
                    placements.array[i], other.placements.array, other.start[otherRows], other.start[otherRows + 1]);
        }
    }
}
