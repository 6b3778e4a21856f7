package org.nqueens.compare.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Work;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.Task;

class ComparisonTest {

    private static final Row.Conditions FIND = new Row.Conditions(Task.FIND, 1, Machine.here(), Origin.NONE);

    private static RunResult run(Status outcome, long moves) {
        return new RunResult(outcome, outcome == Status.SOLVED ? 1 : 0, new Work(8, 0, moves, 0), 1.0, "");
    }

    private static RunResult run(boolean solved, long moves) {
        return run(solved ? Status.SOLVED : Status.GAVE_UP, moves);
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

    private static RunResult timed(long moves, double seconds) {
        return new RunResult(Status.SOLVED, 1, new Work(8, 0, moves, 0), seconds, "");
    }

    private static Group on(PuzzleName puzzle, Row.Conditions conditions, Group group) {
        return new Group(
                group.contestant(),
                puzzle,
                new ArrayList<>(group.rows().stream()
                        .map(row -> new Row(row.seed(), row.result(), conditions))
                        .toList()));
    }

    private static Group plain(int size, Group group) {
        return on(new PuzzleName("", size, false), FIND, group);
    }

    private static String conclusion(Group... groups) {
        return String.join("\n", new Conclusions(observed(groups)).sentences());
    }

    /** Of the 2^12 ways for twelve unlike pairs to fall, 2 * (1 + 12 + 66) are as uneven as ten to two. */
    @Test
    void theSignTestIsExact() {
        assertThat(Comparison.signTest(10, 2)).isCloseTo(158 / 4096.0, within(1e-9));
    }

    /** Each solves 70% of its runs, in steps and times with a long tail. */
    @ParameterizedTest
    @CsvSource({"2, 1000", "5, 200"})
    void equalContestantsAreCalledDifferentNoMoreOftenThanTheLevelSays(int contestants, int experiments) {
        Random random = new Random(1);
        long different = IntStream.range(0, experiments)
                .mapToObj(i -> IntStream.range(0, contestants)
                        .mapToObj(name -> group("c" + name, 60, seed -> randomRun(random, 0.7, 50, 1)))
                        .toArray(Group[]::new))
                .filter(groups -> !conclusion(groups).lines().allMatch(line -> line.startsWith("No difference shows")))
                .count();
        assertThat((double) different / experiments).isBetween(0.002, Comparison.LEVEL);
    }

    private static RunResult randomRun(Random random, double success, double moves, double seconds) {
        boolean solved = random.nextDouble() < success;
        return new RunResult(
                solved ? Status.SOLVED : Status.GAVE_UP,
                solved ? 1 : 0,
                new Work(8, 0, (long) (moves * random.nextExponential()), 0),
                seconds * random.nextExponential(),
                "");
    }

    /** The figures are read back from the table, so this holds the sentences to what a reader sees. */
    @Test
    void noSentenceCallsAContestantBetterWhereTheTableHasItWorse() {
        Random random = new Random(2);
        int claims = 0;
        for (int i = 0; i < 400; i++) {
            Observations observed = observed(Stream.of("a", "b")
                    .map(name -> {
                        double success = random.nextDouble(0.3, 1);
                        double moves = random.nextDouble(2, 30);
                        double seconds = random.nextDouble(1.1, 9);
                        return group(
                                name,
                                random.nextInt(40, 90),
                                seed -> randomRun(
                                        random,
                                        success,
                                        random.nextInt(9) == 0 ? 200 - 6 * moves : moves,
                                        100 * seconds));
                    })
                    .toArray(Group[]::new));
            List<List<String>> table = ExperimentReport.summaries(observed).cellsForPeople();
            ToDoubleBiFunction<Integer, String> cell = (row, column) -> Double.parseDouble(
                    table.get(row).get(table.get(0).indexOf(column)).replaceAll("[^\\d.]", ""));
            for (MatchResult gains : Pattern.compile("([ab]) ((?:answers|takes) .*?)\\(")
                    .matcher(new Conclusions(observed).sentences().get(0))
                    .results()
                    .toList()) {
                int own = gains.group(1).equals("a") ? 1 : 2;
                Map<String, List<String>> columns = Map.of(
                        "answers more",
                        List.of("solved"),
                        "fewer moves",
                        List.of("median", "90th", "if solved"),
                        "less time",
                        List.of("median time", "90th time"));
                for (String claim : columns.keySet().stream()
                        .filter(gains.group(2)::contains)
                        .toList()) {
                    claims++;
                    assertThat(columns.get(claim))
                            .allMatch(column -> (cell.applyAsDouble(own, column) - cell.applyAsDouble(3 - own, column))
                                            * (column.equals("solved") ? 1 : -1)
                                    >= 0);
                }
            }
        }
        assertThat(claims).isGreaterThan(150);
    }

    @Test
    void oneRunIsTooFew() {
        assertThat(conclusion(group("a", 1, seed -> run(true, 10)), group("b", 1, seed -> run(true, 20))))
                .isEqualTo(
                        "No difference shows between a and b. b is behind in moves (20 against 10), but these runs cannot tell that from chance.");
    }

    @Test
    void halfTheMovesOutweighOneMoreSolved() {
        assertThat(conclusion(
                        group("old", 100, seed -> run(seed >= 6, 2L * seed + 2)),
                        group("new", 100, seed -> run(seed >= 7, seed + 1L))))
                .isEqualTo("new is better than old. new takes fewer moves (median 50 against 100, p < 0.001).");
    }

    @Test
    void timeCountsByItselfButOnlyBeyondAFifth() {
        Group usual = group("usual", 30, seed -> timed(seed, 1));
        assertThat(conclusion(usual, group("slow", 30, seed -> timed(seed, 146))))
                .startsWith("usual is better than slow. usual takes less time");
        assertThat(conclusion(usual, group("close", 30, seed -> timed(seed, 1.19))))
                .isEqualTo("No difference shows between usual and close.");
    }

    @Test
    void fewerStepsInMoreTimeMakeNoWinner() {
        assertThat(conclusion(
                        group("clever", 30, seed -> timed(seed, 9)), group("plain", 30, seed -> timed(seed + 50L, 1))))
                .startsWith("Of clever and plain, neither is better in every respect. clever takes fewer moves")
                .contains("plain takes less time");
    }

    /** Work is exact from three runs, but no sign test can reach its level with fewer than seven. */
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void runsTooFewToTestATimeMakeNoWinnerOfTheSlower(int runs) {
        Group plain = plain(8, group("plain", runs, seed -> timed(50, 1)));
        assertThat(conclusion(plain, plain(8, group("clever", runs, seed -> timed(20, 2)))))
                .startsWith("Of plain and clever, neither is shown to be better. clever is behind in time (2")
                .contains("clever takes fewer moves");
        assertThat(conclusion(plain, plain(8, group("clever", runs, seed -> timed(20, 1.1)))))
                .startsWith("clever is better than plain.");
    }

    @Test
    void runsTooFewToTestAnswersMakeNoWinnerOfOneThatGivesUp() {
        assertThat(conclusion(
                        group("hasty", 10, seed -> run(seed < 5, 3)), group("patient", 10, seed -> run(seed < 9, 30))))
                .contains("neither is shown to be better. hasty is behind in answers (50.0% against 90.0%)");
    }

    private static RunResult checking(long placements, long checks) {
        return new RunResult(Status.SOLVED, 1, new Work(placements, 0, 0, checks), 1.0, "");
    }

    @Test
    void fewerPlacementsAtTheCostOfMoreChecksMakeNoWinner() {
        Group marks = group("marks", 30, seed -> checking(2056, 12_308));

        assertThat(conclusion(group("jumps", 30, seed -> checking(1960, 41_862)), marks))
                .contains(
                        "neither is better",
                        "jumps takes fewer placements",
                        "marks makes fewer checks (median 12,308 against 41,862");
        assertThat(conclusion(group("scan", 30, seed -> checking(2056, 46_752)), marks))
                .startsWith("marks is better than scan.");
    }

    @Test
    void runsThatReportNoChecksAreNotTakenToMakeNone() {
        assertThat(conclusion(
                        group("marks", 30, seed -> checking(2056, 12_308)),
                        group("saved", 30, seed -> checking(2056, seed < 25 ? 0 : 46_752))))
                .isEqualTo("No difference shows between marks and saved.");
    }

    @Test
    void aProofThatThereIsNoSolutionIsAnAnswer() {
        assertThat(conclusion(
                        group("quitter", 40, seed -> run(seed % 2 == 0 ? Status.SOLVED : Status.TIMED_OUT, 5)),
                        group("prover", 40, seed -> run(seed % 2 == 0 ? Status.SOLVED : Status.NO_SOLUTION, 5))))
                .isEqualTo("prover is better than quitter. prover answers more (100.0% against 50.0%, p < 0.001).");
    }

    @Test
    void repeatsOfADeterministicRunAreExactAndMayDependOnThePuzzle() {
        Group a = group("a", 100, seed -> run(true, 10));
        Group b = group("b", 100, seed -> run(true, 20));
        assertThat(conclusion(plain(8, a), plain(8, b))).endsWith("(median 10 against 20, exact for these seeds).");
        assertThat(conclusion(
                        plain(8, a),
                        plain(8, b),
                        plain(9, group("a", 100, seed -> run(true, 31))),
                        plain(9, group("b", 100, seed -> run(true, 30)))))
                .contains("neither is better", "favours a on some puzzles (n = 8), and b on others (n = 9)")
                .doesNotContain("p <");
    }

    @Test
    void otherTimeoutsOtherMachinesAndRunsWithNoPartnerAreNotTested() {
        Group quick = group("quick", 30, seed -> timed(seed, 1));
        Group slow = group("slow", 34, seed -> timed(seed, 9));
        Row.Conditions elsewhere = new Row.Conditions(Task.FIND, 1, new Machine("a JVM", "another", "1"), Origin.NONE);

        assertThat(conclusion(
                        quick, on(slow.puzzle(), new Row.Conditions(Task.FIND, 2, Machine.here(), Origin.NONE), slow)))
                .contains("are not compared");
        assertThat(conclusion(quick, on(slow.puzzle(), elsewhere, slow)))
                .startsWith("No difference shows")
                .contains("not known to be from one machine", "4 runs of slow");
    }

    @Test
    void aContestantThatWasWrongIsNotCompared() {
        assertThat(conclusion(
                        group("sure", 50, seed -> run(true, 99)),
                        group("wrong", 50, seed -> run(seed == 9 ? Status.WRONG : Status.SOLVED, 1))))
                .isEmpty();
    }

    @Test
    void amongManyEachMeasureHasItsOwnLeader() {
        assertThat(conclusion(IntStream.range(0, 6)
                                .mapToObj(k -> group("c" + k, 60, seed -> run(seed < 10 * k + 1, seed + 10L * k)))
                                .toArray(Group[]::new))
                        .lines())
                .startsWith(
                        "The most answers in the table: c5 (85.0%). No lead over c4 is shown.",
                        "The lowest median moves in the table: c0 (29), but it answers only 1.7%. On this measure it leads all the others.");
    }

    @Test
    void successIsAlsoGivenAmongThePuzzlesThatACompleteSolverSolved() {
        Group local = group("local", 50, seed -> run(seed < 9, 1));
        Group complete = group("complete", 50, seed -> run(seed < 10 ? Status.SOLVED : Status.NO_SOLUTION, 1));

        assertThat(observed(local, complete).successOnSolvable(List.of(local)))
                .map(Summary.Rate::value)
                .contains(0.9);
        assertThat(observed(local, group("other", 50, seed -> run(seed < 5, 1))).successOnSolvable(List.of(local)))
                .isEmpty();
    }
}
