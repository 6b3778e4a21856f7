package org.nqueens.minconflicts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Square;

/** A queen in every row, each on a square that the puzzle allows, but perhaps attacking each other. */
final class Queens {

    private static final int RANDOM_TRIES = 200;
    private static final int NONE = -1;

    private final Puzzle puzzle;
    private final Search search;
    private final int n;
    private final int[] queens; // the column of each row's queen
    private final byte[] columns; // the number of queens on each line; bytes, so that more of them fit the cache
    private final byte[] rising;
    private final byte[] falling;
    private final List<Integer> suspects = new ArrayList<>(); // rows; every attacked queen is among them
    private int placed;

    /** Starts greedily: each row takes a random safe square in an unused column, if it can find one. */
    Queens(Puzzle puzzle, Search search) {
        this.puzzle = puzzle;
        this.search = search;
        n = puzzle.size();
        queens = new int[n];
        Arrays.fill(queens, NONE);
        columns = new byte[n];
        rising = new byte[2 * n];
        falling = new byte[2 * n];
        for (Square queen : puzzle.fixedQueens()) {
            if (!puzzle.allows(queen.row(), queen.column())) {
                throw search.giveUp();
            }
            put(queen.row(), queen.column());
        }
        int[] unused = new int[n];
        int unusedCount = 0;
        for (int column = 0; column < n; column++) {
            if (columns[column] == 0) {
                unused[unusedCount++] = column;
            }
        }
        for (int row = 0; row < n; row++) {
            for (int tries = 0; queens[row] == NONE && tries < RANDOM_TRIES; tries++) {
                int pick = search.random().nextInt(unusedCount);
                if (attackers(row, unused[pick]) == 0 && puzzle.allows(row, unused[pick])) {
                    put(row, unused[pick]);
                    unused[pick] = unused[--unusedCount];
                }
            }
            if (queens[row] == NONE) {
                putOnLeastAttacked(row);
            }
        }
    }

    boolean hasConflict() {
        suspects.removeIf(row -> attackers(row, queens[row]) == 3); // she is on her own three lines
        return !suspects.isEmpty();
    }

    /** Moves a random attacked queen. {@link #hasConflict} has just said that there is one. */
    void repairOne() {
        int row = suspects.get(search.random().nextInt(suspects.size()));
        mark(row, queens[row], -1);
        putOnLeastAttacked(row);
    }

    Board board() {
        return Board.of(queens);
    }

    private void putOnLeastAttacked(int row) {
        int column = leastAttacked(row);
        put(row, column);
        for (int other = 0; other < n; other++) {
            int apart = Math.abs(queens[other] - column);
            if ((apart == 0 || apart == Math.abs(other - row)) && queens[other] != NONE && !suspects.contains(other)) {
                suspects.add(other);
            }
        }
    }

    /** Looks for a square with no attacker, then with one, and so on. A random place to start breaks ties. */
    private int leastAttacked(int row) {
        int start = search.random().nextInt(n);
        for (int most = 0; most < Byte.MAX_VALUE; most++) {
            search.poll();
            for (int i = start; i < start + n; i++) {
                int column = i < n ? i : i - n;
                if (columns[column] <= most && attackers(row, column) <= most && puzzle.allows(row, column)) {
                    return column;
                }
            }
        }
        throw search.giveUp(); // the row has no square, or only hopeless ones
    }

    private void put(int row, int column) {
        int before = queens[row];
        queens[row] = column;
        mark(row, column, 1);
        if (before == NONE) {
            search.placed(placed++, row, column); // the first of a new start lifts the queens of the last
            search.because(
                    () -> "To start, row " + row + " takes a square with the fewest conflicts: "
                            + conflicts(row, column) + ".",
                    conflictsIn(row));
        } else if (before != column) {
            search.moved(row, column);
            search.because(
                    () -> "She was attacked, and takes a square of her row with the fewest conflicts: "
                            + conflicts(row, column) + ".",
                    conflictsIn(row));
        }
    }

    /** Counts the queens of other rows that attack a square. */
    private int conflicts(int row, int column) {
        return attackers(row, column) - (queens[row] == column ? 3 : 0);
    }

    private BiFunction<Integer, Integer, Object> conflictsIn(int chosen) {
        return (row, column) -> row == chosen && puzzle.allows(row, column) ? conflicts(row, column) : "";
    }

    private void mark(int row, int column, int change) {
        columns[column] = (byte) (columns[column] + change);
        rising[row + column] = (byte) (rising[row + column] + change);
        falling[row - column + n] = (byte) (falling[row - column + n] + change);
    }

    private int attackers(int row, int column) {
        return columns[column] + rising[row + column] + falling[row - column + n];
    }
}
