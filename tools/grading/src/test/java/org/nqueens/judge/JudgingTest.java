package org.nqueens.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.nqueens.judge.FakeProgram.NOTHING_ASKED;
import static org.nqueens.judge.FakeProgram.boards;
import static org.nqueens.judge.FakeProgram.ending;
import static org.nqueens.judge.FakeProgram.grids;
import static org.nqueens.judge.FakeProgram.letter;
import static org.nqueens.judge.FakeProgram.lists;
import static org.nqueens.judge.FakeProgram.printing;
import static org.nqueens.judge.FakeProgram.solutions;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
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
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** What a program is told, given what it prints. */
class JudgingTest {
    private static final String ATTACKED = "0 1 2 3 4 5 6 7\n";
    private static final String SOLVED = "0 4 7 5 2 6 1 3\n";

    private static Arguments says(String name, IntFunction<String> output, String... words) {
        return arguments(Named.of(name, output), words);
    }

    private static List<Board> first(int n, int most) {
        return solutions(n).stream().limit(most).toList();
    }

    private static String count(int n) {
        return ExpectedAnswers.count(n) + "\n";
    }

    private static String upToSix(IntFunction<String> output) {
        Requirements asked = new Requirements(null, List.of(1, 2, 3, 4, 5, 6), Duration.ofSeconds(10), null, null);
        return letter(asked, "sys.argv", (n, seed) -> printing(output.apply(n)));
    }

    private static String numbered(int n) {
        List<Board> all = solutions(n);
        return IntStream.range(0, all.size())
                .mapToObj(i -> "Solution " + (i + 1) + "\n" + grids(all.subList(i, i + 1)))
                .collect(joining());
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
                    .startsWith("p: pass");
            assertThat(upToSix(
                            n -> boards.apply(n) + total.formatted(solutions(n).size() + 1)))
                    .contains("p: wrong", "At n = 1, it counted 2", "its boards are right");
            assertThat(upToSix(n -> total.formatted(2 * solutions(n).size()) + "\n" + boards.apply(n)))
                    .contains("p: wrong", "it counted 2");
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
                .startsWith("p: pass");
        assertThat(upToSix(n -> numbered(n) + work.formatted(n * n * n))).startsWith("p: pass");
    }

    @Test
    void otherNumbersNearTheCountAreNoTotal() {
        IntFunction<String> total =
                n -> n == 2 || n == 3 ? "No solutions for " + n : "Solutions for " + n + ": " + count(n);
        assertThat(upToSix(total)).startsWith("p: pass");
        assertThat(upToSix(n -> numbered(n) + total.apply(n))).startsWith("p: pass");
        assertThat(upToSix(n -> numbered(n) + solutions(n).size() / 2 + " solutions and their mirror images"))
                .startsWith("p: pass");
        assertThat(letter(NOTHING_ASKED, "N = 8", (n, seed) -> printing(numbered(8) + "Total squares: 64")))
                .startsWith("p: pass");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It has 1 distinct solutions",
                "Number of solutions: %d",
                "There are 2057 ways to place %d queens"
            })
    void aTotalThatIsNotJudgedIsQuoted(String total) {
        assertThat(upToSix(n -> numbered(n) + total.formatted(n)))
                .contains("p: pass", total.formatted(6), "it should be 4.");
        assertThat(upToSix(n -> numbered(n) + total.formatted(n) + "\nTotal: " + count(n)))
                .startsWith("p: pass")
                .doesNotContain("Note");
    }

    @Test
    void wrongBoardsAreNotCalledRightBesideAWrongTotal() {
        assertThat(upToSix(n -> grids(first(n, n == 5 ? 9 : 100)) + "Total: "
                        + (solutions(n).size() + 1)))
                .contains("p: wrong")
                .doesNotContain("boards are right");
    }

    @Test
    void theTotalOfAnotherSizeRaisesNoDoubt() {
        String both = numbered(5) + "\n" + numbered(6) + "Earlier there were 10 solutions";
        assertThat(letter(NOTHING_ASKED, "for n in (5, 6)", (n, seed) -> printing(both)))
                .startsWith("p: pass")
                .doesNotContain("meant as the total");
    }

    @Test
    void aHeadingThatNamesTheSizeIsNoTotal() {
        assertThat(upToSix(n -> "Solutions for a %d x %d board\n".formatted(n, n) + numbered(n)))
                .startsWith("p: pass")
                .doesNotContain("Note");
    }

    @Test
    void adviceAfterARightAnswerIsNoRefusal() {
        assertThat(letter(
                        NOTHING_ASKED,
                        "sys.argv",
                        (n, seed) -> printing(n == 2 || n == 3 ? "No solution. Try 4 or more." : count(n))))
                .contains("p: pass", "sizes 1..12")
                .doesNotContain("refuses");
    }

    @Test
    void aRightCountDoesNotHideThatItsBoardsWereNotJudged() {
        assertThat(upToSix(n -> grids(solutions(n)).replaceAll("(?m)^Q", ".") + "Total: " + count(n)))
                .contains("p: pass (task count", "Only its count was judged");
        assertThat(upToSix(JudgingTest::count)).doesNotContain("Note");
    }

    static Stream<Arguments> rightPrograms() {
        return Stream.of(
                says(
                        "lists and a total",
                        n -> lists(solutions(n)) + count(n),
                        "task solve, sizes 1..11",
                        "lists of columns, and a count"),
                says(
                        "a count among other numbers",
                        n -> "n = " + n + ": 77 calls, " + count(n).strip() + " ways in 3 ms",
                        "task count, sizes 1..12"),
                says("one board", n -> n == 2 || n == 3 ? "No solution" : grids(first(n, 1)), "task find"),
                says(
                        "a refusal of small boards",
                        n -> n < 4 ? "n must be 4 or more" : count(n),
                        "sizes 4..12",
                        "refuses n below 4"),
                says("the first three boards", n -> grids(first(n, 3)), "task find", "shows 3 of the 92"),
                says(
                        "the list twice",
                        n -> lists(solutions(n)).repeat(2),
                        "task solve",
                        "lists all the solutions twice"),
                says(
                        "a trace of what it tries",
                        n -> boards(Math.min(n, 5), (a, b) -> a.column() == b.column()).stream()
                                        .map(board -> "trying " + board + "\n")
                                        .collect(joining())
                                + solutions(n).stream()
                                        .map(board -> "solution " + board + "\n")
                                        .collect(joining()),
                        "task solve",
                        "steps on the way"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rightPrograms")
    void passes(IntFunction<String> output, String[] words) {
        assertThat(letter(output)).startsWith("p: pass").contains(words);
    }

    static Stream<Arguments> wrongPrograms() {
        return Stream.of(
                says(
                        "no column test",
                        n -> grids(boards(n, (a, b) -> a.attacks(b) && a.column() != b.column())),
                        "At n = 2",
                        "Columns are not checked"),
                says(
                        "one diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() >= a.column())),
                        "At n = 2",
                        "where row + column is constant"),
                says(
                        "the other diagonal",
                        n -> lists(boards(n, (a, b) -> a.attacks(b) && b.column() <= a.column())),
                        "where row - column is constant"),
                says(
                        "a count with no diagonal test",
                        n -> "" + boards(n, (a, b) -> a.column() == b.column()).size(),
                        "it counted 2",
                        "diagonals are not checked"),
                says(
                        "only the row above",
                        n -> grids(boards(
                                n, (a, b) -> a.column() == b.column() || (a.attacks(b) && b.row() == a.row() + 1))),
                        "At n = 5",
                        "only against the row above"),
                says(
                        "the middle column twice",
                        n -> grids(solutions(n))
                                + grids(solutions(n).stream()
                                        .filter(board -> 2 * board.column(0) + 1 == n)
                                        .toList()),
                        "At n = 1",
                        "middle column"),
                says("nothing at n = 1", n -> n == 1 ? "" : grids(solutions(n)), "At n = 1", "n = 1 is forgotten"),
                says(
                        "one stored board",
                        n -> lists(solutions(n).stream()
                                .map(board -> Board.of(
                                        IntStream.range(0, n).map(row -> n - 1).toArray()))
                                .toList()),
                        "At n = 4",
                        "Store a copy"),
                says(
                        "a wrong total",
                        n -> grids(solutions(n)) + "Total solutions: "
                                + (solutions(n).size() + 7),
                        "At n = 1, it counted 8",
                        "n = 4, where it counted 9"),
                says(
                        "numbered boards and a wrong total",
                        n -> IntStream.range(0, solutions(n).size())
                                        .mapToObj(i -> "Solution " + (i + 1) + ": "
                                                + solutions(n).get(i) + "\n")
                                        .collect(joining())
                                + "Total number of solutions: " + (solutions(n).size() + 1),
                        "n = 4, where it counted 3"),
                says(
                        "a right total over one emptied board",
                        n -> solutions(n).size() + " solutions\n"
                                + (Collections.nCopies(n, -1) + "\n")
                                        .repeat(solutions(n).size()),
                        "At n = 4",
                        "Store a copy"),
                says(
                        "one board that is called the total",
                        n -> lists(first(n, 1)) + "Total number of solutions: "
                                + first(n, 1).size(),
                        "At n = 4, it counted 1"),
                says(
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
                        "task solve",
                        "has no queen"),
                says(
                        "a count that is two too high, after as many labels",
                        n -> IntStream.rangeClosed(1, solutions(n).size() + 2)
                                        .mapToObj(i -> "Solution " + i + ": see above\n")
                                        .collect(joining())
                                + "Total: " + (solutions(n).size() + 2),
                        "n = 4, where it counted 4"),
                says(
                        "never the last column, which n = 1 does not explain",
                        n -> n < 4
                                ? "No solution"
                                : grids(solutions(n).stream()
                                        .filter(board -> board.column(0) < n - 2)
                                        .toList()),
                        "At n = 1",
                        "It is also wrong at n = 4, where it gave 1 board where there are 2."),
                says("a table up to 9", n -> n > 9 ? "0" : count(n), "At n = 10"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongPrograms")
    void explains(IntFunction<String> output, String[] words) {
        assertThat(letter(output)).startsWith("p: wrong").contains(words);
    }

    @Test
    void aCauseIsNamedOnlyIfItFitsExactly() {
        assertThat(letter(n -> IntStream.range(0, 2 * n)
                                .mapToObj(i -> ".".repeat(i % n) + "Q" + ".".repeat(n - 1 - i % n) + "\n"
                                        + (".".repeat(n) + "\n").repeat(n - 1) + "\n")
                                .collect(joining())
                        + "Total: " + 2 * n))
                .startsWith("p: wrong")
                .doesNotContain("cause");
        assertThat(letter(n -> grids(solutions(n).stream().skip(n > 4 ? 1 : 0).toList())))
                .contains("At n = 5", "is missing")
                .doesNotContain("cause");
        assertThat(letter(n -> "" + (n < 4 ? ExpectedAnswers.count(n) : 8 * (ExpectedAnswers.count(n) / 8 + 1))))
                .contains("it counted 8")
                .doesNotContain("cause");
    }

    @Test
    void whatIsNotUnderstoodIsNoFault() {
        assertThat(letter(n -> "a crown\n".repeat(solutions(n).size())))
                .startsWith("p: unreadable-output")
                .contains("| a crown", "--entry");
        assertThat(letter(n -> "" + List.of(1, 0, 0, 1, 2, 1, 6, 12).get(n - 1)))
                .startsWith("p: skipped")
                .contains("up to symmetry");
    }

    @Test
    void aNumberIsTheSizeOnlyIfTheAnswersFollowIt() {
        assertThat(letter(n -> grids(solutions(8))))
                .startsWith("p: pass (task solve, sizes 8)")
                .contains("hard-coded as 8");
        assertThat(letter(NOTHING_ASKED, "N = 8", (n, seed) -> printing("91")))
                .contains("wrong", "At n = 8, it counted 91");
        assertThat(letter(NOTHING_ASKED, "", (n, seed) -> printing("91")))
                .startsWith("p: unreadable-output")
                .doesNotContain("n =");
    }

    @Test
    void fallingShortOfTheAssignmentNeverPasses() {
        Requirements asked = new Requirements(Task.SOLVE, List.of(4, 5, 8), Duration.ofSeconds(10), null, null);
        assertThat(letter(asked, "", (n, seed) -> printing(grids(solutions(8)))))
                .contains("wrong", "At n = 4", "hard-coded as 8");
        assertThat(letter(asked, "sys.argv", (n, seed) -> printing(count(n)))).contains("wrong", "only a count");
        assertThat(letter(asked, "sys.argv", (n, seed) -> printing(grids(first(n, 1)))))
                .contains("wrong", "stops at the first");
    }

    @Test
    void tooSlowIsToldFromEndless() {
        Requirements ten = new Requirements(null, List.of(8, 9, 10), Duration.ofSeconds(10), null, null);
        BiFunction<Integer, Integer, Reply> slow =
                (n, seed) -> n < 10 ? printing(count(n)) : ending(Execution.Ending.OUT_OF_TIME, "");
        assertThat(letter(ten, "sys.argv", slow)).contains("timed-out", "At n = 10", "too slow");
        assertThat(letter(NOTHING_ASKED, "sys.argv", slow)).contains("pass (task count, sizes 1..9)", "n = 10");
        assertThat(letter(NOTHING_ASKED, "sys.argv", (n, seed) -> ending(Execution.Ending.OUT_OF_TIME, "")))
                .contains("timed-out", "never ends");
        assertThat(letter(NOTHING_ASKED, "sys.argv", (n, seed) -> ending(Execution.Ending.MACHINE_TOO_BUSY, "")))
                .contains("skipped", "too busy");
        assertThat(letter(NOTHING_ASKED, "N = 16", (n, seed) -> ending(Execution.Ending.OUT_OF_MEMORY, "")))
                .contains("skipped", "At n = 16");
    }

    private static String localSearch(IntFunction<String> outputForSeed) {
        return letter(NOTHING_ASKED, "N = 8\nrandom.random()", (n, seed) -> printing(outputForSeed.apply(seed)));
    }

    @Test
    void aLocalSearchMayGiveUpButNotPassOffAnAttackedBoard() {
        assertThat(localSearch(seed -> "Start\n" + ATTACKED + (seed % 4 == 3 ? "Solved\n" + SOLVED : "Stuck")))
                .contains("p: pass", "10 of 40 runs");
        assertThat(localSearch(seed -> seed % 2 == 0 ? SOLVED + "conflicts: 0" : ATTACKED + "conflicts: 28 of 56"))
                .contains("p: pass", "20 of 40 runs");
        assertThat(localSearch(seed -> seed % 2 == 0 ? "Lösung\n" + SOLVED : "Fehlschlag\n" + ATTACKED))
                .contains("p: pass");
        assertThat(localSearch(seed -> "Answer\n" + (seed % 5 == 4 ? ATTACKED : SOLVED)))
                .contains("p: wrong", "in 8 of 40 runs");
        assertThat(localSearch(seed -> "Stuck, restarting\n".repeat(seed % 3) + "Solution: "
                        + (seed % 2 == 0 ? SOLVED : ATTACKED) + "Failed attempts: " + seed % 3))
                .contains("p: wrong", "in 20 of 40 runs");
        assertThat(localSearch(seed -> "No solution after " + seed + " steps")).contains("p: wrong", "any of 100 runs");
        assertThat(localSearch(seed -> "Start\n" + ATTACKED + "a picture\n".repeat(40)))
                .contains("p: unreadable-output");
    }

    @Test
    void thePublishedCountsAreThoseThatTheCountersGive() {
        Counter counter = (Counter) Catalog.installed().named("meet-in-the-middle");
        assertThat(IntStream.rangeClosed(0, 15))
                .allMatch(n -> Run.of(Puzzle.of(n)).count(counter).value() == ExpectedAnswers.count(n));
    }

    @Test
    void transposingIsToldFromMirroring() {
        assertThat(letter(n -> grids(solutions(n).stream()
                        .filter(board -> 2 * board.column(0) < n)
                        .flatMap(board -> 2 * board.column(0) + 1 == n
                                ? Stream.of(board)
                                : Stream.of(board, board.transform(Symmetry.TRANSPOSE)))
                        .toList())))
                .contains("At n = 5", "transposes");
    }

    @Test
    void eachLineOfATableIsJudged() {
        assertThat(letter(NOTHING_ASKED, "", (n, seed) -> printing("N Nodes Solutions\n4 17 2\n5 54 10\n6 153 4\n")))
                .startsWith("p: pass (task count, sizes 4..6)");
        assertThat(letter(
                        NOTHING_ASKED,
                        "",
                        (n, seed) -> printing("n = 4: 2 solutions\nn = 5: 12 solutions\nn = 6: 16 solutions\n")))
                .contains("wrong", "At n = 5, it counted 12");
    }
}
