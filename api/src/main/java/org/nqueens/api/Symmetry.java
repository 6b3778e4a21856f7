package org.nqueens.api;

/** The eight ways to turn or mirror a square board onto itself. */
public enum Symmetry {
    /** Leaves the board as it is. */
    IDENTITY,
    /** Turns the board a quarter turn clockwise. */
    QUARTER_TURN,
    /** Turns the board a half turn. */
    HALF_TURN,
    /** Turns the board three quarter turns clockwise. */
    THREE_QUARTER_TURN,
    /** Swaps left and right. */
    MIRROR,
    /** Swaps top and bottom. */
    FLIP,
    /** Swaps rows and columns. */
    TRANSPOSE,
    /** Reflects in the diagonal from the top right to the bottom left. */
    ANTI_TRANSPOSE;

    /**
     * Moves a square.
     *
     * @param square a square of the board
     * @param size the board size
     * @return where the square ends up
     */
    public Square apply(Square square, int size) {
        int row = square.row();
        int column = square.column();
        int last = size - 1;
        return switch (this) {
            case IDENTITY -> square;
            case QUARTER_TURN -> new Square(column, last - row);
            case HALF_TURN -> new Square(last - row, last - column);
            case THREE_QUARTER_TURN -> new Square(last - column, row);
            case MIRROR -> new Square(row, last - column);
            case FLIP -> new Square(last - row, column);
            case TRANSPOSE -> new Square(column, row);
            case ANTI_TRANSPOSE -> new Square(last - column, last - row);
        };
    }
}
