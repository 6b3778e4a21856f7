package org.nqueens.api;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board with one queen in each row. It need not be a solution: its queens may attack each other.
 *
 * <p>Boards sort lexicographically, by the column of the first row's queen, then the second's, and so on.
 */
public final class Board implements Comparable<Board> {

    private final int[] columns; // columns[row] is on the board

    private Board(int[] columns) {
        this.columns = columns;
    }

    /**
     * Makes a board.
     *
     * @param columns the column of each row's queen; copied
     * @return a board with as many rows as there are values
     * @throws IllegalArgumentException if a column is off the board
     */
    public static Board of(int... columns) {
        int[] copy = columns.clone();
        for (int row = 0; row < copy.length; row++) {
            if (copy[row] < 0 || copy[row] >= copy.length) {
                throw new IllegalArgumentException("the queen of row " + row + " is in column " + copy[row]
                        + ", but columns run from 0 to " + (copy.length - 1));
            }
        }
        return new Board(copy);
    }

    /**
     * Returns the board size.
     *
     * @return the number of rows, of columns and of queens
     */
    public int size() {
        return columns.length;
    }

    /**
     * Locates a row's queen.
     *
     * @param row a row of the board
     * @return the column of its queen
     */
    public int column(int row) {
        return columns[row];
    }

    /**
     * Locates every queen.
     *
     * @return a new array with the column of each row's queen
     */
    public int[] columns() {
        return columns.clone();
    }

    /**
     * Draws the board, as in {@code [".Q..", "...Q", "Q...", "..Q."]}.
     *
     * @return an unmodifiable view that builds each row when asked for it
     */
    public List<String> rows() {
        return new AbstractList<>() {
            @Override
            public String get(int row) {
                return ".".repeat(columns[row]) + "Q" + ".".repeat(columns.length - 1 - columns[row]);
            }

            @Override
            public int size() {
                return columns.length;
            }
        };
    }

    /**
     * Turns or mirrors the board.
     *
     * @param symmetry the motion
     * @return the board that results
     * @throws IllegalStateException if that would put two queens in one row, which no solution can
     */
    public Board transform(Symmetry symmetry) {
        int[] moved = new int[size()];
        Arrays.fill(moved, -1);
        for (int row = 0; row < size(); row++) {
            Square queen = symmetry.apply(new Square(row, columns[row]), size());
            if (moved[queen.row()] >= 0) {
                throw new IllegalStateException("two queens share column " + columns[row]);
            }
            moved[queen.row()] = queen.column();
        }
        return new Board(moved);
    }

    /**
     * Picks one board to stand for all that differ from this one only by a symmetry.
     *
     * @return the least of this board's eight images
     * @throws IllegalStateException if two queens share a column
     */
    public Board canonical() {
        return Collections.min(Stream.of(Symmetry.values()).map(this::transform).toList());
    }

    @Override
    public int compareTo(Board other) {
        return Arrays.compare(columns, other.columns);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(columns, board.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    /** Returns the columns, as in {@code [1, 3, 0, 2]}. */
    @Override
    public String toString() {
        return Arrays.toString(columns);
    }
}
