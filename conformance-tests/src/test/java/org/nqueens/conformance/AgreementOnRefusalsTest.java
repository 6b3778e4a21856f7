package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Symmetry;

/** Refusing some puzzles neither fails a law of {@link Agreement} nor excuses an algorithm from it. */
class AgreementOnRefusalsTest {

    private static final Solver RIGHT = new WrongSolvers.Textbook();
    private static final Puzzle PUZZLE = Puzzle.of(5).withBlocked(0, 1);
    private static final Predicate<Puzzle> TAKES_THE_PUZZLE_ALONE = PUZZLE::equals;

    private record RefusingSolver(Solver solver, Predicate<Puzzle> takes) implements Solver {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            solver.solve(puzzle, search);
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return takes.test(puzzle) ? Optional.empty() : Optional.of("not this one");
        }
    }

    private record OnlyCounting(Solver solver) implements Counter {
        @Override
        public long count(Puzzle puzzle, Search search) {
            return solver.count(puzzle, search);
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return solver.refusal(puzzle);
        }
    }

    static Stream<Named<Consumer<Agreement>>> laws() {
        return Stream.of(
                Named.of("same answers", agreement -> agreement.requireSameAnswers(PUZZLE)),
                Named.of(
                        "symmetry",
                        agreement -> agreement.requireSolutionsToMoveWithThePuzzle(PUZZLE, Symmetry.MIRROR)),
                Named.of("a square", agreement -> agreement.requireASquareToSplitTheSolutions(PUZZLE, 2, 2)));
    }

    /** Returns the solver twice, as itself and as a counter, refusing all but the given puzzles. */
    private static List<Counter> taking(Predicate<Puzzle> takes, Solver solver) {
        Solver refusing = new RefusingSolver(solver, takes);
        return List.of(refusing, new OnlyCounting(refusing));
    }

    @ParameterizedTest
    @MethodSource("laws")
    void aRightAlgorithmPassesOnWhatItTakes(Consumer<Agreement> law) {
        for (Predicate<Puzzle> takes : List.of(TAKES_THE_PUZZLE_ALONE, Puzzle::isPlain)) {
            Agreement agreement = new Agreement(taking(takes, RIGHT));
            law.accept(agreement);
            agreement.requireEveryAlgorithmTested();
        }
    }

    @ParameterizedTest
    @MethodSource("laws")
    void aWrongAlgorithmFailsOnWhatItTakes(Consumer<Agreement> law) {
        for (Counter wrong : taking(TAKES_THE_PUZZLE_ALONE, new WrongSolvers.IgnoresBlockedSquares())) {
            assertThatThrownBy(() -> law.accept(new Agreement(List.of(wrong))))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll(wrong.name(), "expected");
        }
    }

    @Test
    void aDisagreementShowsThePuzzleAndTheBoard() {
        Agreement agreement = new Agreement(List.of(new WrongSolvers.IgnoresBlockedSquares()));
        assertThatThrownBy(() -> agreement.requireSameAnswers(Puzzle.of(4).withBlocked(0, 1)))
                .hasMessageStartingWith(
                        "For n = 4, blocked [(0,1)], ignores-blocked-squares gives this board 1 times, where 0 is expected:\n   .  Q  .  .");
    }

    @ParameterizedTest
    @MethodSource("laws")
    void anAlgorithmThatTakesNothingIsReported(Consumer<Agreement> law) {
        Agreement agreement = new Agreement(taking(puzzle -> false, RIGHT));
        law.accept(agreement);
        assertThatThrownBy(agreement::requireEveryAlgorithmTested)
                .hasMessageContainingAll("took no solvable puzzle", "refusing", "only-counting");
    }
}
