package org.nqueens.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.nqueens.judge.FakeProgram.NOTHING_ASKED;
import static org.nqueens.judge.FakeProgram.boards;
import static org.nqueens.judge.FakeProgram.check;
import static org.nqueens.judge.FakeProgram.ending;
import static org.nqueens.judge.FakeProgram.grids;
import static org.nqueens.judge.FakeProgram.lists;
import static org.nqueens.judge.FakeProgram.printing;
import static org.nqueens.judge.FakeProgram.solutions;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Symmetry;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/** What is found in a program, given what it prints. */
class JudgingTest {
    private static final String ATTACKED = "0 1 2 3 4 5 6 7\n";
    private static final String SOLVED = "0 4 7 5 2 6 1 3\n";

    private static Arguments gets(String name, IntFunction<String> output, String facts) {
        return arguments(Named.of(name, output), facts);
    }

    private static List<Board> first(int n, int most) {
        return solutions(n).stream().limit(most).toList();
    }

    private static String count(int n) {
        return ExpectedAnswers.count(n) + "\n";
    }

    private static String numbered(int n) {
        List<Board> all = solutions(n);
        return IntStream.range(0, all.size())
                .mapToObj(i -> "Solution " + (i + 1) + "\n" + grids(all.subList(i, i + 1)))
                .collect(joining());
    }

    private static String takingN(IntFunction<String> output) {
        return takingN(NOTHING_ASKED, output);
    }

    private static String takingN(Requirements asked, IntFunction<String> output) {
        return Facts.of(check(asked, "sys.argv", (n, seed) -> printing(output.apply(n))));
    }

    private static String upToSix(IntFunction<String> output) {
        return takingN(Checked.sizes("1..6"), output);
    }

    private static String withoutN(String source, String output) {
        return Facts.of(check(NOTHING_ASKED, source, (n, seed) -> printing(output)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total: %d",
                "Count: %d",
                "Found %d solutions in 49 ms",
                "There are %d solutions:",
                "They fit in %d ways"
            })
    void aWrongTotalIsAFaultWhetherOrNotTheBoardsAreNumbered(String total) {
        for (IntFunction<String> boards :
                List.<IntFunction<String>>of(JudgingTest::numbered, n -> grids(solutions(n)))) {
            assertThat(upToSix(
                            n -> boards.apply(n) + total.formatted(solutions(n).size())))
                    .startsWith("pass solve");
            assertThat(upToSix(
                            n -> boards.apply(n) + total.formatted(solutions(n).size() + 1)))
                    .startsWith("wrong WrongCount@1")
                    .contains("+OnlyTotalIsWrong");
            assertThat(upToSix(n -> total.formatted(2 * solutions(n).size()) + "\n" + boards.apply(n)))
                    .startsWith("wrong WrongCount@1");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total operations: %d",
                "Swap count: %d",
                "Total partial solutions: %d",
                "count = %d",
                "Total number of queens: %d"
            })
    void aMeasureOfWorkIsNoTotal(String work) {
        assertThat(upToSix(n -> grids(solutions(n)) + work.formatted(n * n * n)))
                .startsWith("pass solve");
        assertThat(upToSix(n -> numbered(n) + work.formatted(n * n * n))).startsWith("pass solve");
    }

    @Test
    void otherNumbersNearTheCountAreNoTotal() {
        IntFunction<String> total =
                n -> n == 2 || n == 3 ? "No solutions for " + n : "Solutions for " + n + ": " + count(n);
        assertThat(upToSix(total)).startsWith("pass count");
        assertThat(upToSix(n -> numbered(n) + total.apply(n))).startsWith("pass solve");
        assertThat(upToSix(n -> numbered(n) + solutions(n).size() / 2 + " solutions and their mirror images"))
                .startsWith("pass");
        assertThat(withoutN("N = 8", numbered(8) + "Total squares: 64")).startsWith("pass solve");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Number of solutions: %d", "Total solutions: 92"})
    void aTotalThatFollowsNothingIsLeftToAPerson(String total) {
        assertThat(upToSix(n -> numbered(n) + total.formatted(n))).startsWith("skipped Disagreement");
        assertThat(upToSix(n -> numbered(n) + total.formatted(n) + "\nIn all: " + count(n)))
                .isEqualTo("pass solve 1..6");
    }

    @Test
    void aNumberThatMayBeATotalIsQuoted() {
        String line = "There are 2057 ways to place the queens";
        assertThat(check(Checked.sizes("1..6"), "sys.argv", (n, seed) -> printing(numbered(n) + line))
                        .notes())
                .containsExactly(new Note.DoubtfulTotal(6, line, 4));
    }

    @Test
    void wrongBoardsAreNotCalledRightBesideAWrongTotal() {
        assertThat(upToSix(n -> grids(first(n, n == 5 ? 9 : 100)) + "Total: "
                        + (solutions(n).size() + 1)))
                .startsWith("wrong")
                .doesNotContain("OnlyTotalIsWrong");
    }

    @Test
    void theTotalOfAnotherSizeRaisesNoDoubt() {
        assertThat(withoutN("for n in (5, 6)", numbered(5) + "\n" + numbered(6) + "Earlier there were 10 solutions"))
                .isEqualTo("pass solve 5..6");
    }

    @Test
    void aHeadingThatNamesTheSizeIsNoTotal() {
        assertThat(upToSix(n -> "Solutions for a %d x %d board\n".formatted(n, n) + numbered(n)))
                .isEqualTo("pass solve 1..6");
    }

    @Test
    void adviceAfterARightAnswerIsNoRefusal() {
        assertThat(takingN(n -> n == 2 || n == 3 ? "No solution. Try 4 or more." : count(n)))
                .isEqualTo("pass count 1..12");
    }

    @Test
    void aRightCountDoesNotHideThatItsBoardsWereNotJudged() {
        assertThat(upToSix(n -> grids(solutions(n)).replaceAll("(?m)^Q.*\n", "") + "Total: " + count(n)))
                .isEqualTo("pass count 1..6 +ONLY_COUNT_JUDGED");
        assertThat(upToSix(JudgingTest::count)).isEqualTo("pass count 1..6");
    }

    static Stream<Arguments> rightPrograms() {
        return Stream.of(
                gets("lists and a total", n -> lists(solutions(n)) + count(n), "pass solve 1..11"),
                gets(
                        "a count among other numbers",
                        n -> "n = " + n + ": 77 calls, " + count(n).strip() + " ways in 3 ms",
                        "pass count 1..12"),
                gets("one board", n -> n == 2 || n == 3 ? "No solution" : grids(first(n, 1)), "pass find 1..12"),
                gets(
                        "a refusal of small boards",
                        n -> n < 4 ? "n must be 4 or more" : count(n),
                        "pass count 4..12 +REFUSES_BELOW_FOUR"),
                gets("the first three boards", n -> grids(first(n, 3)), "pass find 1..12 +ShowsOnlySome"),
                gets("the list twice", n -> lists(solutions(n)).repeat(2), "pass solve 1..11 +ListedSeveralTimes"),
                gets(
                        "a trace of what it tries",
                        n -> boards(Math.min(n, 5), (a, b) -> a.column() == b.column()).stream()
                                        .map(board -> "trying " + board + "\n")
                                        .collect(joining())
                                + solutions(n).stream()
                                        .map(board -> "solution " + board + "\n")
                                        .collect(joining()),
                        "pass solve 1..11 +BOARDS_ON_THE_WAY"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rightPrograms")
    void passes(IntFunction<String> output, String facts) {
        assertThat(takingN(output)).isEqualTo(facts);
    }

    static Stream<Arguments> wrongPrograms() {
        return Stream.of(
                gets(
                        "no column test",
                        n -> grids(boards(n, (a, b) -> a.attacks(b) && a.column() != b.column())),
                        "WrongBoard@2 COLUMNS_NOT_CHECKED"),
                gets(
                        "one diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() >= a.column())),
                        "WrongBoard@2 RISING_DIAGONAL_NOT_CHECKED"),
                gets(
                        "the other diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() <= a.column())),
                        "WrongBoard@2 FALLING_DIAGONAL_NOT_CHECKED"),
                gets(
                        "a count with no diagonal test",
                        n -> "" + boards(n, (a, b) -> a.column() == b.column()).size(),
                        "WrongCount@2 DIAGONALS_NOT_CHECKED"),
                gets(
                        "only the row above",
                        n -> grids(boards(
                                n, (a, b) -> a.column() == b.column() || (a.attacks(b) && b.row() == a.row() + 1))),
                        "WrongBoard@5 ONLY_ROW_ABOVE_CHECKED"),
                gets(
                        "the middle column twice",
                        n -> grids(solutions(n))
                                + grids(solutions(n).stream()
                                        .filter(board -> 2 * board.column(0) + 1 == n)
                                        .toList()),
                        "RepeatedBoard@1 MIRRORS_MIDDLE_COLUMN"),
                gets(
                        "transposing for mirroring",
                        n -> grids(solutions(n).stream()
                                .filter(board -> 2 * board.column(0) < n)
                                .flatMap(board -> 2 * board.column(0) + 1 == n
                                        ? Stream.of(board)
                                        : Stream.of(board, board.transform(Symmetry.TRANSPOSE)))
                                .toList()),
                        "MissingBoard@5 TRANSPOSES"),
                gets("nothing at n = 1", n -> n == 1 ? "" : grids(solutions(n)), "MissingBoard@1 FORGETS_SIZE_ONE"),
                gets(
                        "one stored board",
                        n -> (Collections.nCopies(n, n - 1) + "\n")
                                .repeat(solutions(n).size()),
                        "WrongBoard@4 ONE_BOARD_STORED"),
                gets(
                        "a wrong total",
                        n -> grids(solutions(n)) + "Total solutions: "
                                + (solutions(n).size() + 7),
                        "WrongCount@1 +ClearerFault"),
                gets(
                        "numbered lists and a wrong total",
                        n -> IntStream.range(0, solutions(n).size())
                                        .mapToObj(i -> "Solution " + (i + 1) + ": "
                                                + solutions(n).get(i) + "\n")
                                        .collect(joining())
                                + "Total number of solutions: " + (solutions(n).size() + 1),
                        "WrongCount@1"),
                gets(
                        "a right total over one emptied board",
                        n -> solutions(n).size() + " solutions\n"
                                + (Collections.nCopies(n, -1) + "\n")
                                        .repeat(solutions(n).size()),
                        "WrongBoard@4 ONE_BOARD_STORED"),
                gets(
                        "one board that is called the total",
                        n -> lists(first(n, 1)) + "Total number of solutions: "
                                + first(n, 1).size(),
                        "WrongCount@4"),
                gets(
                        "numbered boards that lack their last queen",
                        n -> {
                            List<String> boards =
                                    boards(n, (a, b) -> b.row() < n - 1 ? a.attacks(b) : b.column() > 0).stream()
                                            .map(board -> String.join(
                                                            "\n", board.rows().subList(0, n - 1)) + "\n"
                                                    + ".".repeat(n))
                                            .toList();
                            return IntStream.range(0, boards.size())
                                            .mapToObj(i -> "Solution " + (i + 1) + ":\n" + boards.get(i) + "\n")
                                            .collect(joining())
                                    + "Total: " + boards.size();
                        },
                        "WrongCount@2 solve"),
                gets(
                        "a count that is two too high, after as many labels",
                        n -> IntStream.rangeClosed(1, solutions(n).size() + 2)
                                        .mapToObj(i -> "Solution " + i + ": see above\n")
                                        .collect(joining())
                                + "Total: " + (solutions(n).size() + 2),
                        "WrongCount@1"),
                gets(
                        "never the last column, which n = 1 does not explain",
                        n -> n < 4
                                ? "No solution"
                                : grids(solutions(n).stream()
                                        .filter(board -> board.column(0) < n - 2)
                                        .toList()),
                        "MissingBoard@1 +ClearerFault"),
                gets("a table up to 9", n -> n > 9 ? "0" : count(n), "WrongCount@10"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongPrograms")
    void isWrong(IntFunction<String> output, String facts) {
        assertThat(takingN(output).split(" ", -1)).startsWith("wrong").contains(facts.split(" ", -1));
    }

    @Test
    void aCauseIsNamedOnlyIfItFitsExactly() {
        IntFunction<String> oneQueenEach = n -> IntStream.range(0, 2 * n)
                        .mapToObj(i -> ".".repeat(i % n) + "Q" + ".".repeat(n - 1 - i % n) + "\n"
                                + (".".repeat(n) + "\n").repeat(n - 1) + "\n")
                        .collect(joining())
                + "Total: " + 2 * n;
        for (IntFunction<String> output : List.of(
                oneQueenEach,
                n -> grids(solutions(n).stream().skip(n > 4 ? 1 : 0).toList()),
                n -> "" + (n < 4 ? ExpectedAnswers.count(n) : 8 * (ExpectedAnswers.count(n) / 8 + 1)))) {
            CheckResult result = check(NOTHING_ASKED, "sys.argv", (n, seed) -> printing(output.apply(n)));
            assertThat(result.verdict()).isEqualTo(Verdict.WRONG);
            assertThat(result.cause()).isNull();
        }
    }

    @Test
    void whatIsNotUnderstoodIsNoFault() {
        assertThat(takingN(n -> "a crown\n".repeat(solutions(n).size()))).startsWith("unreadable-output");
        assertThat(takingN(n -> "" + List.of(1, 0, 0, 1, 2, 1, 6, 12).get(n - 1)))
                .startsWith("skipped COUNTS_UP_TO_SYMMETRY");
    }

    @Test
    void aNumberIsTheSizeOnlyIfTheAnswersFollowIt() {
        assertThat(withoutN("", grids(solutions(8)))).isEqualTo("pass solve 8");
        assertThat(takingN(n -> grids(solutions(8)))).isEqualTo("unreadable-output Unreadable");
        assertThat(withoutN("N = 8", "91")).startsWith("wrong WrongCount@8");
        assertThat(withoutN("", "91")).isEqualTo("unreadable-output Unreadable");
    }

    @Test
    void aLocalSearchThatAsksForSomethingElseKeepsItsOwnSize() {
        CheckResult result = check(
                NOTHING_ASKED,
                "N = 8\ninput()\nrandom.random()",
                (restarts, seed) -> printing(
                        seed % 4 == 3 ? "Solved\n" + SOLVED : "Stuck after " + restarts + " restarts\n" + ATTACKED));
        assertThat(Facts.of(result)).startsWith("pass find 8");
    }

    @Test
    void aWrongBoardIsTheAnswerUnlessMuchTextFollowsIt() {
        String wrapped = "[\n" + "  [\n    0, 0, 0, 0,\n    0, 0, 0\n  ],\n".repeat(7) + "]\n";
        assertThat(withoutN("N = 7", wrapped)).startsWith("wrong WrongBoard@7");
        assertThat(withoutN("N = 7", wrapped + "a picture\n".repeat(14))).startsWith("unreadable-output");
    }

    @Test
    void aCommandThatAlwaysFailsIsNotTriedWithManySeeds() {
        Set<Integer> seeds = new HashSet<>();
        Crash missing = new Crash(Crash.Kind.INPUT, "no such file", List.of());
        check(NOTHING_ASKED, "random.random()", (n, seed) -> {
            seeds.add(seed);
            return new Reply(Execution.Ending.EXITED, 2, missing, Printed.of(""), "", null, List.of(), false, 0, 0);
        });
        assertThat(seeds).containsExactly(0, 1, 2);
    }

    @Test
    void fallingShortOfTheAssignmentNeverPasses() {
        Requirements asked = new Requirements(Task.SOLVE, List.of(4, 5, 8), Duration.ofSeconds(10), null, null);
        assertThat(Facts.of(check(asked, "", (n, seed) -> printing(grids(solutions(8))))))
                .startsWith("wrong SizeIsFixed@4");
        assertThat(takingN(asked, JudgingTest::count)).startsWith("wrong OtherTask@4");
        assertThat(takingN(asked, n -> grids(first(n, 1))))
                .startsWith("wrong MissingBoard@4")
                .contains("STOPS_AT_FIRST");
    }

    @Test
    void tooSlowIsToldFromEndless() {
        Reply stopped = ending(Execution.Ending.OUT_OF_TIME, "");
        BiFunction<Integer, Integer, Reply> slow = (n, seed) -> n < 10 ? printing(count(n)) : stopped;
        assertThat(check(Checked.sizes("8..10"), "sys.argv", slow).finding())
                .isEqualTo(new Finding.LimitReached(10, Execution.Ending.OUT_OF_TIME, true));
        assertThat(Facts.of(check(NOTHING_ASKED, "sys.argv", slow))).isEqualTo("pass count 1..9 +ProbingEnded");
        assertThat(check(NOTHING_ASKED, "sys.argv", (n, seed) -> stopped).finding())
                .isEqualTo(new Finding.LimitReached(0, Execution.Ending.OUT_OF_TIME, false));
        assertThat(check(NOTHING_ASKED, "sys.argv", (n, seed) -> ending(Execution.Ending.MACHINE_TOO_BUSY, ""))
                        .verdict())
                .isEqualTo(Verdict.SKIPPED);
        assertThat(check(NOTHING_ASKED, "N = 16", (n, seed) -> ending(Execution.Ending.OUT_OF_MEMORY, ""))
                        .finding())
                .isEqualTo(new Finding.TooSlowToJudge(16, Execution.Ending.OUT_OF_MEMORY));
    }

    private static CheckResult localSearch(IntFunction<String> outputForSeed) {
        return check(NOTHING_ASKED, "N = 8\nrandom.random()", (n, seed) -> printing(outputForSeed.apply(seed)));
    }

    private static void assertPasses(int successes, CheckResult result) {
        assertThat(result.finding()).isNull();
        assertThat(result.notes()).contains(new Note.SuccessRate(8, successes, 40));
    }

    private static void assertPassesOff(int boards, CheckResult result) {
        assertThat(Facts.verdict(result)).isEqualTo("wrong Sometimes:WrongBoard@8");
        assertThat(((Finding.Sometimes) result.finding()).failures()).isEqualTo(boards);
    }

    @Test
    void aLocalSearchMayGiveUpButNotPassOffAnAttackedBoard() {
        assertPasses(10, localSearch(seed -> "Start\n" + ATTACKED + (seed % 4 == 3 ? "Solved\n" + SOLVED : "Stuck")));
        assertPasses(
                20, localSearch(seed -> seed % 2 == 0 ? SOLVED + "conflicts: 0" : ATTACKED + "conflicts: 28 of 56"));
        assertPasses(20, localSearch(seed -> seed % 2 == 0 ? "Lösung\n" + SOLVED : "Fehlschlag\n" + ATTACKED));
        assertPassesOff(8, localSearch(seed -> "Answer\n" + (seed % 5 == 4 ? ATTACKED : SOLVED)));
        assertPassesOff(
                20,
                localSearch(seed -> "Stuck, restarting\n".repeat(seed % 3) + "Solution: "
                        + (seed % 2 == 0 ? SOLVED : ATTACKED) + "Failed attempts: " + seed % 3));
        assertThat(localSearch(seed -> "No solution after " + seed + " steps").finding())
                .isInstanceOf(Finding.NeverSucceeds.class);
        assertThat(localSearch(seed -> "Start\n" + ATTACKED + "a picture\n".repeat(40))
                        .verdict())
                .isEqualTo(Verdict.UNREADABLE_OUTPUT);
    }

    @Test
    void aCheckThatRunsOutOfTimeSaysSo() {
        BiFunction<Integer, Integer, Reply> slow = (n, seed) ->
                new Reply(Execution.Ending.EXITED, 0, null, Printed.of(count(n)), "", null, List.of(), false, 9, 9);
        assertThat(Facts.of(check(NOTHING_ASKED, "sys.argv", slow))).startsWith("skipped OUT_OF_TIME count 4..6");
    }

    @Test
    void thePublishedCountsAreThoseThatTheCountersGive() {
        Counter counter = (Counter) Catalog.installed().named("meet-in-the-middle");
        assertThat(IntStream.rangeClosed(0, 15))
                .allMatch(n -> Run.of(Puzzle.of(n)).count(counter).value() == ExpectedAnswers.count(n));
    }

    @Test
    void eachLineOfATableIsJudged() {
        assertThat(withoutN("", "N Nodes Solutions\n4 17 2\n5 54 10\n6 153 4\n"))
                .isEqualTo("pass count 4..6");
        assertThat(withoutN("", "n = 4: 2 solutions\nn = 5: 12 solutions\nn = 6: 16 solutions\n"))
                .startsWith("wrong WrongCount@5");
    }
}
