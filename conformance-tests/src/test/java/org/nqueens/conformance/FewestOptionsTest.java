package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;

/** Fewest-options beyond 64 open rows, where a line no longer fits one word. */
class FewestOptionsTest {

    @ParameterizedTest
    @ValueSource(ints = {64, 65, 130})
    void findsDistinctSolutionsOfLargeBoards(int size) {
        Solver solver = Discovered.all(Solver.class).stream()
                .filter(s -> s.name().equals("fewest-options"))
                .findFirst()
                .orElseThrow();
        Puzzle puzzle = Puzzle.of(size)
                .withBlocked(
                        IntStream.range(0, size).mapToObj(i -> new Square(i, i)).toList());
        List<Board> boards = new ArrayList<>();
        Run.of(puzzle).limit(20).forEach(solver, boards::add);
        assertThat(boards)
                .hasSize(20)
                .doesNotHaveDuplicates()
                .allMatch(board -> Oracle.fault(puzzle, board).isEmpty());
    }
}
