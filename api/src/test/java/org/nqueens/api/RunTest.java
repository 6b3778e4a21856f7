package org.nqueens.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Outcome.Status;

class RunTest {

    private final Run run = Run.of(Puzzle.of(3));
    private final List<Board> boards = new ArrayList<>();

    /** Reports three boards from one array. A run takes a solver's word that they are solutions. */
    private static final class ThreeBoardsSolver implements Solver {
        @Override
        public void solve(Puzzle puzzle, Search search) {
            int[] queens = new int[3];
            for (int column = 0; column < 3; column++) {
                queens[0] = column;
                search.rejected(1, column);
                search.placed(0, column);
                search.moved(2, column);
                search.found(queens);
            }
        }

        @Override
        public Optional<String> refusal(Puzzle puzzle) {
            return Algorithm.refuseAbove(3, puzzle);
        }
    }

    private static final class DLXCounter implements Algorithm {}

    private final Solver three = new ThreeBoardsSolver();
    private final Solver endless = (puzzle, search) -> {
        while (true) {
            search.placed(0, 0);
        }
    };

    @Test
    void deliversCopiesAndCountsTheWork() {
        Outcome<Long> outcome = run.forEach(three, boards::add);
        assertThat(boards).containsExactly(Board.of(0, 0, 0), Board.of(1, 0, 0), Board.of(2, 0, 0));
        assertThat(outcome).hasToString("COMPLETE: 3");
        assertThat(outcome.work()).isEqualTo(new Work(3, 3, 3, 0));
        assertThat(three.solveNQueens(3)).hasSize(3).startsWith(List.of("Q..", "Q..", "Q.."));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void stopsAtTheLimit(int limit) {
        Outcome<Long> outcome = run.limit(limit).forEach(three, boards::add);
        assertThat(outcome.status()).isEqualTo(Status.LIMIT_REACHED);
        assertThat(outcome.value()).isEqualTo(limit);
        assertThat(boards).hasSize(limit);
    }

    @Test
    void countAndFindComeFromSolveAndShareItsWork() {
        assertThat(run.limit(1).count(three).value()).isEqualTo(3);
        assertThat(run.count(three).work()).isEqualTo(new Work(3, 3, 3, 0));
        assertThat(run.find(three).value()).contains(Board.of(0, 0, 0));
        assertThat(run.find(three).work()).isEqualTo(new Work(1, 1, 1, 0));
    }

    @Test
    void aCountThatTimesOutHasNoValue() {
        Outcome<Long> outcome = run.timeout(Duration.ofMillis(5)).count(endless);
        assertThat(outcome.isAnswered()).isFalse();
        assertThat(outcome).hasToString("TIMED_OUT");
        assertThatIllegalStateException().isThrownBy(outcome::value);
    }

    @Test
    void anExpiredRunNeverStartsAndAVeryLongTimeoutNeverExpires() {
        assertThat(run.timeout(Duration.ZERO).count((puzzle, search) -> 1).status())
                .isEqualTo(Status.TIMED_OUT);
        assertThat(run.timeout(Duration.ofSeconds(Long.MAX_VALUE)).count(three).value())
                .isEqualTo(3);
    }

    @Test
    void isCancelledByItsConditionOrByAnInterrupt() {
        AtomicInteger asked = new AtomicInteger();
        assertThat(run.cancelWhen(() -> asked.incrementAndGet() > 5)
                        .find(endless)
                        .status())
                .isEqualTo(Status.CANCELLED);
        Thread.currentThread().interrupt();
        assertThatIllegalStateException().isThrownBy(() -> endless.solveNQueens(3));
        assertThat(Thread.interrupted()).isTrue();
    }

    private long checksDuring(int steps, long nanosEach) {
        AtomicInteger asked = new AtomicInteger();
        return run.timeout(Duration.ofMinutes(1))
                .cancelWhen(() -> asked.incrementAndGet() < 0)
                .count((puzzle, search) -> {
                    for (int step = 0; step < steps; step++) {
                        for (long started = System.nanoTime(); System.nanoTime() - started < nanosEach; ) {
                            Thread.onSpinWait();
                        }
                        search.placed(0, 0);
                    }
                    return asked.get();
                })
                .value();
    }

    @Test
    void looksUpAfterEverySlowStepButSeldomAmongQuickOnes() {
        assertThat(checksDuring(10, 1_100_000)).isEqualTo(1 + 10);
        assertThat(checksDuring(1_000_000, 0)).isBetween(1_000_000L >> 14, 100_000L);
    }

    /** Its parts count 1, 2, 3 and so on, in units of some size. */
    private record Staircase(String scheme, long parts, long unit) implements SplitCounter, SplitCounter.Split {
        @Override
        public Split split(Puzzle puzzle) {
            return this;
        }

        @Override
        public long count(long part, Search search) {
            return (part + 1) * unit;
        }
    }

    @Test
    void aSplitCounterAddsItsPartsWithoutWrappingAndStopsBetweenThem() {
        AtomicInteger asked = new AtomicInteger();

        assertThat(run.count(new Staircase("", 4, 1)).value()).isEqualTo(10);
        assertThat(run.cancelWhen(() -> asked.incrementAndGet() > 2).count(new Staircase("", 4, 1)))
                .hasToString("CANCELLED");
        assertThatThrownBy(() -> run.count(new Staircase("", 2, Long.MAX_VALUE / 2)))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void movesAloneAreEnoughToStopARun() {
        Finder wanderer = (puzzle, search) -> {
            while (true) {
                search.moved(0, 0);
            }
        };
        assertThat(run.timeout(Duration.ofMillis(5)).find(wanderer).status()).isEqualTo(Status.TIMED_OUT);
    }

    @Test
    void givingUpNeverReadsAsNoSolution() {
        Solver quitter = (puzzle, search) -> {
            throw search.giveUp();
        };
        assertThat(run.find(quitter)).hasToString("GAVE_UP");
        assertThat(run.count(quitter)).hasToString("GAVE_UP");
    }

    @Test
    void staysStoppedWhenTheSignalIsSwallowed() {
        List<RuntimeException> swallowed = new ArrayList<>();
        Solver stubborn = (puzzle, search) -> {
            for (int i = 0; i < 5; i++) {
                try {
                    search.found(new int[3]);
                } catch (RuntimeException stop) {
                    swallowed.add(stop);
                }
            }
        };
        assertThat(run.limit(2).forEach(stubborn, boards::add)).hasToString("LIMIT_REACHED: 2");
        assertThat(boards).hasSize(2);
        assertThat(swallowed).hasSize(4);
    }

    @Test
    void aChildRunUnwindsItsParentAtTheParentsLimit() {
        Solver relay = (puzzle, search) -> {
            Run.of(puzzle).within(search).forEach(three, board -> search.found(board.columns()));
            throw new AssertionError("the parent should have been unwound");
        };
        assertThat(run.limit(2).forEach(relay, boards::add).work()).isEqualTo(new Work(2, 2, 2, 0));
    }

    @Test
    void theObserverHearsAChildRun() {
        List<String> heard = new ArrayList<>();
        Steps observer = new Steps() {
            @Override
            public void placed(int depth, int row, int column) {
                heard.add("placed " + depth + row + column);
            }

            @Override
            public void rejected(int row, int column) {
                heard.add("rejected " + row + column);
            }

            @Override
            public void moved(int row, int column) {
                heard.add("moved " + row + column);
            }
        };
        run.observe(observer).find(three);
        assertThat(heard).containsExactly("rejected 10", "placed 000", "moved 20");
    }

    @Test
    void aFinderThatOnlyRejectsIsStopped() {
        AtomicBoolean hasBegun = new AtomicBoolean();
        Finder refuser = (puzzle, search) -> {
            for (int i = 0; i < 1_000_000; i++) {
                search.rejected(0, 0);
                hasBegun.set(i > 100);
            }
            return Optional.empty();
        };
        assertThat(run.cancelWhen(hasBegun::get).find(refuser).status()).isEqualTo(Outcome.Status.CANCELLED);
    }

    @Test
    void anObserverThatKnowsOnlyMovesHearsThoseOfAWholeBoardAndAsksForNoReason() {
        List<String> heard = new ArrayList<>();
        Steps observer = new Steps() {
            @Override
            public void moved(int row, int column) {
                heard.add("moved " + row + column);
            }
        };
        Finder breeder = (puzzle, search) -> {
            search.replaced(new int[] {0, 1, 2}, new int[] {2, 1, 0});
            search.because(() -> "" + heard.add("sentence"), (row, column) -> heard.add("mark"));
            return Optional.empty();
        };
        assertThat(run.observe(observer).find(breeder).work()).isEqualTo(new Work(0, 0, 2, 0));
        assertThat(heard).containsExactly("moved 02", "moved 20");
    }

    @Test
    void theSeedDecidesTheRandomNumbersOfARunAndItsChildren() {
        Counter dice = (puzzle, search) -> search.random().nextLong();
        Counter parent =
                (puzzle, search) -> Run.of(puzzle).within(search).count(dice).value();
        long seven = run.seed(7).count(dice).value();
        assertThat(seven)
                .isNotZero()
                .isEqualTo(run.seed(7).count(parent).value())
                .isNotEqualTo(run.seed(8).count(dice).value());
    }

    @Test
    void aFaultInTheAlgorithmReachesTheCaller() {
        assertThatThrownBy(() -> run.count((puzzle, search) -> Math.addExact(Long.MAX_VALUE, puzzle.size())))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void rejectsARefusedPuzzleAndANegativeLimit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Run.of(Puzzle.of(4)).count(three))
                .withMessage("three-boards refuses this puzzle: size 4 is outside its range, 0 to 3");
        assertThatIllegalArgumentException().isThrownBy(() -> run.limit(-1));
    }

    @Test
    void theDefaultNameComesFromTheClass() {
        assertThat(new DLXCounter().name()).isEqualTo("dlx");
        assertThat(new DLXCounter().summary()).isEmpty();
    }
}
