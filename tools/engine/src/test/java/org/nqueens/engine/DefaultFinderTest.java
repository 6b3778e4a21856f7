package org.nqueens.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Work;
import org.nqueens.engine.generate.Generator;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.boards.Fault;

class DefaultFinderTest {

    private static Puzzle generated(String spec, int seed) {
        return new Generator(Spec.parse(spec)).puzzle(seed);
    }

    private static Outcome<Optional<Board>> find(Puzzle puzzle) {
        return Run.of(puzzle).find((Finder) DefaultAlgorithms.of(Task.FIND, puzzle));
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocked:n=60,blocks=3060", "blocked:n=100,blocks=9000", "blocked:n=300,blocks=87000"})
    void solvesASparseBoardInTheSameWayEachTime(String spec) {
        Puzzle puzzle = generated(spec, 1);
        Outcome<Optional<Board>> outcome = find(puzzle);

        assertThat(Fault.find(puzzle, outcome.value().orElseThrow())).isEmpty();
        assertThat(outcome.work().moves()).as("local search is not tried").isZero();
        assertThat(outcome.work().placements()).isLessThan(5_000_000);
        assertThat(find(puzzle).value()).isEqualTo(outcome.value());
    }

    /** Belief propagation has had turns by then, and has found nothing. */
    @Test
    void provesThatALargeSparseBoardHasNoSolution() {
        Puzzle puzzle = generated("blocked:n=66,blocks=4070", 2);
        Outcome<Optional<Board>> outcome = find(puzzle);
        Work alone = Run.of(puzzle)
                .find((Finder) Catalog.installed().named("fewest-options"))
                .work();

        assertThat(outcome.value()).isEmpty();
        assertThat(outcome.work().placements()).isBetween(2 * alone.placements(), 10 * alone.placements());
    }

    @Test
    void aTimeoutStopsWhoeverHasTheTurn() {
        Puzzle puzzle = generated("blocked:n=200,blocks=38700", 1);
        assertThat(Run.of(puzzle)
                        .timeout(Duration.ofMillis(100))
                        .find((Finder) DefaultAlgorithms.of(Task.FIND, puzzle))
                        .status())
                .isEqualTo(Outcome.Status.TIMED_OUT);
    }
}
