package org.nqueens.conformance;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/**
 * The truth, by brute force: every way to give the free columns to the free rows is tried. It shares no logic with the
 * algorithms, not even {@link Puzzle#allows}.
 */
final class Oracle {

    /** Why a board is no solution, and the squares that show it. */
    record Fault(String text, List<Square> squares) {}

    private Oracle() {}

    /** Returns the solutions in lexicographic order. Takes (free rows)! steps, less those that start on a blocked square. */
    static List<Board> solutions(Puzzle puzzle) {
        int[] columns = new int[puzzle.size()];
        List<Integer> freeRows =
                new ArrayList<>(IntStream.range(0, puzzle.size()).boxed().toList());
        Deque<Integer> freeColumns = new ArrayDeque<>(freeRows);
        for (Square queen : puzzle.fixedQueens()) {
            if (!freeRows.remove(Integer.valueOf(queen.row())) || !freeColumns.remove(queen.column())) {
                return List.of();
            }
            columns[queen.row()] = queen.column();
        }
        int[] rows = freeRows.stream().mapToInt(Integer::intValue).toArray();
        for (int row : rows) {
            columns[row] = freeColumns.remove();
        }
        List<Board> solutions = new ArrayList<>();
        permute(puzzle, blockedIn(puzzle), columns, rows, 0, solutions);
        Collections.sort(solutions);
        return solutions;
    }

    private static boolean[][] blockedIn(Puzzle puzzle) {
        boolean[][] blocked = new boolean[puzzle.size()][puzzle.size()];
        puzzle.blockedSquares().forEach(square -> blocked[square.row()][square.column()] = true);
        return blocked;
    }

    private static void permute(
            Puzzle puzzle, boolean[][] blocked, int[] columns, int[] rows, int next, List<Board> solutions) {
        if (next == rows.length
                && attackingPair(columns).isEmpty()
                && fault(puzzle, Board.of(columns)).isEmpty()) {
            solutions.add(Board.of(columns));
        }
        for (int i = next; i < rows.length; i++) {
            swap(columns, rows[next], rows[i]);
            if (!blocked[rows[next]][columns[rows[next]]]) {
                permute(puzzle, blocked, columns, rows, next + 1, solutions);
            }
            swap(columns, rows[next], rows[i]);
        }
    }

    private static void swap(int[] columns, int row, int other) {
        int column = columns[row];
        columns[row] = columns[other];
        columns[other] = column;
    }

    static Optional<Fault> fault(Puzzle puzzle, Board board) {
        if (board.size() != puzzle.size()) {
            return Optional.of(new Fault("the board has " + board.size() + " rows", List.of()));
        }
        List<Square> pair = attackingPair(board.columns());
        if (!pair.isEmpty()) {
            return Optional.of(
                    new Fault("the queens on " + pair.get(0) + " and " + pair.get(1) + " attack each other", pair));
        }
        for (Square queen : puzzle.fixedQueens()) {
            if (board.column(queen.row()) != queen.column()) {
                return Optional.of(new Fault("the fixed queen on " + queen + " is missing", List.of(queen)));
            }
        }
        for (Square square : puzzle.blockedSquares()) {
            if (board.column(square.row()) == square.column()) {
                return Optional.of(new Fault("a queen stands on the blocked square " + square, List.of(square)));
            }
        }
        return Optional.empty();
    }

    private static List<Square> attackingPair(int[] columns) {
        for (int row = 1; row < columns.length; row++) {
            for (int above = 0; above < row; above++) {
                int apart = Math.abs(columns[row] - columns[above]);
                if (apart == 0 || apart == row - above) {
                    return List.of(new Square(above, columns[above]), new Square(row, columns[row]));
                }
            }
        }
        return List.of();
    }
}
