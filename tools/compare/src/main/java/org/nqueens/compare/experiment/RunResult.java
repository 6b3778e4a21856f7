package org.nqueens.compare.experiment;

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
        RunOutcome outcome,
        long solutions,
        @Nullable Work work,
        @Nullable Double seconds,
        String note) {

    static RunResult answer(long solutions, @Nullable Work work, double seconds) {
        return new RunResult(solutions > 0 ? RunOutcome.SOLVED : RunOutcome.NO_SOLUTION, solutions, work, seconds, "");
    }

    static RunResult failure(RunOutcome outcome, @Nullable Double seconds, String note) {
        return new RunResult(outcome, 0, null, seconds, note);
    }

    static RunResult failure(Status status, @Nullable Double seconds, String note) {
        RunOutcome outcome = switch (status) {
            case WRONG -> RunOutcome.WRONG;
            case REFUSED, UNVERIFIED -> RunOutcome.REFUSED;
            case TIMED_OUT -> RunOutcome.TIMED_OUT;
            case GAVE_UP -> RunOutcome.GAVE_UP;
            default -> RunOutcome.CRASHED;
        };
        return failure(outcome, seconds, note);
    }

    RunResult as(RunOutcome other, String why) {
        return new RunResult(other, 0, work, seconds, why);
    }
}
