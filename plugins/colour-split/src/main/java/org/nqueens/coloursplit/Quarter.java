package org.nqueens.coloursplit;

/**
 * The squares where the even or the odd rows cross the even or the odd columns. Two quarters are white, and two black.
 *
 * <p>A quarter numbers its own rows and columns from 0, and a set of them is an int with a bit for each. It numbers
 * diagonals as the other quarter of its colour does, since diagonals are all that the two share.
 *
 * @param size of the whole board
 */
record Quarter(int size, int rowParity, int columnParity) {
    static final int EVEN = 0;
    static final int ODD = 1;

    /** Returns how many rows, or columns, of a board have this parity. */
    static int lines(int size, int parity) {
        return (size + 1 - parity) / 2;
    }

    int width() {
        return lines(size, columnParity);
    }

    /** Returns the rows that a quarter fills, given those of its parity whose queens stand on white. */
    int rows(int whiteRows) {
        return isWhite() ? whiteRows : whiteRows ^ ((1 << lines(size, rowParity)) - 1);
    }

    /** Returns the columns that a quarter fills, given those of its parity whose queens stand on white. */
    int columns(int whiteColumns) {
        return isWhite() ? whiteColumns : whiteColumns ^ ((1 << width()) - 1);
    }

    private boolean isWhite() {
        return rowParity == columnParity;
    }

    /** Returns how many numbers the diagonals of one colour take. The nearer the centre, the higher the number. */
    int diagonals() {
        return 2 * size + 2;
    }

    int risingDiagonal(int row, int column) {
        return diagonals() - 1 - 2 * fromCentre(row + column + (rowParity + columnParity) / 2);
    }

    int fallingDiagonal(int row, int column) {
        return diagonals() - 2 - 2 * fromCentre(row - column + (rowParity - columnParity + size - 1) / 2);
    }

    /** Renumbers parallel diagonals from the middle one outwards, taking each side in turn. */
    private int fromCentre(int diagonal) {
        int offset = diagonal - (size - 1) / 2;
        return offset > 0 ? 2 * offset - 1 : -2 * offset;
    }
}
