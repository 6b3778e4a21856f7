package org.nqueens.conformance;

import java.util.List;
import java.util.function.Predicate;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/** Draws evidence: {@code Q} is a queen, {@code x} a blocked square, and brackets mark the squares at fault. */
final class Drawing {

    private Drawing() {}

    static String of(Puzzle puzzle) {
        return draw(puzzle.size(), puzzle.fixedQueens()::contains, puzzle, List.of());
    }

    static String of(Puzzle puzzle, Board board, List<Square> marked) {
        return draw(board.size(), square -> board.column(square.row()) == square.column(), puzzle, marked);
    }

    private static String draw(int size, Predicate<Square> hasQueen, Puzzle puzzle, List<Square> marked) {
        StringBuilder drawing = new StringBuilder();
        for (int row = 0; row < size; row++) {
            StringBuilder line = new StringBuilder("\n  ");
            for (int column = 0; column < size; column++) {
                Square square = new Square(row, column);
                char cell =
                        hasQueen.test(square) ? 'Q' : puzzle.blockedSquares().contains(square) ? 'x' : '.';
                line.append(marked.contains(square) ? "[" + cell + "]" : " " + cell + " ");
            }
            drawing.append(line.toString().stripTrailing());
        }
        return drawing.toString();
    }
}
