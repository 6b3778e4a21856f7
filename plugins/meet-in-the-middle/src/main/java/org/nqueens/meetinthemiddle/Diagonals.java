package org.nqueens.meetinthemiddle;

/**
 * Gives the diagonals of a half their bits in a word. Rows count from the half's own edge of the board, so the top and
 * the bottom are laid out alike.
 *
 * <p>The low 32 bits are the diagonals that run inwards to the left, and the high 32 those that run inwards to the
 * right. Those that leave the board within the outer strip matter to nobody else and have no bit. That is what lets
 * n = 25 fit, with the sign bit to spare.
 */
record Diagonals(int size) {

    /** Returns the number of rows in the strip at the edge; the rest of the half is the inner strip, of five rows or six. */
    int outerRows() {
        return Math.max(0, size / 2 - (size < 22 ? 5 : 6));
    }

    /** Returns the two diagonals through a square. */
    long through(int row, int column) {
        return bit(row + column) | bit(row + size - 1 - column) << Integer.SIZE;
    }

    private long bit(int diagonal) {
        return diagonal < outerRows() ? 0 : 1L << (diagonal - outerRows());
    }

    /** Returns how many diagonals of each direction touch both halves. */
    int crossing() {
        return Math.max(0, size - 1 - size % 2);
    }

    /** Returns the bit of the first diagonal that touches both halves. The other {@link #crossing} ones follow it. */
    int firstCrossing() {
        return size - size / 2 - outerRows();
    }
}
