package org.nqueens.compare.experiment;

import org.nqueens.compare.contestants.Status;

/** What came of one run. */
enum RunOutcome {
    SOLVED,
    NO_SOLUTION,
    GAVE_UP,
    TIMED_OUT,
    REFUSED,
    WRONG,
    CRASHED,
    /** It was never run, as it was wrong or crashed in its check. */
    FAILED_CHECK;

    static RunOutcome of(Status status) {
        return switch (status) {
            case WRONG -> WRONG;
            case REFUSED, UNVERIFIED -> REFUSED;
            case TIMED_OUT -> TIMED_OUT;
            case GAVE_UP -> GAVE_UP;
            default -> CRASHED;
        };
    }

    boolean isAnswer() {
        return this == SOLVED || this == NO_SOLUTION;
    }

    /** Tells whether its steps and its time are those of an honest search, finished or not. */
    boolean hasCost() {
        return isAnswer() || this == GAVE_UP || this == TIMED_OUT;
    }

    boolean wasRun() {
        return this != REFUSED && this != FAILED_CHECK;
    }

    boolean isFault() {
        return this == WRONG || this == CRASHED || this == FAILED_CHECK;
    }
}
