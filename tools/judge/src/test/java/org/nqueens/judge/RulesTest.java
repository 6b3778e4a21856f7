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

import com.google.gson.Gson;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
import org.nqueens.formats.Sizes;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Build;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/** The rules of docs/checking.md, on programs that are only their output. */
class RulesTest {
    private static final String ATTACKED = "0 1 2 3 4 5 6 7\n";
    private static final String SOLVED = "0 4 7 5 2 6 1 3\n";

    private static Arguments gets(String name, IntFunction<String> output, String facts) {
        return arguments(Named.of(name, output), facts);
    }

    @Test
    void aWrongCountIsNotTakenFromTheSizeThatItRepeats() {
        CheckResult result = FakeProgram.check(
                new Requirements(Task.COUNT, List.of(8), Duration.ofSeconds(10), null, null),
                "sys.argv",
                (n, seed) -> FakeProgram.printing("There are 0 ways to put " + n + " queens."));

        assertThat(((Finding.WrongCount) result.finding()).given()).isZero();
    }

    @Test
    void aProgramThatIsSilentAtItsFirstSizeIsNotSaidToPrintNothing() {
        assertThat(takingN(n -> n == 5 ? lists(first(5, 1)) : "")).startsWith("unreadable-output NO_PROVEN_ANSWER");
        assertThat(takingN(n -> "")).startsWith("skipped PRINTS_NOTHING");
    }

    @Test
    void aGridThatLacksOneQueenIsAStepOnlyAmongOthers() {
        IntFunction<String> lacksOne = n -> grids(first(n, 1)).replaceFirst("Q", ".");
        assertThat(takingN(n -> lacksOne.apply(n) + "\n" + grids(solutions(n)))).doesNotStartWith("pass");
        assertThat(takingN(n -> lacksOne.apply(n).replaceFirst("Q", ".") + "\n" + lacksOne.apply(n) + "\n"
                        + grids(solutions(n))))
                .startsWith("pass");
    }

    @Test
    void aRandomSearchGetsFewSeedsUnderATaskThatHasNoRate() {
        Set<Integer> seeds = new HashSet<>();
        CheckResult result = check(stated(Task.SOLVE, "8"), "sys.argv random", (n, seed) -> {
            seeds.add(seed);
            return printing(grids(List.of(solutions(n).get(seed % 2))));
        });

        assertThat(result.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(seeds).hasSizeBetween(2, 6);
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
        return ShortResult.of(check(asked, "sys.argv", (n, seed) -> printing(output.apply(n))));
    }

    private static Requirements stated(Task task, String sizes) {
        return new Requirements(task, sizes == null ? null : Sizes.parse(sizes), Duration.ofSeconds(10), null, null);
    }

    private static String withoutN(Requirements asked, String output) {
        return ShortResult.of(check(asked, "", (n, seed) -> printing(output)));
    }

    private static String withoutN(String output) {
        return withoutN(NOTHING_ASKED, output);
    }

    /** Checks a program whose main prints a text, and whose functions each return the count. */
    private static CheckResult withFunctions(String main, String entry, String... names) throws IOException {
        Program.Caller caller = (call, timeout) -> call.sizes().stream()
                .map(n -> call.invocation().function() == null
                        ? printing(main)
                        : new Reply(
                                Execution.Ending.EXITED,
                                0,
                                null,
                                Printed.of(""),
                                "",
                                count(n).strip(),
                                List.of(),
                                false,
                                0,
                                0))
                .toList();
        List<Build.Entry> functions = Stream.of(names)
                .map(name -> new Build.Entry(name, List.of(name), null))
                .toList();
        return Calling.judge(
                new Program(
                        SourceHints.of(""),
                        main == null ? List.of() : List.of("main"),
                        functions,
                        caller,
                        new LinkedHashMap<>()),
                new Requirements(null, null, Duration.ofSeconds(10), entry, null));
    }

    @Test
    void callingTakesAFunctionThatIsNamedOrLeetCodesOrTheOnlyOne() throws IOException {
        assertThat(ShortResult.of(withFunctions(null, "count", "place", "count")))
                .isEqualTo("pass count 4..10");
        assertThat(ShortResult.of(withFunctions("done", null, "place", "totalNQueens")))
                .isEqualTo("pass count 1..9");
        assertThat(ShortResult.of(withFunctions(null, null, "count"))).isEqualTo("pass count 4..10");
        assertThat(ShortResult.verdict(withFunctions("done", null, "count")))
                .isEqualTo("unreadable-output NO_PROVEN_ANSWER");
        assertThat(withFunctions(null, null, "place", "count").notes())
                .containsExactly(new Note.Candidates(List.of("place", "count")));
    }

    @Test
    void callingAFunctionCannotTurnWrongOutputIntoAPass() throws IOException {
        assertThat(ShortResult.verdict(withFunctions("Q...\n".repeat(4), null, "totalNQueens")))
                .isEqualTo("wrong WrongBoard@4");
    }

    @Test
    void takingNIsProvenByBoardsOrCountsAtTwoSizes() {
        assertThat(takingN(n -> grids(first(n, 1)))).isEqualTo("pass find 4..10");
        assertThat(takingN(n -> "n = " + n + ": 77 calls, " + count(n).strip() + " ways in 3 ms"))
                .isEqualTo("pass count 4..10");
        assertThat(ShortResult.of(check(NOTHING_ASKED, "input()", (n, seed) -> printing(count(n)))))
                .isEqualTo("pass count 4..10");
        assertThat(takingN(n -> grids(solutions(8)))).isEqualTo("unreadable-output NO_PROVEN_ANSWER");
        assertThat(takingN(n -> (".".repeat(n) + "\n").repeat(n))).isEqualTo("unreadable-output NO_PROVEN_ANSWER");
        assertThat(takingN(n -> "last column but one: " + (n - 2))).isEqualTo("unreadable-output NO_PROVEN_ANSWER");
    }

    @Test
    void takingNStartsAtFourUnlessSmallerSizesAreAsked() {
        IntFunction<String> fromFour = n -> n < 4 ? "n is too small" : grids(solutions(n));

        assertThat(takingN(fromFour)).isEqualTo("pass solve 4..10");
        assertThat(takingN(Checked.sizes("1..5"), fromFour)).startsWith("wrong MissingBoard@1");
    }

    @Test
    void aFixedNIsTheSizeOfASolutionOrOfAGrid() {
        assertThat(withoutN(SOLVED)).isEqualTo("pass find 8 +SingleSize");
        assertThat(withoutN("3 3 0 2")).isEqualTo("unreadable-output NO_PROVEN_ANSWER");
        assertThat(withoutN("Q...\n".repeat(4) + "\n" + grids(first(5, 1)))).isEqualTo("wrong WrongBoard@4 find 4..5");
        assertThat(withoutN(grids(solutions(4)) + grids(solutions(6)))).isEqualTo("pass solve 4,6");
    }

    @Test
    void aCounterThatIsASolutionByChanceShowsNoSize() {
        assertThat(withoutN("total: 2031\ntotal: 2413\n" + grids(first(8, 1)))).isEqualTo("pass find 8 +SingleSize");
        assertThat(withoutN("Solution: 04752613")).startsWith("pass find 8");
        assertThat(withoutN(stated(Task.FIND, "4"), "Solution: 2413")).startsWith("pass find 4");
    }

    @Test
    void boardsComeFirstAndStepsAreNoAnswers() {
        String step = "Q...\n" + "....\n".repeat(3) + "\n";

        assertThat(withoutN(step + grids(solutions(4)) + step)).startsWith("pass solve 4");
        assertThat(withoutN("3 3 3 3 3 3 3 3\nthen\n" + SOLVED)).startsWith("pass find 8");
        assertThat(withoutN("[1, 3, 0, 2]\n[2, 0, 3, 1]\n[2, 4, 1, 3]\n")).startsWith("wrong WrongBoard@4 solve");
        assertThat(withoutN(step)).startsWith("wrong WrongBoard@4 find");
        assertThat(takingN(n -> grids(first(n, n == 7 ? 39 : 1000)))).startsWith("wrong MissingBoard@7 solve");
    }

    @Test
    void aQueenInColumnZeroIsNoStepUnlessThereAreOthers() {
        String lists = "[2, 4, 1, 3]\n[3, 1, 4, 2]\n[0, 2, 4, 1]\n";
        String pairs = "(1,2) (2,4) (3,1) (4,3)\n\n(1,3) (2,1) (3,4) (4,2)\n\n(1,0) (2,2) (3,4) (4,1)\n";

        assertThat(withoutN(lists)).startsWith("wrong WrongBoard@4");
        assertThat(withoutN(pairs)).startsWith("wrong WrongBoard@4");
        assertThat(withoutN(lists + "[4, 1, 0, 0]\n")).startsWith("pass solve 4");
    }

    @Test
    void aWrongListCountsItsColumnsAsTheLaterOnesDo() {
        CheckResult result = check(stated(Task.SOLVE, "4"), "", (n, seed) -> printing("[1, 3, 1, 3]\n[2, 4, 1, 3]\n"));

        assertThat(((Finding.WrongBoard) result.finding()).board().board()).isEqualTo(Board.of(0, 2, 0, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Number of solutions: ", "Number of distinct solutions: ", "Nodos: "})
    void numbersBesideBoardsAreQuotedAndJudgedOnlyAsACount(String words) {
        IntFunction<String> halved = n -> numbered(n) + words + solutions(n).size() / 2;

        assertThat(takingN(Checked.sizes("4..6"), halved)).isEqualTo("pass solve 4..6 +LastNumber");
        assertThat(takingN(stated(Task.COUNT, "4..6"), halved)).startsWith("wrong WrongCount@4");
        assertThat(takingN(stated(Task.COUNT, "4..6"), n -> numbered(n) + words + count(n)))
                .isEqualTo("pass count 4..6 +ONLY_COUNT_JUDGED");
    }

    @Test
    void aRightTotalGetsNoNoteWhereverItStandsOnItsLine() {
        assertThat(takingN(
                        Checked.sizes("4..6"), n -> numbered(n) + solutions(n).size() + " ways for " + n + " queens"))
                .isEqualTo("pass solve 4..6");
    }

    @Test
    void theNumberOfARowIsNotTakenForATotal() {
        IntFunction<String> labelled = n -> solutions(n).stream()
                .flatMap(board -> IntStream.range(0, n)
                        .mapToObj(row -> (row + 1) + "\t"
                                + String.join("\t", board.rows().get(row).split("", 0))
                                + (row == n - 1 ? "\n\n" : "\n")))
                .collect(joining());

        assertThat(takingN(Checked.sizes("4..8"), labelled)).isEqualTo("pass solve 4..8");
    }

    @Test
    void chanceGivesARateFromFinishedRunsOnly() {
        CheckResult result = check(
                NOTHING_ASKED,
                "random.random()",
                (n, seed) -> seed == 4
                        ? ending(Execution.Ending.OUT_OF_TIME, "")
                        : printing(seed % 2 == 0 ? ATTACKED : SOLVED));

        assertThat(result.finding()).isNull();
        assertThat(result.notes()).contains(new Note.SuccessRate(8, 3, 5), new Note.RunsCut(8, 1));
    }

    @Test
    void chanceIsSeenEvenIfSuccessIsRare() {
        assertThat(check(NOTHING_ASKED, "random.random()", (n, seed) -> printing(seed == 60 ? SOLVED : "stuck"))
                        .notes())
                .contains(new Note.SuccessRate(8, 1, 61));
        assertThat(check(stated(Task.FIND, "8"), "random.random()", (n, seed) -> printing(seed % 8 + " 0 0 0 0 0 0 0"))
                        .finding())
                .isEqualTo(new Finding.NeverSucceeds(8, 100));
    }

    @Test
    void aPersonDecidesWhatMayHaveBeenMeant() {
        assertThat(withoutN(grids(first(8, 5)))).startsWith("skipped SOME_SOLUTIONS@8");
        assertThat(takingN(n -> grids(first(n, 3)))).startsWith("skipped SOME_SOLUTIONS@5");
        assertThat(takingN(n -> lists(solutions(n)).repeat(2))).startsWith("skipped STARTS_AGAIN@4");
        assertThat(takingN(n -> n > 9 ? "too large" : count(n))).startsWith("skipped NO_ANSWER_AT_LARGER_SIZE@10");
        assertThat(withoutN(SOLVED + "started from\n3 3 3 3 3 3 3 3\n")).startsWith("skipped ENDS_ON_NO_SOLUTION@8");
        assertThat(takingN(n -> "a crown\n".repeat(solutions(n).size())))
                .startsWith("unreadable-output NO_PROVEN_ANSWER");
    }

    @Test
    void fullBoardsAmongStepsAreNotKnownToBeAnswers() {
        String step = "Q...\n" + "....\n".repeat(3) + "\n";
        String tried = "Q...\n".repeat(4) + "\n";

        assertThat(withoutN(step + tried + grids(solutions(4)))).startsWith("skipped STEPS_OR_ANSWERS@4");
        assertThat(withoutN(step + grids(solutions(4)) + grids(solutions(4).subList(1, 2))))
                .startsWith("skipped STEPS_OR_ANSWERS@4");
        assertThat(withoutN(tried + grids(solutions(4)))).startsWith("wrong WrongBoard@4");
        assertThat(withoutN(stated(Task.SOLVE, null), step + tried + grids(solutions(4))))
                .startsWith("wrong WrongBoard@4");
    }

    @Test
    void theRowsOfAGridOfNumbersAreNotTakenForWrongLists() {
        for (int most : List.of(1, 1000)) {
            assertThat(takingN(n -> grids(first(n, most)).replace("Q", "1 ").replace(".", "2 ")))
                    .startsWith("unreadable-output UNREAD_LINES@4");
        }
    }

    @Test
    void theOptionsThatAPersonIsOfferedSettleIt() {
        assertThat(withoutN(stated(Task.FIND, null), grids(first(8, 5)))).startsWith("pass find 8");
        assertThat(withoutN(stated(Task.SOLVE, null), grids(first(8, 5)))).startsWith("wrong MissingBoard@8");
        assertThat(takingN(Checked.sizes("4..8"), n -> n > 9 ? "too large" : count(n)))
                .isEqualTo("pass count 4..8");
        assertThat(withoutN(stated(Task.COUNT, "4..6"), "N Nodes Solutions\n4 17 2\n5 54 10\n6 153 4\n"))
                .isEqualTo("pass count 4..6");
    }

    @Test
    void aStatedTaskNeedsNoProofAndForgivesNothing() {
        assertThat(withoutN("2113")).isEqualTo("unreadable-output NO_PROVEN_ANSWER");
        assertThat(withoutN(stated(Task.COUNT, "8"), "2113")).isEqualTo("wrong WrongCount@8 count 8");
        assertThat(withoutN(stated(Task.COUNT, "8"), "92")).startsWith("pass count 8");
        assertThat(withoutN(stated(Task.SOLVE, "4,8"), grids(solutions(8)))).startsWith("wrong SizeIsFixed@4");
        assertThat(takingN(stated(Task.SOLVE, "4..6"), RulesTest::count)).startsWith("wrong OtherTask@4");
        assertThat(takingN(stated(Task.SOLVE, "4..6"), n -> grids(first(n, 1))))
                .isEqualTo("wrong MissingBoard@4 solve 4..6 STOPS_AT_FIRST");
    }

    @Test
    void aRunThatWasCutGivesNoTotalsAndNoSize() {
        Reply stopped = ending(Execution.Ending.OUT_OF_TIME, "");
        BiFunction<Integer, Integer, Reply> slow = (n, seed) -> n < 10 ? printing(count(n)) : stopped;
        String boards = ("Q...\n".repeat(4) + "\n").repeat(9);

        assertThat(check(NOTHING_ASKED, "", (n, seed) -> ending(Execution.Ending.OUT_OF_TIME, boards))
                        .finding())
                .isInstanceOfSatisfying(
                        Finding.WrongBoard.class,
                        wrong -> assertThat(wrong.wrong()).isZero());
        assertThat(check(NOTHING_ASKED, "", (n, seed) -> stopped).finding())
                .isEqualTo(new Finding.TooSlowToJudge(0, Execution.Ending.OUT_OF_TIME));
        assertThat(ShortResult.of(check(NOTHING_ASKED, "sys.argv", slow))).isEqualTo("pass count 4..9 +RunsCut");
        assertThat(ShortResult.verdict(check(Checked.sizes("8..10"), "sys.argv", slow)))
                .isEqualTo("timed-out LimitReached@10");
    }

    @Test
    void theBoardThatASlowSearchStartsFromIsNoAnswer() {
        Reply cut = ending(Execution.Ending.OUT_OF_TIME, "Before\nQQQQ\n" + "....\n".repeat(3) + "\nAfter\n");

        assertThat(check(NOTHING_ASKED, "", (n, seed) -> cut).finding()).isInstanceOf(Finding.TooSlowToJudge.class);
    }

    @Test
    void theBoardsOfARandomSearchThatWasCutAreOnlyOnItsWay() {
        BiFunction<Integer, Integer, Reply> slow =
                (n, seed) -> ending(Execution.Ending.OUT_OF_TIME, grids(List.of(Board.of(seed, 0, 0, 0, 0, 0, 0, 0))));
        String solved = grids(first(8, 1));

        for (Requirements asked : List.of(NOTHING_ASKED, stated(Task.FIND, "8"))) {
            assertThat(check(asked, "random.random()", slow).finding()).isInstanceOf(Finding.TooSlowToJudge.class);
            assertThat(ShortResult.of(check(
                            asked, "random.random()", (n, seed) -> seed == 0 ? slow.apply(n, seed) : printing(solved))))
                    .startsWith("pass find 8");
        }
    }

    static Stream<Arguments> wrongPrograms() {
        return Stream.of(
                gets(
                        "no column test",
                        n -> grids(boards(n, (a, b) -> a.attacks(b) && a.column() != b.column())),
                        "WrongBoard@4 COLUMNS_NOT_CHECKED"),
                gets(
                        "one diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() >= a.column())),
                        "WrongBoard@4 RISING_DIAGONAL_NOT_CHECKED"),
                gets(
                        "the other diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() <= a.column())),
                        "WrongBoard@4 FALLING_DIAGONAL_NOT_CHECKED"),
                gets(
                        "a count with no diagonal test",
                        n -> "" + boards(n, (a, b) -> a.column() == b.column()).size(),
                        "WrongCount@4 DIAGONALS_NOT_CHECKED"),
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
                        "RepeatedBoard@5 MIRRORS_MIDDLE_COLUMN"),
                gets(
                        "transposing for mirroring",
                        n -> grids(solutions(n).stream()
                                .filter(board -> 2 * board.column(0) < n)
                                .flatMap(board -> 2 * board.column(0) + 1 == n
                                        ? Stream.of(board)
                                        : Stream.of(board, board.transform(Symmetry.TRANSPOSE)))
                                .toList()),
                        "MissingBoard@5 TRANSPOSES"),
                gets(
                        "one stored board",
                        n -> (Collections.nCopies(n, n - 1) + "\n")
                                .repeat(solutions(n).size()),
                        "WrongBoard@4 ONE_BOARD_STORED"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongPrograms")
    void aCauseIsNamedIfItGivesTheSameAnswers(IntFunction<String> output, String facts) {
        Task task = output.apply(4).length() < 4 ? Task.COUNT : Task.SOLVE;

        assertThat(takingN(stated(task, "4..6"), output).split(" ", -1))
                .startsWith("wrong")
                .contains(facts.split(" ", -1));
    }

    @Test
    void aCauseThatDoesNotFitIsNotNamed() {
        assertThat(takingN(
                        stated(Task.SOLVE, "4"),
                        n -> grids(boards(n, (a, b) -> a.attacks(b) && b.column() >= a.column()))))
                .endsWith("RISING_DIAGONAL_NOT_CHECKED");
        assertThat(takingN(n -> grids(solutions(n).stream().skip(n > 4 ? 1 : 0).toList())))
                .isEqualTo("wrong MissingBoard@5 solve 4..10");
        assertThat(takingN(
                        stated(Task.SOLVE, "4..6"),
                        n -> new Gson()
                                .toJson(solutions(n).stream()
                                        .map(board -> board.rows().stream()
                                                .map(row -> row + "..")
                                                .toList())
                                        .toList())))
                .isEqualTo("wrong WrongBoard@4 solve 4..6");
    }

    @Test
    void thePublishedCountsAreThoseThatTheCountersGive() {
        Counter counter = (Counter) Catalog.installed().named("meet-in-the-middle");
        assertThat(IntStream.rangeClosed(0, 15))
                .allMatch(n -> Run.of(Puzzle.of(n)).count(counter).value() == ExpectedAnswers.count(n));
    }
}
