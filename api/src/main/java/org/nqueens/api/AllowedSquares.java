package org.nqueens.api;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The constant-time index behind {@link Puzzle#allows}. Beyond a few bits a line, it stores only the constraints. */
final class AllowedSquares {

    private final int size;
    private final BitSet taken = new BitSet(); // the lines through a fixed queen
    private final BitSet takenTwice = new BitSet(); // the lines through more than one
    private final Set<Long> fixed = new HashSet<>();
    private final Set<Long> blocked = new HashSet<>();
    private final long[] rowMasks; // every answer, one word a row, where a row fits a word; otherwise empty

    AllowedSquares(int size, List<Square> fixedQueens, List<Square> blockedSquares) {
        this.size = size;
        for (Square queen : fixedQueens) {
            fixed.add(key(queen.row(), queen.column()));
            for (int direction = 0; direction < 4; direction++) {
                int line = line(direction, queen.row(), queen.column());
                (taken.get(line) ? takenTwice : taken).set(line);
            }
        }
        for (Square square : blockedSquares) {
            blocked.add(key(square.row(), square.column()));
        }
        rowMasks = new long[size <= Long.SIZE ? size : 0];
        for (int row = 0; row < rowMasks.length; row++) {
            for (int column = 0; column < size; column++) {
                rowMasks[row] |= lookUp(row, column) ? 1L << column : 0;
            }
        }
    }

    boolean contains(int row, int column) {
        return row < rowMasks.length ? (rowMasks[row] >>> column & 1) != 0 : lookUp(row, column);
    }

    private boolean lookUp(int row, int column) {
        int lines = linesIn(taken, row, column);
        boolean safe =
                lines == 0 || (lines == 4 && fixed.contains(key(row, column)) && linesIn(takenTwice, row, column) == 0);
        return safe && (blocked.isEmpty() || !blocked.contains(key(row, column)));
    }

    private int linesIn(BitSet lines, int row, int column) {
        int count = 0;
        for (int direction = 0; direction < 4; direction++) {
            count += lines.get(line(direction, row, column)) ? 1 : 0;
        }
        return count;
    }

    /** Numbers all the lines of the board: the rows, the columns, then the two families of diagonals. */
    private int line(int direction, int row, int column) {
        return switch (direction) {
            case 0 -> row;
            case 1 -> size + column;
            case 2 -> 2 * size + row + column;
            default -> 5 * size + row - column;
        };
    }

    private long key(int row, int column) {
        return (long) row * size + column;
    }
}
