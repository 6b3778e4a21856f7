package org.nqueens.runner.boards;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.runner.Text;

/** Why a board does not solve a puzzle, and the squares that show it. */
public record Fault(String text, List<Square> squares) {

    /** Looks for a fault, in time linear in the size. */
    public static Optional<Fault> find(Puzzle puzzle, Board board) {
        int n = board.size();
        if (n != puzzle.size()) {
            return Optional.of(
                    new Fault("it has " + Text.plural(n, "row") + " instead of " + puzzle.size(), List.of()));
        }
        BitSet columns = new BitSet(n);
        BitSet rising = new BitSet(2 * n);
        BitSet falling = new BitSet(2 * n);
        for (int row = 0; row < n; row++) {
            int column = board.column(row);
            if (columns.get(column) || rising.get(row + column) || falling.get(row - column + n)) {
                return Optional.of(attackOn(new Square(row, column), board));
            }
            columns.set(column);
            rising.set(row + column);
            falling.set(row - column + n);
        }
        Stream<Fault> missing = puzzle.fixedQueens().stream()
                .filter(queen -> board.column(queen.row()) != queen.column())
                .map(queen -> new Fault("the fixed queen on " + queen + " is missing", List.of(queen)));
        Stream<Fault> trespassing = puzzle.blockedSquares().stream()
                .filter(square -> board.column(square.row()) == square.column())
                .map(square -> new Fault("a queen stands on the blocked square " + square, List.of(square)));
        return Stream.concat(missing, trespassing).findFirst();
    }

    private static Fault attackOn(Square queen, Board board) {
        Square other = IntStream.range(0, queen.row())
                .mapToObj(row -> new Square(row, board.column(row)))
                .filter(queen::attacks)
                .findFirst()
                .orElseThrow();
        String line = other.column() == queen.column() ? "column" : "diagonal";
        return new Fault(
                "the queens on " + other + " and " + queen + " attack each other along a " + line,
                List.of(other, queen));
    }
}
