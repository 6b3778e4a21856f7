package org.nqueens.compare.experiment;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;
import org.nqueens.compare.contestants.Status;

/**
 * What one contestant did on one trial.
 *
 * @param solutions how many it says there are, if it answered; for find, 1 or 0
 * @param work null if it is not known
 * @param seconds null if it was never started
 */
record RunResult(
        Status outcome,
        long solutions,
        @Nullable Work work,
        @Nullable Double seconds,
        String note) {

    RunResult {
        note = note.intern(); // a million rows may have the same one
    }

    /** Says why a contestant that failed its check has no result. If that was no fault of its own, it counts as refused. */
    static RunResult notRun(Status ofItsCheck, String note) {
        return failure(ofItsCheck.isFault() ? Status.FAILED_CHECK : Status.REFUSED, null, note);
    }

    static RunResult answer(long solutions, @Nullable Work work, double seconds) {
        return new RunResult(solutions > 0 ? Status.SOLVED : Status.NO_SOLUTION, solutions, work, seconds, "");
    }

    static RunResult failure(Status outcome, @Nullable Double seconds, String note) {
        return new RunResult(outcome, 0, null, seconds, note);
    }

    boolean hasCost() {
        return outcome.hasCost() && seconds != null;
    }

    long checks() {
        return work == null ? 0 : work.checks();
    }

    boolean isSolved() {
        return outcome == Status.SOLVED;
    }

    /** Tells whether two saved runs came out the same, in all that does not depend on the clock. */
    boolean repeats(RunResult other) {
        return outcome == other.outcome
                && (outcome == Status.TIMED_OUT
                        || Stream.of(StepUnit.values()).allMatch(unit -> unit.in(this) == unit.in(other)));
    }

    RunResult as(Status other, String why) {
        return new RunResult(other, 0, work, seconds, why);
    }
}
