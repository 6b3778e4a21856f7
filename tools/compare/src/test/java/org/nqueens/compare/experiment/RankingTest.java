package org.nqueens.compare.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Work;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.engine.Task;

class RankingTest {

    private static final Row.Conditions FIND = new Row.Conditions(Task.FIND, 1, Machine.here(), Origin.NONE);

    private static RunResult run(RunOutcome outcome, long moves) {
        return new RunResult(outcome, outcome == RunOutcome.SOLVED ? 1 : 0, new Work(8, 0, moves, 0), 1.0, "");
    }

    private static RunResult run(boolean solved, long moves) {
        return run(solved ? RunOutcome.SOLVED : RunOutcome.GAVE_UP, moves);
    }

    private static Group group(String contestant, int runs, IntFunction<RunResult> ofSeed) {
        List<Row> rows = IntStream.range(0, runs)
                .mapToObj(seed -> new Row(seed, ofSeed.apply(seed), FIND))
                .toList();
        return new Group(contestant, new PuzzleName("completion:n=8,queens=2", 8, true), new ArrayList<>(rows));
    }

    private static Observations observed(Group... groups) {
        return new Observations(List.of(groups), new CrossCheck((puzzle, seed) -> Optional.empty()), List.of(), true);
    }

    /** Of the 2^12 ways for twelve unlike pairs to fall, 2 * (1 + 12 + 66) are as uneven as ten to two. */
    @Test
    void successGetsMcNemarsExactTest() {
        PairedTests.Effect effect = PairedTests.success(10, 2, 98, 1);

        assertThat(effect.p()).isCloseTo(158 / 4096.0, within(1e-9));
        assertThat(effect.high()).isCloseTo(0.08 + 1.96 * Math.sqrt(13 - 0.64) / 100, within(1e-5));
        assertThat(PairedTests.success(10, 2, 98, 6).p()).isCloseTo(6 * effect.p(), within(1e-9));
        assertThat(PairedTests.success(0, 0, 98, 1).p()).isEqualTo(1);
    }

    /** The differences of Student's sleep data: t = 4.06, p = 0.0028, and an interval from 0.70 to 2.46. */
    @Test
    void stepsGetThePairedTTest() {
        SummaryStatistics differences = new SummaryStatistics();
        DoubleStream.of(1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4).forEach(differences::addValue);
        PairedTests.Effect effect = PairedTests.steps(differences, 1);

        assertThat(effect.p()).isCloseTo(0.00283, within(1e-5));
        assertThat(Math.log(effect.low())).isCloseTo(0.700, within(1e-3));
        assertThat(Math.log(effect.high())).isCloseTo(2.460, within(1e-3));
    }

    /** Each solves 70% of its runs, in steps with a long tail. The exact test and Bonferroni's rule both err on the safe side. */
    @ParameterizedTest
    @CsvSource({"2, 1000, 0.02", "5, 200, 0.005"})
    void equalContestantsAreCalledDifferentAboutAsSeldomAsTheLevelSays(
            int contestants, int experiments, double atLeast) {
        Random random = new Random(1);
        int different = 0;
        for (int i = 0; i < experiments; i++) {
            Observations observed = observed(IntStream.range(0, contestants)
                    .mapToObj(name -> group(
                            "c" + name,
                            60,
                            seed -> run(random.nextDouble() < 0.7, (long) (50 * random.nextExponential()))))
                    .toArray(Group[]::new));
            different += Ranking.of(observed, observed.contestants).orElseThrow().rivals().stream()
                            .anyMatch(rival ->
                                    Math.min(rival.success().p(), rival.steps().p()) < PairedTests.LEVEL)
                    ? 1
                    : 0;
        }
        assertThat((double) different / experiments).isBetween(atLeast, PairedTests.LEVEL);
    }

    @Test
    void pairingFindsASmallGainAmongPuzzlesThatDifferGreatly() {
        Observations observed = observed(
                group("old", 30, seed -> run(true, (100L << seed) + 50L * seed)),
                group("new", 40, seed -> run(true, 90L << seed)));
        Ranking ranking = Ranking.of(observed, observed.contestants).orElseThrow();

        assertThat(ranking.leader()).isEqualTo("new");
        assertThat(ranking.close()).isZero();
        assertThat(ranking.rivals().get(0).pairs()).isEqualTo(30);
        assertThat(ranking.rivals().get(0).stepRatio()).isBetween(0.85, 0.9);
    }

    @Test
    void successCountsBeforeStepsAndTheWrongAreNotRanked() {
        Observations observed = observed(
                group("quick", 50, seed -> run(seed > 1, 1)),
                group("sure", 50, seed -> run(seed > 0, 99)),
                group("wrong", 50, seed -> run(seed == 9 ? RunOutcome.WRONG : RunOutcome.SOLVED, 1)));
        Ranking ranking = Ranking.of(observed, observed.contestants).orElseThrow();

        assertThat(ranking.leader()).isEqualTo("sure");
        assertThat(ranking.rivals())
                .singleElement()
                .returns("quick", PairedTests::rival)
                .returns(false, PairedTests::isClearlyAhead);
    }

    @Test
    void theSummaryOpensWithWhoIsBestAndNamesTheBestSetting() {
        Observations observed = observed(
                group("a:k=1", 20, seed -> run(seed < 4, 8)),
                group("a:k=2", 20, seed -> run(seed < 8, 8)),
                group("b", 20, seed -> run(true, 4)));

        assertThat(ExperimentTest.render(observed, ResultFormat.TABLE).lines())
                .startsWith(
                        "Over all runs, b is best, by more than chance.",
                        "b against a:k=2: +60.0 points solved in 20 pairs (+24.1 to +85.0, p = 0.003); 0.50 times the steps, as a geometric mean of the 8 that both answered (0.50 to 0.50, p < 0.001).")
                .contains("The best setting of a is k=2, but 1 other could be as good.");
        assertThat(observed.contestants).map(new RankingText(observed)::mark).containsExactly("", "setting", "overall");
    }

    @Test
    void equalsHaveNoLeader() {
        RankingText conclusion = new RankingText(
                observed(group("a", 9, seed -> run(true, seed)), group("b", 9, seed -> run(true, seed))));

        assertThat(conclusion.sentences.get(0)).contains("nobody is ahead");
        assertThat(conclusion.mark("a")).isEmpty();
    }

    @Test
    void aCompleteSolverDoesNotHideHowTwoLocalSearchesCompare() {
        Observations observed = observed(
                group("complete", 9, seed -> run(true, 0)),
                group("old", 9, seed -> run(true, 20)),
                group("new", 9, seed -> run(true, 10)));

        assertThat(new RankingText(observed).sentences)
                .contains("Among those that count moves, new is best, by more than chance.");
    }

    @Test
    void successIsAlsoGivenAmongThePuzzlesThatACompleteSolverSolved() {
        Group local = group("local", 50, seed -> run(seed < 9, 1));
        Group complete = group("complete", 50, seed -> run(seed < 10 ? RunOutcome.SOLVED : RunOutcome.NO_SOLUTION, 1));

        assertThat(observed(local, complete).successOnSolvable(List.of(local)))
                .map(Summary.Rate::value)
                .contains(0.9);
        assertThat(observed(local, group("other", 50, seed -> run(seed < 5, 1))).successOnSolvable(List.of(local)))
                .isEmpty();
    }
}
