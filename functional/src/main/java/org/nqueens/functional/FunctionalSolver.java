package org.nqueens.functional;

import io.vavr.collection.List;
import io.vavr.collection.Stream;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;

/**
 * Backtracking as a lazy stream of immutable lists.
 *
 * <p>A partial board is a persistent list, newest queen first. Placing a queen makes a new list that shares the old
 * one, so nothing changes and there is nothing to undo. The search runs only as far as the stream is read.
 *
 * <p>Testing a square is O(n). Memory is O(n). Solutions come in lexicographic order.
 *
 * <p>The arrays, validity-scan and bitmask solvers walk the same tree with other data structures.
 */
public final class FunctionalSolver implements Solver {

    /**
     * Returns the solutions lazily, as in {@code solutions(Puzzle.of(20)).take(3)}. A vavr stream remembers what it has
     * computed, so a caller that keeps hold of it keeps every solution read so far in memory.
     *
     * @param puzzle the puzzle to solve
     * @return its solutions, in lexicographic order
     */
    public Stream<Board> solutions(Puzzle puzzle) {
        return place(puzzle, new Steps() {}, List.empty()).map(queens -> Board.of(columns(queens)));
    }

    @Override
    public void solve(Puzzle puzzle, Search search) {
        for (List<Square> queens : place(puzzle, search, List.empty())) {
            search.found(columns(queens));
        }
    }

    /** Returns every solution that extends {@code queens} by a safe square of the next row. */
    private static Stream<List<Square>> place(Puzzle puzzle, Steps steps, List<Square> queens) {
        int n = puzzle.size();
        int row = queens.size();
        if (row == n) {
            return Stream.of(queens);
        }
        List<Square> fromTheTop = queens.reverse();
        return Stream.range(0, n).flatMap(column -> {
            int attacker = fromTheTop.indexWhere(new Square(row, column)::attacks);
            steps.checked(attacker >= 0 ? attacker + 1 : row); // one check for each queen, as far as the attacker
            if (attacker >= 0 || !puzzle.allows(row, column)) {
                steps.rejected(row, column);
                return Stream.empty();
            }
            steps.placed(row, column);
            return place(puzzle, steps, queens.prepend(new Square(row, column)));
        });
    }

    private static int[] columns(List<Square> queens) {
        return queens.reverse().toJavaStream().mapToInt(Square::column).toArray();
    }

    @Override
    public String summary() {
        return "Backtracking as a lazy stream of immutable vavr lists";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(64, puzzle);
    }
}
