package org.nqueens.api;

/**
 * A square of the board. Squares sort in reading order.
 *
 * @param row zero-based, from the top
 * @param column zero-based, from the left
 */
public record Square(int row, int column) implements Comparable<Square> {

    /**
     * Tells whether a queen here would attack a queen on another square.
     *
     * @param other the other square
     * @return true if the squares differ and share a row, a column or a diagonal
     */
    public boolean attacks(Square other) {
        int rows = Math.abs(row - other.row);
        int columns = Math.abs(column - other.column);
        return rows + columns > 0 && (rows == 0 || columns == 0 || rows == columns);
    }

    @Override
    public int compareTo(Square other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    /** Returns {@code (row,column)}. */
    @Override
    public String toString() {
        return "(" + row + "," + column + ")";
    }
}
