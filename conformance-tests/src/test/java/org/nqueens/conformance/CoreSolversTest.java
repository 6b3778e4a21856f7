package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;
import org.nqueens.api.Work;

/** What the four core solvers promise beyond the contract: one tree, walked in one order. */
class CoreSolversTest {

    static final List<String> NAMES =
            List.of("backtracking-arrays", "backtracking-validity-scan", "bitmask", "functional");

    /** The row sums of OEIS A319284 from n = 0, less the root. */
    private static final List<Long> PLACEMENTS = List.of(0L, 1L, 2L, 5L, 16L, 53L, 152L, 551L, 2056L, 8393L, 35538L);

    private static final List<Solver> FOUR = Discovered.all(Solver.class).stream()
            .filter(solver -> NAMES.contains(solver.name()))
            .toList();

    static Stream<Named<Solver>> solvers() {
        return FOUR.stream().map(solver -> Named.of(solver.name(), solver));
    }

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Puzzles.upTo(9);
    }

    @Property(seed = "4", tries = 200)
    void allFourGiveTheSameSolutions(@ForAll("puzzles") Puzzle puzzle) {
        List<List<Board>> answers =
                FOUR.stream().map(solver -> solutions(solver, puzzle)).toList();
        assertThat(answers).hasSize(4).containsOnly(answers.get(0));
    }

    private static List<Board> solutions(Solver solver, Puzzle puzzle) {
        List<Board> boards = new ArrayList<>();
        Run.of(puzzle).forEach(solver, boards::add).value();
        return boards;
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void answersLeetCode51(Solver solver) {
        assertThat(solver.solveNQueens(4))
                .isEqualTo(List.of(List.of(".Q..", "...Q", "Q...", "..Q."), List.of("..Q.", "Q...", "...Q", ".Q..")));
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void makesThePublishedPlacementsInLexicographicOrder(Solver solver) {
        for (int n = 0; n < PLACEMENTS.size(); n++) {
            List<Board> boards = new ArrayList<>();
            Work work = Run.of(Puzzle.of(n)).forEach(solver, boards::add).work();
            assertThat(work.placements()).as("n = %d", n).isEqualTo(PLACEMENTS.get(n));
            assertThat(boards).isSorted();
            if (!solver.name().equals("bitmask")) { // every node above the last row tests a whole row
                assertThat(work.placements() + work.rejections())
                        .isEqualTo(n * (1 + work.placements() - boards.size()));
            }
        }
    }

    @Test
    void onlyTheTwoThatScanMakeChecks() {
        assertThat(FOUR)
                .map(solver -> solver.name() + " "
                        + Run.of(Puzzle.of(8)).count(solver).work().checks())
                .containsExactlyInAnyOrder(
                        "backtracking-arrays 0", "backtracking-validity-scan 46752", "bitmask 0", "functional 46752");
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void walksTheTreeDepthFirstAndNoFurtherThanAsked(Solver solver) {
        StringBuilder walk = new StringBuilder();
        Steps recorder = new Steps() {
            @Override
            public void placed(int depth, int row, int column) {
                walk.append(new Square(row, column));
            }
        };
        Run.of(Puzzle.of(4)).observe(recorder).find(solver);
        assertThat(walk).hasToString("(0,0)(1,2)(1,3)(2,1)(0,1)(1,3)(2,0)(3,2)");
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void refusesMoreThan64(Solver solver) {
        assertThat(solver.refusal(Puzzle.of(64))).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.solveNQueens(65))
                .withMessageContaining("0 to 64");
    }
}
