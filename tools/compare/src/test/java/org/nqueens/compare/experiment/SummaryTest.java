package org.nqueens.compare.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Work;
import org.nqueens.compare.contestants.Status;

class SummaryTest {

    private static RunResult run(Status outcome, long moves) {
        return new RunResult(outcome, 0, new Work(8, 0, moves, 0), moves / 1000.0, "");
    }

    /** Each end is a share p at which the observed share is 1.96 standard errors away. */
    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "0, 20, 0, 0.1611", "1, 29, 0.0061, 0.1718"})
    void theIntervalIsWilsons(int solved, int runs, double low, double high) {
        Summary.Rate rate = new Summary(
                        IntStream.range(0, runs)
                                .mapToObj(i -> run(i < solved ? Status.SOLVED : Status.TIMED_OUT, 1))
                                .toList(),
                        StepUnit.MOVES)
                .success()
                .orElseThrow();

        assertThat(rate.low()).isCloseTo(low, within(0.0001));
        assertThat(rate.high()).isCloseTo(high, within(0.0001));
    }

    @Test
    void timeoutsAreCountedAndMakeLowerBoundsOfWhatTheyReach() {
        Summary summary = new Summary(
                List.of(
                        run(Status.SOLVED, 2),
                        run(Status.SOLVED, 6),
                        run(Status.GAVE_UP, 10),
                        run(Status.TIMED_OUT, 50),
                        run(Status.TIMED_OUT, 90)),
                StepUnit.MOVES);

        assertThat(summary.success().orElseThrow().value()).isEqualTo(0.4);
        assertThat(summary.meanSteps(true)).contains(new Summary.Estimate(4, false));
        assertThat(summary.meanSteps(false)).contains(new Summary.Estimate(50, true));
        assertThat(summary.steps(50)).contains(new Summary.Estimate(10, false));
        assertThat(summary.seconds.percentile(90)).contains(new Summary.Estimate(0.09, true));
        assertThat(summary.otherOutcomes()).isEqualTo("1 gave up, 2 timed out");
    }
}
