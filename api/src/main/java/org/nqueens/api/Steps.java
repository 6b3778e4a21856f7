package org.nqueens.api;

import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Hears the steps of a search. An algorithm reports them to its {@link Search}; a caller can listen in with
 * {@link Run#observe}. Each method does nothing by default.
 */
public interface Steps {

    /**
     * A queen goes down, in a search that fills the rows in order. The queens from this row on are lifted first. An
     * observer that overrides only this form hears every placement through it.
     *
     * @param row the queen's row
     * @param column the queen's column
     */
    default void placed(int row, int column) {}

    /**
     * A queen goes down, in a search that chooses its own order. Those placed at this depth or deeper are lifted first. An
     * observer that overrides this form hears every placement through it.
     *
     * @param depth how many queens stay on the board
     * @param row the queen's row
     * @param column the queen's column
     */
    default void placed(int depth, int row, int column) {
        placed(row, column);
    }

    /**
     * A square was tested and cannot take a queen. Reporting this is optional.
     *
     * @param row the square's row
     * @param column the square's column
     */
    default void rejected(int row, int column) {}

    /**
     * Consistency checks were made. One check tests whether queens on two squares would attack each other. Reporting
     * this is optional.
     *
     * @param checks how many
     */
    default void checked(int checks) {}

    /**
     * Local search puts a row's queen in a column, and lifts no other queen.
     *
     * @param row the queen's row
     * @param column its new column
     */
    default void moved(int row, int column) {}

    /**
     * Local search turns to another whole board in one step. Unless this is overridden, it is heard as a move for each
     * queen that differs.
     *
     * @param before the column of each row's queen on the last board
     * @param after the same for the new one
     */
    default void replaced(int[] before, int[] after) {
        for (int row = 0; row < after.length; row++) {
            if (before[row] != after[row]) {
                moved(row, after[row]);
            }
        }
    }

    /**
     * Explains the step that was reported last. A further sentence is added to the first, so it can say what follows from
     * the step, or why the search ends there.
     *
     * @param sentence asked at once, and only if somebody wants it
     */
    default void because(Supplier<String> sentence) {}

    /**
     * Explains the step that was reported last, and marks the squares of the board that it leads to.
     *
     * @param sentence asked at once, and only if somebody wants it
     * @param marks takes a row and a column, and gives a number, a short text, or "" for nothing; asked in the same way
     */
    default void because(Supplier<String> sentence, BiFunction<Integer, Integer, ?> marks) {
        because(sentence);
    }
}
