package org.nqueens.engine.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.output.Report;

class EstimateTest {

    private static final Duration NO_LIMIT = Duration.ofDays(1);

    private static Estimate of(DoubleStream guesses) {
        Estimate estimate = Estimate.NONE;
        for (double guess : guesses.toArray()) {
            estimate = estimate.plus(Math.log(guess));
        }
        return estimate;
    }

    private static Estimate probe(Puzzle puzzle, long probes, long seed, int threads) {
        Estimator estimator = DefaultAlgorithms.estimator(Catalog.installed(), null, puzzle);
        ThreadedEstimate probing = new ThreadedEstimate(estimator, puzzle.size(), () -> Run.of(puzzle), seed);
        assertThat(probing.run(probes, NO_LIMIT, threads, line -> {})).isEqualTo(Outcome.Status.COMPLETE);
        return probing.soFar();
    }

    private static boolean holds(Estimate estimate, double count) {
        return estimate.end(-1).filter(low -> low <= Math.log10(count)).isPresent()
                && estimate.end(1).filter(high -> high >= Math.log10(count)).isPresent();
    }

    /** Fifty of 0 and fifty of 20 have the mean 10 and the standard error 1.005, so the factor is exp(0.197) = 1.2177. */
    @Test
    void theIntervalIsThatOfAWorkedExample() {
        assertThat(of(IntStream.range(0, 100).mapToDouble(i -> i % 2 * 20)).render(Report.Format.TABLE))
                .isEqualTo("about 1.000e+01 (95% interval 8.212e+00 to 1.218e+01); 50 of 100 probes solved\n");
    }

    @Test
    void guessesMayBeTooLargeForADouble() {
        Estimate estimate = Estimate.NONE.plus(2000 * Math.log(10)).plus(2000 * Math.log(10) + Math.log(5));
        assertThat(estimate.render(Report.Format.TABLE)).startsWith("about 3.000e+2000 (no interval)");
    }

    @Test
    void oneHeavyGuessAmongManyLeavesNoInterval() {
        Estimate estimate = of(IntStream.range(0, 1000).mapToDouble(i -> i == 7 ? 1000 : 1));
        assertThat(estimate.log10().orElseThrow()).isCloseTo(Math.log10(1.999), within(1e-9));
        assertThat(estimate.end(1)).isEmpty();
        assertThat(estimate.warning()).isPresent();
    }

    @Test
    void guessesThatAllAgreeStillDoNotLookExact() {
        assertThat(of(IntStream.range(0, 100).mapToDouble(i -> 4)).render(Report.Format.TABLE))
                .startsWith("about 4.000e+00 (95% interval 3.881e+00 to 4.122e+00)");
    }

    @Test
    void aProbeThatIsNoNumberIsAnError() {
        assertThatThrownBy(() -> Estimate.NONE.plus(Double.NaN)).isInstanceOf(Unfinished.class);
    }

    @Test
    void theSeedDecidesTheEstimateAndTheThreadsDoNot() {
        Puzzle puzzle = Puzzle.of(14).withQueen(3, 3);
        assertThat(probe(puzzle, 300, 3, 5)).isEqualTo(probe(puzzle, 300, 3, 1)).isNotEqualTo(probe(puzzle, 300, 4, 1));
    }

    @Test
    void aCancelledRunKeepsTheProbesSoFar() {
        AtomicInteger made = new AtomicInteger();
        Estimator counting = (puzzle, search) -> made.incrementAndGet() % 2;
        ThreadedEstimate probing =
                new ThreadedEstimate(counting, 8, () -> Run.of(Puzzle.of(8)).cancelWhen(() -> made.get() == 50), 0);
        assertThat(probing.run(1000, NO_LIMIT, 1, line -> {})).isEqualTo(Outcome.Status.CANCELLED);
        assertThat(probing.soFar().probes()).isEqualTo(50);
    }

    /** A puzzle for which no interval is given counts as a miss. */
    @Test
    @Tag("full")
    void nineIntervalsInTenHoldTheCountOfARandomPuzzle() {
        Random random = new Random(1);
        int puzzles = 0;
        int held = 0;
        while (puzzles < 200) {
            Puzzle puzzle = randomPuzzle(random);
            long count = Run.of(puzzle)
                    .count((Counter) Catalog.installed().named("fewest-options"))
                    .value();
            if (count > 0) {
                held += holds(probe(puzzle, 1000, puzzles++, 1), (double) count) ? 1 : 0;
            }
        }
        assertThat(held).isGreaterThanOrEqualTo(180);
    }

    private static Puzzle randomPuzzle(Random random) {
        int size = random.nextInt(8, 15);
        Supplier<Square> square = () -> new Square(random.nextInt(size), random.nextInt(size));
        return Puzzle.of(size)
                .withQueens(Stream.generate(square).limit(random.nextInt(3)).toList())
                .withBlocked(Stream.generate(square)
                        .limit(random.nextInt(size * size * 2 / 3))
                        .toList());
    }

    /** The count for 27 is exact (OEIS A000170). The others are the estimates of Zhang and Ma, Physical Review E, 2009. */
    @ParameterizedTest
    @Tag("full")
    @CsvSource({"27, 2.349e17", "30, 3.373e20", "40, 8.273e31", "50, 2.456e44", "100, 2.392e117"})
    void agreesWithThePublishedFigures(int size, double published) {
        Estimate estimate = probe(Puzzle.of(size), 3000, 0, 2);
        assertThat(holds(estimate, published))
                .as(estimate.render(Report.Format.TABLE))
                .isTrue();
        assertThat(estimate.log10().orElseThrow()).isCloseTo(Math.log10(published), within(Math.log10(1.06)));
    }
}
