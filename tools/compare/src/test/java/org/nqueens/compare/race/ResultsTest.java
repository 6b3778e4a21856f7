package org.nqueens.compare.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.nqueens.compare.Reports.values;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Work;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.compare.contestants.Status;
import org.nqueens.compare.contestants.Time;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.UntimedRun;
import org.nqueens.engine.Task;

class ResultsTest {

    private static Measurement measurement(String name, int size, double seconds, double error) {
        return new Measurement(
                name,
                new NamedPuzzle("", Puzzle.of(size)),
                Status.OK,
                "",
                new Timing("jmh", seconds, error, null, null, 1),
                UntimedRun.NONE);
    }

    private static UntimedRun placing(long placements) {
        return new UntimedRun(new Work(placements, 0, 0, 0), List.of(), 1, 0, false);
    }

    private static Results results(Measurement... measurements) {
        return new Results(
                List.of(measurements),
                Task.SOLVE,
                new Race.Plan(null, List.of(), null, Duration.ofMillis(1500), 1, true, List.of()),
                true);
    }

    /** The standard deviation is 1, and Student's t for two degrees of freedom is 4.303. */
    @Test
    void theErrorIsTheConfidenceIntervalOfTheMean() {
        Timing timing = Timing.of("process", new double[] {9, 10, 11}, null);

        assertThat(timing.seconds()).isEqualTo(10);
        assertThat(timing.error()).isCloseTo(4.303 / Math.sqrt(3), within(0.001));
    }

    @Test
    void steadySamplesOfOneForkStillAllowForOtherForks() {
        Timing one = Timing.ofOneFork("jmh", new double[] {100, 100, 100}, null);

        assertThat(one.error()).isEqualTo(15);
        assertThat(one.tiesWith(Timing.ofOneFork("jmh", new double[] {125, 125, 125}, null)))
                .isTrue();
    }

    @Test
    void aTimeLostInItsStartUpIsAnUpperBound() {
        Timing start = new Timing("process", 10, 3, null, null, 1);

        assertThat(new Timing("process", 30, 4, null, null, 1).less(start))
                .isEqualTo(new Timing("process", 20, 5, 10.0, null, 1));
        assertThat(new Timing("process", 9, 4, null, null, 1).less(start))
                .isEqualTo(new Time.UpperBound("process", 5, 10.0));
        assertThat(new Timing("process", 12, 4, null, null, 1).less(start))
                .isEqualTo(new Time.UpperBound("process", 7, 10.0));
    }

    private static Measurement bound(String name, int size, double limit) {
        Time time = new Time.UpperBound("process", limit, 1.0);
        return new Measurement(name, new NamedPuzzle("", Puzzle.of(size)), Status.OK, "", time, placing(9));
    }

    @Test
    void aBoundAboveTheFastestTimeLeavesNoWinnerNoTieAndNoGrowth() {
        Results results =
                results(measurement("a", 8, 1, 0), bound("b", 8, 4), measurement("a", 9, 2, 0), bound("b", 9, 2));
        String rows = RaceReport.render(ResultFormat.JSON, results);

        assertThat(results.measurements).noneMatch(results::isFastest);
        assertThat(values(rows, "upper_bound", "ratio", "tie", "growth", "seconds_per_placement"))
                .containsExactly(
                        "false 1.0 false - -", "true - false - -", "false 1.0 false 2.0 -", "true - false - -");
        assertThat(Headline.of(results))
                .contains("b (< 2.00 s) cannot be ranked")
                .doesNotContain("won");
    }

    @Test
    void aBoundWinsOnlyIfItIsBelowEveryTimeAndNobodyElseHasOne() {
        assertThat(Headline.of(results(measurement("a", 8, 6, 1), bound("b", 8, 2))))
                .isEqualTo("On n = 8, b is the fastest: at least 3.00 times as fast as a.");
        Results two = results(measurement("a", 8, 6, 1), bound("b", 8, 2), bound("c", 8, 9));
        assertThat(two.leaders(two.puzzles().get(0)))
                .map(Measurement::contestant)
                .containsExactly("b", "c");
    }

    @Test
    void timesThatOverlapTheFastestAreATie() {
        Results results = results(
                measurement("a", 8, 10, 1),
                measurement("b", 8, 11.5, 1),
                measurement("c", 8, 20, 1),
                measurement("a", 10, 90, 1));

        assertThat(results.measurements).map(results::isTie).containsExactly(true, true, false, false);
        assertThat(results.measurements).map(results::ratio).containsExactly(1.0, 1.15, 2.0, 1.0);
        assertThat(results.measurements)
                .flatMap(each -> results.growth(each).stream().toList())
                .map(Results.Growth::perStep)
                .containsExactly(3.0);
        assertThat(results.warnings()).isEmpty();
    }

    @Test
    void aHugeUncertaintyDoesNotTieWithEverything() {
        Results results = results(measurement("quick", 8, 814e-9, 1e-9), measurement("erratic", 8, 3.39, 5));

        assertThat(results.measurements).noneMatch(results::isTie);
        assertThat(RaceReport.render(ResultFormat.TABLE, results)).containsPattern("erratic +noisy +3.39 s");
    }

    @Test
    void growthBetweenSparseSizesIsTheWholeFactor() {
        assertThat(RaceReport.render(
                        ResultFormat.TABLE, results(measurement("a", 1000, 1, 0), measurement("a", 10_000, 12, 0))))
                .contains("12.0x from n = 1,000");
    }

    @Test
    void aTimeoutStandsBesideItsNameWithItsLimit() {
        Measurement timedOut = Measurement.failed("slow", new NamedPuzzle("", Puzzle.of(8)), Status.TIMED_OUT, "");
        assertThat(RaceReport.render(ResultFormat.TABLE, results(timedOut)))
                .contains("slow       timed out after 1.5 s", "Nobody was timed.");
    }

    private static Measurement withSteps(String name, double seconds, long placements) {
        Measurement timed = measurement(name, 8, seconds, 0);
        return new Measurement(name, timed.puzzle(), Status.OK, "", timed.timing(), placing(placements));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4    | 100 | a is the fastest: 4.00 times as fast as b, by cheaper steps (100 steps of 10.0 ms, against 100 of 40.0 ms).
            4    | 800 | a is the fastest: 4.00 times as fast as b, by less work (100 steps of 10.0 ms, against 800 of 5.00 ms).
            4    | 200 | by less work and cheaper steps
            4    | 0   | Their work cannot be compared, as b reports no steps.
            1.01 | 100 | a (1.00 s) and b (1.01 s) cannot be told apart
            """)
    void theHeadlineSaysWhoWonAndWhy(double seconds, long placements, String sentence) {
        assertThat(Headline.of(results(withSteps("b", seconds, placements), withSteps("a", 1, 100))))
                .startsWith("On n = 8, ")
                .contains(sentence);
    }

    @Test
    void winsAndTiesAddUpToTheContestedPuzzles() {
        assertThat(Headline.of(results(
                        measurement("a", 8, 10, 1),
                        measurement("b", 8, 11, 1),
                        measurement("a", 9, 40, 1),
                        measurement("b", 9, 90, 1))))
                .endsWith("Of 2 contested puzzles, a won 1, and 1 had no clear winner.");
    }

    /** Gives its times one after another, and fails if it is asked for more. */
    private record Scripted(String name, Iterator<Double> seconds) implements Contestant {
        Scripted(String name, Double... seconds) {
            this(name, List.of(seconds).iterator());
        }

        @Override
        public Origin origin() {
            return Origin.NONE;
        }

        @Override
        public boolean answers(Task task) {
            return true;
        }

        @Override
        public UntimedRun verify(Puzzle puzzle, Task task) {
            throw new AssertionError("it has been verified already");
        }

        @Override
        public Time time(Puzzle puzzle, Task task, int threads, UntimedRun verified) {
            return measurement(name, 8, seconds.next(), 0).time();
        }
    }

    @Test
    void onlyACloseVerdictGetsMoreForksAndTheyCanOverturnIt() throws IOException {
        List<Measurement> first =
                Arrays.asList(measurement("a", 8, 10, 1), measurement("b", 8, 11, 1), measurement("c", 8, 20, 1));
        Race.measureTheClosestAgain(
                List.of(new Scripted("a", 13.0, 13.0), new Scripted("b", 11.0, 11.0), new Scripted("c")),
                first,
                Task.SOLVE,
                1);
        Race.measureTheClosestAgain(List.of(new Scripted("b"), new Scripted("c")), first.subList(1, 3), Task.SOLVE, 1);

        assertThat(first).map(Measurement::seconds).containsExactly(12.0, 11.0, 20.0);
        assertThat(first).map(each -> each.timing().forks()).containsExactly(3, 3, 1);
        assertThat(first.get(0).timing().tiesWith(first.get(1).timing())).isTrue();
    }

    @Test
    void theRecordedCallsOfAProgramAreNotRankedAsPlacements() {
        NamedPuzzle eight = new NamedPuzzle("", Puzzle.of(8));
        UntimedRun recorded = new UntimedRun(new Work(1164, 0, 0, 0), List.of(), 1, 0, true);
        Results results = new Results(
                List.of(
                        new Measurement("mine.py", eight, Status.OK, "", null, recorded),
                        new Measurement("in-order", eight, Status.OK, "", null, placing(1724)),
                        new Measurement("mrv", eight, Status.OK, "", null, placing(1360))),
                Task.SOLVE,
                new Race.Plan(null, List.of(), null, Duration.ofSeconds(1), 1, false, List.of()),
                true);

        assertThat(Headline.of(results)).contains("mrv reports the fewest placements (1,360)");
        assertThat(results.warnings()).singleElement().asString().contains("mine.py", "recursive calls");
    }

    @Test
    void noiseIsWarnedOf() {
        assertThat(results(measurement("a", 8, 10, 3)).warnings())
                .singleElement()
                .asString()
                .contains("Too noisy", "Close other programs");
    }

    @Test
    void thePageCarriesTheLicenceOfItsChartLibrary() {
        assertThat(RaceReport.render(ResultFormat.HTML, results(measurement("a", 8, 1, 0))))
                .contains("Mike Bostock", "Permission to use, copy, modify, and/or distribute");
    }

    @Test
    void aNameStaysTextInEveryFormat() {
        Results results = results(measurement("=<b>|\u001b", 8, 1, 0));

        assertThat(List.of(ResultFormat.values()))
                .map(format -> RaceReport.render(format, results))
                .noneMatch(text -> text.contains("\u001b"));
        assertThat(RaceReport.render(ResultFormat.CSV, results)).contains("\n'=<b>");
        assertThat(RaceReport.render(ResultFormat.MARKDOWN, results)).contains("=\\<b\\>\\|");
        assertThat(RaceReport.render(ResultFormat.HTML, results)).doesNotContain("=<b>");
    }
}
