package org.nqueens.bitmask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Work;

class BitmaskSolverTest {

    private final Solver solver = new BitmaskSolver();

    @Test
    void neverVisitsAnAttackedSquare() {
        // The tree of n = 8 has 2,057 nodes with its root (Knuth, 1975).
        assertThat(Run.of(Puzzle.of(8)).count(solver).work()).isEqualTo(new Work(2056, 0, 0, 0));
    }

    /** Each row may use two columns: that of a known solution, and the last, whose bit is the sign at n = 64. */
    @ParameterizedTest
    @ValueSource(ints = {31, 34, 64})
    void theMasksReachTheLastColumn(int n) {
        // Knight's moves down the odd columns and then the even ones solve these sizes.
        int[] known = IntStream.range(0, n)
                .map(row -> row < n / 2 ? 2 * row + 1 : 2 * (row - n / 2))
                .toArray();
        List<Square> blocked = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n - 1; column++) {
                if (column != known[row]) {
                    blocked.add(new Square(row, column));
                }
            }
        }
        List<Board> boards = new ArrayList<>();
        Run.of(Puzzle.of(n).withBlocked(blocked)).forEach(solver, boards::add);

        assertThat(boards).containsExactly(Board.of(known));
    }
}
