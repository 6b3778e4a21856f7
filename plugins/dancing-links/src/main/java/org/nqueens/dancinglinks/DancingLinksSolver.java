package org.nqueens.dancinglinks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;

/**
 * N-Queens as an exact cover problem, solved by Knuth's Algorithm X ("Dancing Links", 2000).
 *
 * <p>Each square is an option that covers four items: its row, its column and its two diagonals. Rows and columns are
 * primary items, to be covered exactly once; diagonals are secondary, to be covered at most once.
 *
 * <p>A placement is O(n). Memory is O(n^2).
 *
 * <p>It branches much as fewest-options does, but knows nothing about chess, and undoes its steps instead of copying.
 */
public final class DancingLinksSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        List<Square> squares = allowedSquares(puzzle);
        Links links = new Links(2 * n, 4 * n, squares.size());
        for (Square square : squares) {
            links.addOption(
                    2 * fromMiddle(n, square.row()),
                    2 * fromMiddle(n, square.column()) + 1,
                    2 * n + square.row() + square.column(),
                    5 * n + square.row() - square.column());
        }
        place(links, squares, search, new int[n], 0);
    }

    /** Returns the squares in a fixed but scrambled order. In reading order, the search stalls on large boards. */
    private static List<Square> allowedSquares(Puzzle puzzle) {
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < puzzle.size(); row++) {
            for (int column = 0; column < puzzle.size(); column++) {
                if (puzzle.allows(row, column)) {
                    squares.add(new Square(row, column));
                }
            }
        }
        Collections.shuffle(squares, new Random(0));
        return squares;
    }

    /** Numbers the lines from the middle outwards, Knuth's "organ-pipe order", so that ties go to the middle. */
    private static int fromMiddle(int n, int line) {
        int offset = 2 * line - n + 1;
        return offset > 0 ? offset - 1 : -offset;
    }

    /** Names a primary item. */
    private static String nameOf(int n, int item) {
        int line = IntStream.range(0, n)
                .filter(each -> fromMiddle(n, each) == item / 2)
                .sum();
        return (item % 2 == 0 ? "row " : "column ") + line;
    }

    /** Tries each option of the primary item that has the fewest. */
    private static void place(Links links, List<Square> squares, Search search, int[] queens, int depth) {
        if (depth == queens.length) {
            search.found(queens);
            return;
        }
        int item = links.primaryWithFewestOptions();
        if (links.options(item) == 0) {
            search.because(
                    () -> "Now the item " + nameOf(queens.length, item) + " has no option, so this is a dead end.");
        }
        links.cover(item);
        for (int node = links.below(item); node != item; node = links.below(node)) {
            Square square = squares.get(links.optionOf(node));
            queens[square.row()] = square.column();
            search.placed(depth, square.row(), square.column());
            search.because(() -> "The item " + nameOf(queens.length, item) + " had the fewest options: "
                    + links.options(item) + ".");
            links.coverOthers(node);
            place(links, squares, search, queens, depth + 1);
            links.uncoverOthers(node);
        }
        links.uncover(item);
    }

    @Override
    public String summary() {
        return "Exact cover by Knuth's Algorithm X, with the diagonals as secondary items";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(500, puzzle);
    }
}
