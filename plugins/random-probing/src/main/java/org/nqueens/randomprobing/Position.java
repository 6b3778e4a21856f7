package org.nqueens.randomprobing;

import java.util.ArrayList;
import java.util.List;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/** Some queens on a puzzle, and the squares that they leave open. Placing or removing one is O(n). */
final class Position {

    private final Puzzle puzzle;
    private final int size;
    private final boolean[] taken; // for the rows, and then for the columns
    private final int[] options; // the number of open squares, likewise
    private final boolean[] risingTaken; // by row + column
    private final boolean[] fallingTaken; // by row - column + size
    private int queens;

    Position(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        taken = new boolean[2 * size];
        options = new int[2 * size];
        risingTaken = new boolean[2 * size];
        fallingTaken = new boolean[2 * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                tallyIfOpen(row, column, 1);
            }
        }
    }

    int queens() {
        return queens;
    }

    boolean isFull() {
        return queens == size;
    }

    /** Returns the open squares of the row or column that has the fewest, among those that still need a queen. */
    List<Square> fewestOptions() {
        int tightest = -1;
        for (int line = 0; line < 2 * size; line++) {
            if (!taken[line] && (tightest < 0 || options[line] < options[tightest])) {
                tightest = line;
            }
        }
        List<Square> squares = new ArrayList<>(options[tightest]);
        for (int along = 0; squares.size() < options[tightest]; along++) {
            int row = tightest < size ? tightest : along;
            int column = tightest < size ? along : tightest - size;
            if (isOpen(row, column)) {
                squares.add(new Square(row, column));
            }
        }
        return squares;
    }

    void place(Square queen) {
        tallyAttacked(queen.row(), queen.column(), -1);
        mark(queen.row(), queen.column(), true);
        queens++;
    }

    void remove(Square queen) {
        queens--;
        mark(queen.row(), queen.column(), false);
        tallyAttacked(queen.row(), queen.column(), 1);
    }

    private void mark(int row, int column, boolean isTaken) {
        taken[row] = isTaken;
        taken[size + column] = isTaken;
        risingTaken[row + column] = isTaken;
        fallingTaken[row - column + size] = isTaken;
    }

    private void tallyAttacked(int row, int column, int change) {
        for (int other = 0; other < size; other++) {
            tallyIfOpen(row, other, change);
            if (other != row && !taken[other]) {
                tallyIfOpen(other, column, change);
                tallyIfOpen(other, column + (other - row), change);
                tallyIfOpen(other, column - (other - row), change);
            }
        }
    }

    private void tallyIfOpen(int row, int column, int change) {
        if (column >= 0 && column < size && isOpen(row, column)) {
            options[row] += change;
            options[size + column] += change;
        }
    }

    private boolean isOpen(int row, int column) {
        return !taken[size + column]
                && !taken[row]
                && !risingTaken[row + column]
                && !fallingTaken[row - column + size]
                && puzzle.allows(row, column);
    }
}
