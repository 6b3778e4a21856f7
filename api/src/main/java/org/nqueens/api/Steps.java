package org.nqueens.api;

/**
 * Hears the steps of a search. An algorithm reports them to its {@link Search}; a caller can listen in with
 * {@link Run#observe}. Each method does nothing by default.
 */
public interface Steps {

    /**
     * A queen goes down, in a search that fills the rows in order. The queens from this row on are lifted first.
     *
     * @param row the queen's row
     * @param column the queen's column
     */
    default void placed(int row, int column) {
        placed(row, row, column);
    }

    /**
     * A queen goes down, in a search that chooses its own order. Those placed at this depth or deeper are lifted first.
     *
     * @param depth how many queens stay on the board
     * @param row the queen's row
     * @param column the queen's column
     */
    default void placed(int depth, int row, int column) {}

    /**
     * A square was tested and cannot take a queen. Reporting this is optional.
     *
     * @param row the square's row
     * @param column the square's column
     */
    default void rejected(int row, int column) {}

    /**
     * Local search puts a row's queen in a column, and lifts no other queen.
     *
     * @param row the queen's row
     * @param column its new column
     */
    default void moved(int row, int column) {}
}
