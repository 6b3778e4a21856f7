package org.nqueens.conformance;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

/** Rule 5: an algorithm stops when told. Only what it does after the signal counts, so it need not be fast. */
final class StopChecks {

    private static final int LARGEST = 20;
    private static final Duration BEFORE_THE_SIGNAL = Duration.ofMillis(10);
    private static final Duration AFTER_THE_SIGNAL = Duration.ofSeconds(2);

    /** A search may report a few steps as it unwinds, as from a {@code finally} block. */
    private static final int MOST_LATE_CALLS = 50;

    private StopChecks() {}

    static void stoppable(Subject subject) {
        subject.reach().cannotBeStopped().ifPresent(violation -> {
            throw violation;
        });
        IntStream.iterate(Puzzles.LARGEST_RANDOM, size -> size >= 0, size -> size - 1)
                .mapToObj(Puzzle::of)
                .filter(puzzle -> subject.reach().takesRandom(puzzle) && subject.accepts(puzzle))
                .findFirst()
                .ifPresent(puzzle -> requireToLetTheStopPass(subject, puzzle));
    }

    /** Tells it to stop on ever larger boards. One that gives its run no chance to stop takes ever longer to come back. */
    static void requireChancesToStop(Subject subject) {
        for (int size = 0; size <= LARGEST; size++) {
            Puzzle puzzle = Puzzle.of(size);
            if (subject.accepts(puzzle)) {
                Errand errand = new Errand(
                        () -> subject.askFully(puzzle, Run.of(puzzle).timeout(BEFORE_THE_SIGNAL), board -> {}));
                if (!errand.endsWithin(AFTER_THE_SIGNAL)) {
                    throw silence(subject, puzzle, errand);
                }
            }
        }
    }

    private static Violation silence(Subject subject, Puzzle puzzle, Errand errand) {
        String own = subject.algorithm().getClass().getName().replaceFirst("[$].*", "");
        boolean hasThreads = Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> !errand.runsOn(thread.getKey()))
                .flatMap(thread -> Stream.of(thread.getValue()))
                .anyMatch(
                        frame -> frame.getClassName().replaceFirst("[$].*", "").equals(own));
        errand.abandon();
        return Violation.timeout(
                Rule.STOPPABLE,
                puzzle,
                "it was still running " + AFTER_THE_SIGNAL.toSeconds() + " s after it was told to stop. "
                        + (hasThreads
                                ? "It works on threads of its own, which no stop can reach. Start them with search.inParallel"
                                : puzzle.size() <= Reach.ALWAYS
                                        ? "On so small a board, that is a loop that never ends"
                                        : "It must report steps or call search.poll() every few milliseconds, and let what they throw pass"));
    }

    /** Throws from each chance to stop after the first few, and counts how many more the algorithm offers. */
    private static void requireToLetTheStopPass(Subject subject, Puzzle puzzle) {
        RuntimeException signal = new CancellationException("stop; let this exception pass");
        AtomicInteger calls = new AtomicInteger();
        Run run = Run.of(puzzle).cancelWhen(() -> {
            if (calls.incrementAndGet() > 2) {
                throw signal;
            }
            return false;
        });
        Errand errand = new Errand(() -> {
            try {
                return subject.askFully(puzzle, run, board -> {});
            } catch (Violation unwound) {
                return calls.get() > 2 ? signal : unwound;
            }
        });
        boolean unused = errand.endsWithin(Subject.PATIENCE);
        errand.abandon();
        if (calls.get() > MOST_LATE_CALLS) {
            throw subject.violation(
                    puzzle, "it went on after a call of its Search had thrown to stop it. Let that exception pass");
        }
    }
}
