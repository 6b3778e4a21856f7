package org.nqueens.beliefpropagation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Square;

/**
 * The queens placed so far, and the squares that they leave open. Only the squares that the puzzle allows are stored.
 * They are numbered in a random order, and all rows, columns and diagonals are numbered as lines.
 */
final class Position {

    /** Each square lies on so many lines: its row, its column and its two diagonals, in that order. */
    static final int LINES = 4;

    final int[] lines; // those of square s start at LINES * s
    final int[] open; // the first openCount are the squares that no queen attacks, in order
    int openCount;

    private final Puzzle puzzle;
    private final boolean[] taken; // by line
    private final int[] placed; // the first depth are the squares of the queens, oldest first
    private int depth;

    Position(Puzzle puzzle, Search search) {
        this.puzzle = puzzle;
        int n = puzzle.size();
        BitSet fixedRows = new BitSet();
        puzzle.fixedQueens().stream()
                .filter(queen -> puzzle.allows(queen.row(), queen.column()))
                .forEach(queen -> fixedRows.set(queen.row()));
        IntStream.Builder all = IntStream.builder();
        for (int row = fixedRows.nextClearBit(0); row < n; row = fixedRows.nextClearBit(row + 1)) {
            search.poll();
            addOpenSquares(row, all);
        }
        lines = all.build().toArray();
        open = new int[lines.length / LINES];
        shuffleSquares(search.random());
        taken = new boolean[6 * n];
        placed = new int[n - fixedRows.cardinality()];
        takeBackUntil(n);
    }

    /** Walks along the sorted blocked squares, which is far quicker than to ask the puzzle about each of them. */
    private void addOpenSquares(int row, IntStream.Builder all) {
        int n = puzzle.size();
        List<Square> blocked = puzzle.blockedSquares();
        int next = -1 - Collections.binarySearch(blocked, new Square(row, -1));
        int end = -1 - Collections.binarySearch(blocked, new Square(row, n));
        for (int column = 0; column < n; column++) {
            if (next < end && blocked.get(next).column() == column) {
                next++;
            } else if (puzzle.allows(row, column)) {
                all.add(row).add(n + column).add(2 * n + row + column).add(5 * n + row - column);
            }
        }
    }

    /** Neighbours in a sweep then seldom share a line, so the processor can work on several at once. */
    private void shuffleSquares(RandomGenerator random) {
        for (int square = 1; square < open.length; square++) {
            int other = random.nextInt(square + 1);
            for (int line = 0; line < LINES; line++) {
                int own = lines[LINES * square + line];
                lines[LINES * square + line] = lines[LINES * other + line];
                lines[LINES * other + line] = own;
            }
        }
    }

    int lineCount() {
        return taken.length;
    }

    int depth() {
        return depth;
    }

    int openRows() {
        return placed.length - depth;
    }

    int row(int square) {
        return lines[LINES * square];
    }

    int column(int square) {
        return lines[LINES * square + 1] - puzzle.size();
    }

    boolean isSafe(int square) {
        int at = LINES * square;
        return !(taken[lines[at]] || taken[lines[at + 1]] || taken[lines[at + 2]] || taken[lines[at + 3]]);
    }

    void place(int square) {
        placed[depth++] = square;
        setTaken(square, true);
    }

    void closeAttackedSquares() {
        int kept = 0;
        for (int i = 0; i < openCount; i++) {
            open[kept] = open[i];
            kept += isSafe(open[i]) ? 1 : 0;
        }
        openCount = kept;
    }

    /** Takes back the newest queens, until so many rows are open or none is left. */
    void takeBackUntil(int openRows) {
        while (depth > 0 && openRows() < openRows) {
            setTaken(placed[--depth], false);
        }
        Arrays.setAll(open, square -> square);
        openCount = open.length;
        closeAttackedSquares();
    }

    private void setTaken(int square, boolean isTaken) {
        for (int at = LINES * square; at < LINES * (square + 1); at++) {
            taken[lines[at]] = isTaken;
        }
    }

    /** Tells whether a row or a column that needs a queen has no open square. */
    boolean isDeadEnd() {
        BitSet rowsAndColumns = new BitSet(2 * puzzle.size());
        for (int i = 0; i < openCount; i++) {
            rowsAndColumns.set(lines[LINES * open[i]]);
            rowsAndColumns.set(lines[LINES * open[i] + 1]);
        }
        return rowsAndColumns.cardinality() < 2 * openRows();
    }

    Board board() {
        int[] columns = new int[puzzle.size()];
        puzzle.fixedQueens().forEach(queen -> columns[queen.row()] = queen.column());
        IntStream.of(placed).forEach(square -> columns[row(square)] = column(square));
        return Board.of(columns);
    }
}
