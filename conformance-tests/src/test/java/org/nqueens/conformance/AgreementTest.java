package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;

/** All the algorithms agree with each other and obey the laws of the problem, also beyond the kit's sizes. */
class AgreementTest {

    private final List<Solver> solvers = Discovered.all(Solver.class);
    private final List<Counter> counters = Discovered.all(Counter.class);

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Puzzles.upTo(9);
    }

    @Property(seed = "51", tries = 200)
    void everySolverGivesTheSameSolutions(@ForAll("puzzles") Puzzle puzzle) {
        List<Board> expected = Discovered.solutions(solvers.get(0), puzzle);
        for (Solver solver : solvers) {
            assertThat(Discovered.solutions(solver, puzzle))
                    .as(solver.name())
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
        Statistics.collect(!expected.isEmpty() && !puzzle.isPlain());
        Statistics.coverage(
                solvableAndConstrained -> solvableAndConstrained.check(true).percentage(p -> p > 50));
    }

    @Property(seed = "52", tries = 60)
    void turningOrMirroringAPuzzleTurnsOrMirrorsItsSolutions(
            @ForAll("puzzles") Puzzle puzzle, @ForAll Symmetry symmetry) {
        UnaryOperator<Square> move = square -> symmetry.apply(square, puzzle.size());
        Puzzle moved = Puzzle.of(puzzle.size())
                .withQueens(puzzle.fixedQueens().stream().map(move).toList())
                .withBlocked(puzzle.blockedSquares().stream().map(move).toList());
        for (Solver solver : solvers) {
            assertThat(Discovered.solutions(solver, puzzle).stream().map(board -> board.transform(symmetry)))
                    .as(solver.name())
                    .containsExactlyInAnyOrderElementsOf(Discovered.solutions(solver, moved));
        }
        for (Counter counter : counters) {
            assertThat(count(counter, moved)).as(counter.name()).isEqualTo(count(counter, puzzle));
        }
    }

    @Property(seed = "53", tries = 60)
    void aSquareIsEitherEmptyOrHoldsAQueen(@ForAll("puzzles") Puzzle puzzle, @ForAll @IntRange(max = 80) int square) {
        Assume.that(puzzle.size() > 0);
        int row = square / 9 % puzzle.size();
        int column = square % puzzle.size();
        Puzzle without = puzzle.withBlocked(row, column);
        Puzzle with = puzzle.withQueen(row, column);
        for (Solver solver : solvers) {
            List<Board> both = Discovered.solutions(solver, without);
            both.addAll(Discovered.solutions(solver, with));
            assertThat(both)
                    .as(solver.name())
                    .containsExactlyInAnyOrderElementsOf(Discovered.solutions(solver, puzzle));
        }
        for (Counter counter : counters) {
            assertThat(count(counter, without) + count(counter, with))
                    .as(counter.name())
                    .isEqualTo(count(counter, puzzle));
        }
    }

    private static long count(Counter counter, Puzzle puzzle) {
        return Run.of(puzzle).count(counter).value();
    }
}
