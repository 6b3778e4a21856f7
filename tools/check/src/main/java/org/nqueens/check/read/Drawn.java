package org.nqueens.check.read;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.runner.Text;
import org.nqueens.runner.boards.Drawing;
import org.nqueens.runner.boards.Fault;

/**
 * Queens as a program gave them, which need not be a board at all.
 *
 * @param defect what is wrong with its shape, if anything
 * @param isFragment whether these are stray rows that could not be made into a board
 */
public record Drawn(int size, List<Square> queens, String defect, boolean isFragment) {

    static Drawn of(int size, List<Square> queens) {
        boolean onBoard = queens.stream()
                .allMatch(queen ->
                        Math.min(queen.row(), queen.column()) >= 0 && Math.max(queen.row(), queen.column()) < size);
        return new Drawn(size, queens.stream().sorted().toList(), onBoard ? "" : "a queen is off the board", false);
    }

    /** Says why this is no solution. */
    public Optional<Fault> fault() {
        if (!defect.isEmpty()) {
            return Optional.of(new Fault(defect, List.of()));
        }
        for (int i = 1; i < queens.size(); i++) {
            if (queens.get(i).row() == queens.get(i - 1).row()) {
                return Optional.of(new Fault(
                        "row " + queens.get(i).row() + " has more than one queen", queens.subList(i - 1, i + 1)));
            }
        }
        return queens.size() < size
                ? Optional.of(
                        new Fault("it has " + Text.plural(queens.size(), "queen") + " instead of " + size, List.of()))
                : Fault.find(Puzzle.of(size), board());
    }

    /** Returns the board, if there is a queen in each row. */
    public Board board() {
        return Board.of(queens.stream().mapToInt(Square::column).toArray());
    }

    /** Returns the pairs of queens that attack each other. */
    public Stream<List<Square>> attacks() {
        return queens.stream()
                .flatMap(one -> queens.stream()
                        .filter(other -> one.compareTo(other) < 0 && one.attacks(other))
                        .map(other -> List.of(one, other)));
    }

    /** Tells whether this could be a search in progress, printed for debugging. */
    public boolean isPartial() {
        return isFragment || queens.size() < size || !defect.isEmpty();
    }

    public String draw(List<Square> marked) {
        return Drawing.of(size, queens::contains, marked);
    }
}
