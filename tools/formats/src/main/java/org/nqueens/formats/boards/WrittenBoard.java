package org.nqueens.formats.boards;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Drawing;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/**
 * A board as somebody wrote it, which need not have one queen in each row.
 *
 * @param board null if it has a defect
 * @param queens where they stand, if it has a defect
 * @param defect what keeps it from being a {@link Board}
 */
public record WrittenBoard(
        int size,
        @Nullable Board board,
        List<Square> queens,
        @Nullable Fault defect) {
    private static final int LARGEST_DRAWN = 26; // that fits a terminal

    public static WrittenBoard of(Board board) {
        return new WrittenBoard(board.size(), board, List.of(), null);
    }

    /** Takes queens that are all on the board. */
    public static WrittenBoard of(int size, List<Square> queens) {
        int[] columns = new int[size];
        int[] inRow = new int[size];
        for (Square queen : queens) {
            columns[queen.row()] = queen.column();
            inRow[queen.row()]++;
        }
        for (int row = 0; row < size; row++) {
            if (inRow[row] != 1) {
                return broken(size, queens, new Fault.QueensInRow(row, inRow[row]));
            }
        }
        return of(Board.of(columns));
    }

    public static WrittenBoard broken(int size, List<Square> queens, Fault defect) {
        return new WrittenBoard(size, null, queens, defect);
    }

    public Optional<Fault> fault(Puzzle puzzle) {
        return board == null ? Optional.ofNullable(defect) : Fault.find(puzzle, board);
    }

    /** Tells whether it is a whole board with enough queens, and so no picture of a search that is under way. */
    public boolean isFilledIn() {
        return board != null
                || (defect instanceof Fault.QueensInRow && queens.size() >= size)
                || (defect instanceof Fault.OffTheBoard off
                        && off.column() == off.last() + 1); // a lower one marks an empty row
    }

    /** Draws it under a sentence. A board that is very large, or that has no proper shape, is not drawn. */
    public String draw(List<Square> marked) {
        if (size > LARGEST_DRAWN || (board == null && !(defect instanceof Fault.QueensInRow))) {
            return "";
        }
        return Drawing.of(
                Puzzle.of(size),
                square -> board == null ? queens.contains(square) : board.column(square.row()) == square.column(),
                marked);
    }
}
