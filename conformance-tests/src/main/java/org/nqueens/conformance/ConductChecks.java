package org.nqueens.conformance;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Drawing;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Steps;

/** Rules 5 to 7: an algorithm stops when told, keeps no state and knows its limits. */
final class ConductChecks {

    private static final int TOO_LARGE_TO_FINISH = 20;
    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final Duration HUNG = Duration.ofMinutes(1);

    private ConductChecks() {}

    static void stoppable(Subject subject) {
        stoppable(subject, GRACE);
    }

    static void stoppable(Subject subject, Duration grace) {
        Optional<Puzzle> largest = IntStream.iterate(TOO_LARGE_TO_FINISH, n -> n >= 0, n -> n - 1)
                .mapToObj(Puzzle::of)
                .filter(subject::accepts)
                .findFirst();
        largest.ifPresent(puzzle -> {
            Run run = Run.of(puzzle);
            requireStop(
                    subject,
                    puzzle,
                    grace,
                    "a timeout",
                    () -> subject.askFully(puzzle, run.timeout(Duration.ofMillis(20)), board -> {}));
            AtomicInteger asked = new AtomicInteger();
            Run cancelled = run.cancelWhen(() -> asked.incrementAndGet() > 2);
            requireStop(subject, puzzle, grace, "cancellation", () -> subject.askFully(puzzle, cancelled, board -> {}));
            if (subject.algorithm() instanceof Solver solver) {
                requireStop(
                        subject,
                        puzzle,
                        grace,
                        "a limit of 2",
                        () -> subject.ask(puzzle, () -> run.limit(2).forEach(solver, board -> {})));
            }
        });
    }

    private static void requireStop(Subject subject, Puzzle puzzle, Duration grace, String reason, Callable<?> call) {
        FutureTask<?> task = new FutureTask<>(call);
        start(task);
        await(
                subject,
                puzzle,
                task,
                grace,
                reason + " did not stop it; report steps or call search.poll(), and let what they throw pass");
    }

    static void independent(Subject subject, Puzzle offered, Puzzle alsoOffered) {
        Puzzle puzzle = subject.accepted(offered).orElse(null);
        Puzzle other = subject.accepted(alsoOffered).orElse(null);
        if (puzzle == null || other == null) {
            return;
        }
        Steps unheard = new Steps() {};
        String first = answer(subject, puzzle, unheard);
        String otherFirst = answer(subject, other, unheard);
        if (subject.algorithm() instanceof Solver solver) { // a run cut short skips the solver's undoing
            subject.answer(puzzle, run -> run.limit(1).forEach(solver, board -> {}));
        }
        requireSame(subject, puzzle, "when asked again", first, answer(subject, puzzle, unheard));

        FutureTask<String> same = new FutureTask<>(() -> answer(subject, puzzle, unheard));
        FutureTask<String> different = new FutureTask<>(() -> answer(subject, other, unheard));
        Interruption interruption = new Interruption(List.of(same, different));
        String overlapped = answer(subject, puzzle, interruption);
        interruption.happen();
        String when = "while other threads used the same object";
        requireSame(subject, puzzle, when, first, overlapped);
        requireSame(subject, puzzle, when, first, await(subject, puzzle, same, HUNG, "it hung " + when));
        requireSame(subject, other, when, otherFirst, await(subject, other, different, HUNG, "it hung " + when));
    }

    /**
     * Asks a question now, and returns a check that asks it again. State that runs out slowly, as a budget of steps in a
     * field does, shows only if much work is done in between.
     */
    static Runnable sameLater(Subject subject) {
        Puzzle puzzle = Puzzle.of(8);
        Steps unheard = new Steps() {};
        try {
            if (subject.accepts(puzzle)) {
                String first = answer(subject, puzzle, unheard);
                return () ->
                        requireSame(subject, puzzle, "after many other calls", first, answer(subject, puzzle, unheard));
            }
        } catch (Violation crash) {
            // The properties report that, on a smaller puzzle.
        }
        return () -> {};
    }

    /** Holds a search at its first placement while other threads run, so that the calls are sure to overlap. */
    private static final class Interruption implements Steps {
        private final Queue<FutureTask<String>> calls;

        Interruption(List<FutureTask<String>> calls) {
            this.calls = new ArrayDeque<>(calls);
        }

        @Override
        public void placed(int depth, int row, int column) {
            happen();
        }

        void happen() {
            List<Thread> threads = calls.stream().map(ConductChecks::start).toList();
            calls.clear();
            try {
                for (Thread thread : threads) {
                    thread.join(20); // bounded, since an algorithm may rightly make them wait for a lock
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static String answer(Subject subject, Puzzle puzzle, Steps observer) {
        List<Board> boards = new ArrayList<>();
        Outcome<?> outcome = subject.askFully(puzzle, Run.of(puzzle).observe(observer), boards::add);
        Collections.sort(boards);
        return outcome + (boards.isEmpty() ? "" : " " + boards);
    }

    private static void requireSame(Subject subject, Puzzle puzzle, String when, String before, String after) {
        if (!before.equals(after)) {
            throw subject.violation(
                    puzzle,
                    "the answer changed " + when + ", from %.80s to %.80s".formatted(before, after)
                            + (puzzle.isPlain() ? "" : Drawing.of(puzzle, puzzle.fixedQueens()::contains, List.of())));
        }
    }

    static void refusals(Subject subject) {
        if (IntStream.rangeClosed(4, 12).mapToObj(Puzzle::of).noneMatch(subject::accepts)) {
            throw subject.violation(
                    Puzzle.of(8), "it refuses every plain board from 4 x 4 to 12 x 12, so nothing can be checked");
        }
        for (int size : new int[] {13, 16, 17, 24, 25, 31, 32, 33, 63, 64, 65}) {
            Puzzle puzzle = Puzzles.nearlyFinished(size);
            Optional<String> refusal =
                    subject.ask(puzzle, () -> subject.algorithm().refusal(puzzle));
            if (refusal.filter(String::isBlank).isPresent() || subject.accepts(puzzle) != refusal.isEmpty()) {
                throw subject.violation(puzzle, "its refusal is blank, or changes from call to call");
            }
            if (refusal.isEmpty()) {
                AnswerChecks.valid(subject, puzzle);
                AnswerChecks.distinct(subject, puzzle);
                AnswerChecks.complete(subject, puzzle);
                AnswerChecks.consistent(subject, puzzle);
                EstimateChecks.unbiased(subject, puzzle);
            }
        }
    }

    private static Thread start(FutureTask<?> task) {
        Thread thread = new Thread(task, "conformance");
        thread.setDaemon(true); // one that never stops must not keep the JVM alive
        thread.start();
        return thread;
    }

    private static <T> T await(Subject subject, Puzzle puzzle, FutureTask<T> task, Duration limit, String ifLate) {
        try {
            return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw subject.violation(puzzle, ifLate);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Violation violation
                    ? violation
                    : new Violation(subject.rule(), puzzle, "it threw " + e.getCause(), e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        } finally {
            task.cancel(true);
        }
    }
}
