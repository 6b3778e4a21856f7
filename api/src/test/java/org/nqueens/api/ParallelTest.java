package org.nqueens.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final Run RUN = Run.of(Puzzle.of(1));
    private static final String SHARED =
            "it uses its Search from several threads. Call search.inParallel, which gives each task a Search of its own";

    /** Task t makes t placements, each of which is a solution. */
    private static final Solver TRIANGLE = (puzzle, search) -> search.inParallel(100, (own, task) -> {
        for (int i = 0; i < task; i++) {
            own.placed(0, 0);
            own.checked(2);
            own.found(new int[1]);
        }
    });

    @Test
    void theTasksWorkAndSolutionsAddUp() {
        Set<Thread> threads = new HashSet<>();
        Outcome<Long> listed = RUN.forEach(TRIANGLE, board -> threads.add(Thread.currentThread()));

        assertThat(listed.value()).isEqualTo(4950);
        assertThat(listed.work())
                .isEqualTo(new Work(4950, 0, 0, 9900))
                .isEqualTo(RUN.count(TRIANGLE).work());
        assertThat(RUN.count(TRIANGLE).value()).isEqualTo(4950);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aLimitIsExact() {
        List<Board> boards = new ArrayList<>();
        assertThat(RUN.limit(7).forEach(TRIANGLE, boards::add).status()).isEqualTo(Outcome.Status.LIMIT_REACHED);
        assertThat(boards).hasSize(7);
    }

    @Test
    void aTimeoutEndsEveryTaskBeforeTheRunReturns() {
        AtomicInteger running = new AtomicInteger();
        Solver endless = (puzzle, search) -> search.inParallel(9, (own, task) -> {
            running.incrementAndGet();
            try {
                while (true) {
                    own.found(new int[1]);
                }
            } finally {
                running.decrementAndGet();
            }
        });

        assertThat(RUN.timeout(Duration.ofMillis(50))
                        .forEach(endless, board -> {})
                        .status())
                .isEqualTo(Outcome.Status.TIMED_OUT);
        assertThat(running).hasValue(0);
    }

    @Test
    void aTaskThatThrowsOrGivesUpEndsTheRunLikewise() {
        assertThatThrownBy(() -> RUN.count((Solver) (puzzle, search) -> search.inParallel(4, (own, task) -> {
                    throw new ArithmeticException("mine");
                })))
                .hasMessage("mine");
        assertThat(RUN.count((Solver) (puzzle, search) -> search.inParallel(4, (own, task) -> {
                            throw own.giveUp();
                        }))
                        .status())
                .isEqualTo(Outcome.Status.GAVE_UP);
    }

    @Test
    void observedTasksComeInOrderWithTheSameRandomNumbers() {
        List<Integer> heard = new ArrayList<>();
        Counter random = (puzzle, search) -> {
            long[] drawn = new long[5];
            search.inParallel(5, (own, task) -> {
                own.placed(0, task);
                own.inParallel(1, (inner, only) -> drawn[task] = inner.random().nextInt(1000));
            });
            return Arrays.hashCode(drawn);
        };
        Steps withoutDepth = new Steps() {
            @Override
            public void placed(int row, int column) {
                heard.add(column);
            }
        };

        assertThat(RUN.observe(withoutDepth).count(random).value())
                .isEqualTo(RUN.count(random).value());
        assertThat(heard).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aSearchThatIsSharedEndsTheRunThoughTheOtherThreadsExceptionIsLost() {
        Solver careless = (puzzle, search) -> CompletableFuture.runAsync(
                        () -> search.placed(0, 0), work -> new Thread(work).start())
                .exceptionally(lost -> null)
                .join();
        Solver outerSearchInATask = (puzzle, search) -> search.inParallel(2, (own, task) -> search.placed(0, 0));

        assertThatThrownBy(() -> RUN.count(careless)).hasMessage(SHARED);
        assertThatThrownBy(() -> RUN.forEach(outerSearchInATask, board -> {})).hasMessage(SHARED);
    }

    @Test
    void aBoardOfTheWrongSizeIsRefusedAlsoWhenOnlyCounting() {
        assertThatThrownBy(() -> RUN.count((Solver) (puzzle, search) -> search.found(new int[2])))
                .hasMessage("found was given 2 columns, but the puzzle has 1 rows");
    }
}
