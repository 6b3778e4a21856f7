package org.nqueens.runner.boards;

import java.util.List;
import java.util.function.Predicate;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.runner.Text;

/** Draws a board as evidence, with brackets round the squares at fault. */
public final class Drawing {

    private static final int LARGEST = 26; // that fits a terminal

    private Drawing() {}

    public static String of(Board board, List<Square> marked) {
        return of(board.size(), square -> board.column(square.row()) == square.column(), marked);
    }

    /** Returns indented lines, each ending in a line break; nothing if the board is too large to take in. */
    public static String of(int size, Predicate<Square> hasQueen, List<Square> marked) {
        StringBuilder drawing = new StringBuilder();
        for (int row = 0; row < size && size <= LARGEST; row++) {
            StringBuilder line = new StringBuilder("  ");
            for (int column = 0; column < size; column++) {
                Square square = new Square(row, column);
                line.append(Text.format(marked.contains(square) ? "[%s]" : " %s ", hasQueen.test(square) ? "Q" : "."));
            }
            drawing.append(line.toString().stripTrailing()).append('\n');
        }
        return drawing.toString();
    }
}
