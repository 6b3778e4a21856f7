package org.nqueens.randomprobing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

class RandomProbingEstimatorTest {

    private static double[] guesses(boolean guided, Puzzle puzzle, int probes) {
        RandomProbingEstimator estimator = new RandomProbingEstimator();
        estimator.guided = guided;
        return IntStream.range(0, probes)
                .mapToDouble(seed ->
                        Math.exp(Run.of(puzzle).seed(seed).probe(estimator).value()))
                .toArray();
    }

    private static double meanSquaredError(double[] guesses, double count) {
        return Arrays.stream(guesses)
                .map(guess -> (guess - count) * (guess - count))
                .average()
                .orElseThrow();
    }

    /** Two of the four squares in the first row lead to a solution, by forced moves. */
    @Test
    void withoutGuidanceAGuessIsTheProductOfTheNumbersOfOptions() {
        assertThat(Arrays.stream(guesses(false, Puzzle.of(4), 50)).mapToObj(guess -> Math.round(1000 * guess)))
                .containsOnly(0L, 4000L);
    }

    /** The conformance kit tries only the default setting. */
    @Test
    void withoutGuidanceTheMeanIsStillTheCount() {
        assertThat(Arrays.stream(guesses(false, Puzzle.of(8).withBlocked(0, 0), 10_000))
                        .average()
                        .orElseThrow())
                .isCloseTo(88, within(4.0));
    }

    @Test
    void guidanceNarrowsTheSpread() {
        double count = 39_029_188_884.0;
        assertThat(meanSquaredError(guesses(true, Puzzle.of(20), 500), count))
                .isLessThan(meanSquaredError(guesses(false, Puzzle.of(20), 500), count) / 3);
    }

    /** Of the 92 solutions for n = 8, 4 have a queen in a given corner, and 18 have one in the middle of that edge. */
    @Test
    void theWeightsPreferTheMiddleOfAnEdgeToACorner() {
        Weights weights = new Weights(Puzzle.of(8));
        weights.balanceIfDue();
        double[] chances = weights.chances(new Position(Puzzle.of(8)).fewestOptions());
        assertThat(chances[3]).isGreaterThan(1.2 * chances[0]);
        assertThat(Arrays.stream(chances).sum()).isCloseTo(1, within(1e-12));
    }
}
