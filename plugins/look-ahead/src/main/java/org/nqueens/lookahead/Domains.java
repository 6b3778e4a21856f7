package org.nqueens.lookahead;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Steps;

/** The columns that each row can still take, at one node of the search. */
final class Domains {

    private final BitSet[] columns; // by row; a row that has its queen has that one column
    private final int[] unassigned; // the rows that have none, from the top down
    private final int[][]
            lostSupportIn; // by square: the row that last removed it; for a trace, and shared by all nodes

    /** Starts with the squares that the puzzle allows. */
    Domains(Puzzle puzzle) {
        int n = puzzle.size();
        columns = new BitSet[n];
        unassigned = IntStream.range(0, n).toArray();
        lostSupportIn = new int[n][n];
        for (int row = 0; row < n; row++) {
            columns[row] = new BitSet(n);
            for (int column = 0; column < n; column++) {
                columns[row].set(column, puzzle.allows(row, column));
            }
        }
    }

    private Domains(BitSet[] columns, int[] unassigned, int[][] lostSupportIn) {
        this.columns = columns;
        this.unassigned = unassigned;
        this.lostSupportIn = lostSupportIn;
    }

    /** Returns a copy in which a row has its queen, so that backtracking has nothing to undo. */
    Domains assign(int row, int column) {
        BitSet[] copy = columns.clone();
        int[] rest = new int[unassigned.length - 1];
        int kept = 0;
        for (int other : unassigned) {
            if (other != row) {
                copy[other] = (BitSet) columns[other].clone();
                rest[kept++] = other;
            }
        }
        copy[row] = new BitSet();
        copy[row].set(column);
        return new Domains(copy, rest, lostSupportIn);
    }

    /** Removes each value of {@code row} that has no support in {@code other}, and tells whether there was one. */
    boolean revise(Steps steps, int row, int other) {
        BitSet domain = columns[row];
        boolean revised = false;
        for (int column = domain.nextSetBit(0); column >= 0; column = domain.nextSetBit(column + 1)) {
            if (!hasSupport(steps, row, column, other)) {
                domain.clear(column);
                lostSupportIn[row][column] = other;
                revised = true;
            }
        }
        return revised;
    }

    private boolean hasSupport(Steps steps, int row, int column, int other) {
        BitSet domain = columns[other];
        for (int support = domain.nextSetBit(0); support >= 0; support = domain.nextSetBit(support + 1)) {
            if (isConsistent(steps, row, column, other, support)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isConsistent(Steps steps, int row, int column, int otherRow, int otherColumn) {
        steps.checked(1);
        return column != otherColumn && Math.abs(column - otherColumn) != Math.abs(row - otherRow);
    }

    /** Returns the unassigned row with the fewest values, and of those the upper one. */
    int smallest() {
        int smallest = unassigned[0];
        for (int row : unassigned) {
            smallest = size(row) < size(smallest) ? row : smallest;
        }
        return smallest;
    }

    /** Returns a row's values by how many others they rule out, and of equals the left one first. */
    int[] leastConstrainingFirst(Steps steps, int row) {
        int[] ruledOut = new int[columns.length];
        columns[row].stream().forEach(column -> ruledOut[column] = ruledOut(steps, row, column));
        return columns[row].stream()
                .boxed()
                .sorted(Comparator.comparingInt(column -> ruledOut[column]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Counts the values of the other unassigned rows that a queen would attack. */
    int ruledOut(Steps steps, int row, int column) {
        int attacked = 0;
        for (int other : unassigned) {
            if (other != row) {
                for (int value : of(other)) {
                    attacked += isConsistent(steps, row, column, other, value) ? 0 : 1;
                }
            }
        }
        return attacked;
    }

    /** Returns a row's values, from the left. */
    int[] of(int row) {
        int[] values = new int[size(row)];
        for (int i = 0; i < values.length; i++) {
            values[i] = columns[row].nextSetBit(i == 0 ? 0 : values[i - 1] + 1);
        }
        return values;
    }

    int size(int row) {
        return columns[row].cardinality();
    }

    boolean contains(int row, int column) {
        return columns[row].get(column);
    }

    int[] unassigned() {
        return unassigned;
    }

    boolean isAssigned(int row) {
        return Arrays.binarySearch(unassigned, row) < 0;
    }

    /** Returns the row in which a value that was just removed had no support. */
    int lostSupportIn(int row, int column) {
        return lostSupportIn[row][column];
    }
}
