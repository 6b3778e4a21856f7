package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Symmetry;

/** Each check alone, on a fault that no other check is there to catch. */
class ChecksTest {

    private static final Solver RIGHT = new WrongSolvers.Textbook();
    private static final Puzzle FOUR = Puzzle.of(4);

    /** A solver that is right, except that it tampers with its boards of one size. */
    private record Tampering(int size, UnaryOperator<Stream<Board>> change) implements Solver {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            List<Board> boards = new ArrayList<>();
            Run.of(puzzle).within(search).forEach(RIGHT, boards::add);
            (puzzle.size() == size ? change.apply(boards.stream()) : boards.stream())
                    .forEach(board -> search.found(board.columns()));
        }

        @Override
        public long count(Puzzle puzzle, Search search) {
            return RIGHT.count(puzzle, search);
        }

        @Override
        public Optional<Board> find(Puzzle puzzle, Search search) {
            return RIGHT.find(puzzle, search);
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return Algorithm.refuseAbove(size, puzzle);
        }
    }

    private static Subject subject(Algorithm algorithm) {
        return new Subject(algorithm, Rule.VALID, new Reach(size -> true));
    }

    private static void assertCaught(String evidence, Runnable check) {
        assertThatThrownBy(check::run).isInstanceOf(Violation.class).hasMessageContaining(evidence);
    }

    static Stream<Arguments> tamperings() {
        UnaryOperator<Stream<Board>> spoils =
                boards -> boards.flatMap(board -> Stream.of(board, Board.of(new int[board.size()])))
                        .distinct();
        UnaryOperator<Stream<Board>> repeats = boards -> boards.flatMap(board -> Stream.of(board, board));
        UnaryOperator<Stream<Board>> drops = boards -> boards.skip(1);
        return Stream.of(
                arguments(spoils, "attack each other"),
                arguments(repeats, "came twice"),
                arguments(drops, "is missing"));
    }

    @ParameterizedTest
    @MethodSource("tamperings")
    void plainAndLargeBoardsAreHeldToEachOfTheFirstThreeRules(UnaryOperator<Stream<Board>> change, String evidence) {
        assertCaught(evidence, () -> AnswerChecks.published(subject(new Tampering(6, change))));
        assertCaught(evidence, () -> LargeBoardChecks.refusedOrAnswered(subject(new Tampering(13, change))));
    }

    @Test
    void aRandomPuzzleIsHeldToThemToo() {
        assertCaught(
                "given 1 columns",
                () -> AnswerChecks.valid(subject(new Tampering(4, boards -> Stream.of(Board.of(0)))), FOUR));
        assertCaught(
                "came twice",
                () -> subject(new WrongSolvers.Halving(Symmetry.MIRROR))
                        .checkRandom(Puzzle.of(5).withQueen(0, 0), AnswerChecks::distinct));
        assertCaught(
                "is missing", () -> AnswerChecks.complete(subject(new Tampering(4, boards -> boards.skip(1))), FOUR));
        assertCaught(
                "fixed queen on (0,1)",
                () -> AnswerChecks.valid(subject(new WrongSolvers.IgnoresFixedQueens()), FOUR.withQueen(0, 1)));
    }

    @Test
    void countsAreCheckedOnPlainRandomAndLargeBoards() {
        Algorithm wrong = new WrongSolvers.CountsOneTooMany();

        assertCaught("count gave 2", () -> AnswerChecks.published(subject(wrong)));
        assertCaught("count gave 3", () -> AnswerChecks.consistent(subject(wrong), FOUR));
        assertCaught("n = 13", () -> LargeBoardChecks.refusedOrAnswered(subject(wrong)));
        assertCaught(
                "parts add up to 4", () -> AnswerChecks.consistent(subject(new WrongSolvers.PartsOverlap()), FOUR));
    }

    @Test
    void onlyACountThatRepeatsSolveIsLeftOutOnPlainBoards() {
        assertThat(AnswerChecks.countsBySolving(RIGHT)).isTrue();
        assertThat(AnswerChecks.countsBySolving(new WrongSolvers.CountsOneTooMany()))
                .isFalse();
        assertCaught("parts add up to 2", () -> AnswerChecks.published(subject(new WrongSolvers.PartsOverlap())));
    }

    @Test
    void aFindersBoardIsCheckedAndItMustFindSomething() {
        Finder wrong = (puzzle, search) -> Optional.of(Board.of(new int[puzzle.size()]));
        Finder tiny = (puzzle, search) -> {
            if (puzzle.size() > 3) {
                throw search.giveUp();
            }
            return RIGHT.find(puzzle, search);
        };

        assertCaught("attack each other", () -> AnswerChecks.valid(subject(wrong), FOUR));
        assertCaught("attack each other", () -> AnswerChecks.consistent(subject(wrong), FOUR));
        assertCaught(
                "there is no solution",
                () -> AnswerChecks.consistent(subject(new WrongSolvers.NeverFinds()), Puzzle.of(1)));
        assertCaught("n = 12: in this check it finds nothing", () -> AnswerChecks.published(subject(tiny)));
    }

    @Test
    void aFinderThatSeldomSucceedsGetsMoreSeeds() {
        long firstOfSeed30 = new SplittableRandom(30).nextLong();
        Finder lucky = (puzzle, search) -> {
            if (search.random().nextLong() != firstOfSeed30) {
                throw search.giveUp();
            }
            return RIGHT.find(puzzle, search);
        };

        assertThatCode(() -> AnswerChecks.published(subject(lucky))).doesNotThrowAnyException();
    }

    @Test
    void aWrongCountDrawsThePuzzle() {
        assertCaught(
                "is 0\n   Q  x\n   .  .",
                () -> AnswerChecks.consistent(
                        subject(new WrongSolvers.CountsOneTooMany()),
                        Puzzle.of(2).withQueen(0, 0).withBlocked(0, 1)));
    }

    /** The check of independence makes six calls to a counter, and compares each with another. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aChangeInAnyOneCallIsNoticed(int oddCall) {
        AtomicInteger calls = new AtomicInteger();
        Counter fickle = (puzzle, search) -> calls.incrementAndGet() == oddCall ? 1 : 0;

        assertCaught("the answer changed", () -> IndependenceChecks.independent(subject(fickle), FOUR, Puzzle.of(5)));
    }

    @Test
    void callsOverlapAndRefusalsNeedReasons() {
        assertCaught(
                "while other threads",
                () -> IndependenceChecks.independent(
                        subject(new WrongSolvers.KeepsQueensInAField()), Puzzle.of(5), Puzzle.of(5)));
        assertCaught(
                "refusal is blank",
                () -> LargeBoardChecks.refusedOrAnswered(subject(new WrongSolvers.Refuses(12, " "))));
        assertCaught(
                "refuses every plain board",
                () -> LargeBoardChecks.refusedOrAnswered(subject(new WrongSolvers.Refuses(3, "no"))));
    }

    @Example
    void mostRandomPuzzlesAreConstrainedAndManyOfThoseSolvable() {
        RandomGenerator<Puzzle> generator = Puzzles.upTo(7).generator(1000);
        Random random = new Random(1);
        List<Puzzle> constrained = Stream.generate(() -> generator.next(random).value())
                .limit(200)
                .filter(puzzle -> !puzzle.isPlain())
                .toList();

        assertThat(constrained).hasSizeGreaterThan(140);
        assertThat(constrained)
                .filteredOn(puzzle -> !Oracle.solutions(puzzle).isEmpty())
                .hasSizeGreaterThan(110)
                .filteredOn(puzzle -> puzzle.size() > 4
                        && !puzzle.fixedQueens().isEmpty()
                        && puzzle.blockedSquares().size() > 3)
                .hasSizeGreaterThan(35);
    }
}
