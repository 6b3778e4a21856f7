package org.nqueens.fewestoptions;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;

/**
 * Backtracking that looks ahead, and chooses where to go next.
 *
 * <p>Every row and every column needs a queen. After each placement, the squares that it attacks are closed in all of
 * them (forward checking). The search goes on in the line with the fewest open squares: with none it is a dead end,
 * found early, and with one the move is forced. Ties go to the line that has caused the most dead ends.
 *
 * <p>With m rows open, a placement is O(m) while m is at most 64, and memory is O(m^2). Fixed queens cost nothing more.
 *
 * <p>The core solvers make cheaper placements, but on a constrained puzzle they make vastly more of them.
 */
public final class FewestOptionsSolver implements Solver {

    private static final int MAX_SIZE = 100_000;
    private static final int MAX_OPEN_ROWS = 1000;

    @Override
    public void solve(Puzzle puzzle, Search search) {
        if (isContradictory(puzzle)) {
            return;
        }
        int[] queens = new int[puzzle.size()];
        puzzle.fixedQueens().forEach(queen -> queens[queen.row()] = queen.column());
        int[] rows = openLines(puzzle, Square::row);
        int[] columns = openLines(puzzle, Square::column);
        place(
                search,
                queens,
                0,
                Lines.of("row", puzzle.size(), rows, columns, puzzle::allows),
                Lines.of("column", puzzle.size(), columns, rows, (column, row) -> puzzle.allows(row, column)));
    }

    /** Tries each open square of the tightest line. */
    private static void place(Search search, int[] queens, int depth, Lines rows, Lines columns) {
        if (rows.isEmpty()) {
            search.found(queens);
            return;
        }
        boolean inRow = rows.tightness() <= columns.tightness();
        Lines lines = inRow ? rows : columns;
        int line = lines.tightest();
        for (int square = lines.takeOption(); square >= 0; square = lines.takeOption()) {
            int row = inRow ? line : square;
            int column = inRow ? square : line;
            queens[row] = column;
            search.placed(depth, row, column);
            Lines nextRows = rows.after(row, column);
            search.because(lines::whyTightest, nextRows::mark);
            if (nextRows.isDeadEnd()) {
                search.because(nextRows::whyDeadEnd);
                continue;
            }
            Lines nextColumns = columns.after(column, row);
            if (nextColumns.isDeadEnd()) {
                search.because(nextColumns::whyDeadEnd);
                continue;
            }
            place(search, queens, depth + 1, nextRows, nextColumns);
        }
    }

    /**
     * Returns the lines that have no fixed queen, in a fixed but scrambled order. Trying squares in any tidy order packs
     * the queens into patterns that trap the search from about n = 50 on.
     */
    private static int[] openLines(Puzzle puzzle, Function<Square, Integer> line) {
        List<Integer> open =
                new ArrayList<>(IntStream.range(0, puzzle.size()).boxed().toList());
        open.removeAll(puzzle.fixedQueens().stream().map(line).collect(toSet()));
        Collections.shuffle(open, new Random(0));
        return open.stream().mapToInt(Integer::intValue).toArray();
    }

    private static boolean isContradictory(Puzzle puzzle) {
        return puzzle.fixedQueens().stream().anyMatch(queen -> !puzzle.allows(queen.row(), queen.column()));
    }

    @Override
    public String summary() {
        return "Forward checking; branches on the row or column with the fewest open squares";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        if (isContradictory(puzzle)) {
            return Optional.empty(); // answered at once, whatever its size
        }
        int open = puzzle.size() - puzzle.fixedQueens().size();
        return open > MAX_OPEN_ROWS
                ? Optional.of(open + " rows have no fixed queen, and it takes up to " + MAX_OPEN_ROWS)
                : Algorithm.refuseAbove(MAX_SIZE, puzzle);
    }
}
