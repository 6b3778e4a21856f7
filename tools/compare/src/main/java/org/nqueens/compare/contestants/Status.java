package org.nqueens.compare.contestants;

import org.nqueens.judge.findings.Verdict;

/** What came of one contestant on one puzzle. A race calls any right answer OK, and an experiment tells the two kinds apart. */
public enum Status {
    OK,
    SOLVED,
    NO_SOLUTION,
    GAVE_UP,
    TIMED_OUT,
    REFUSED,
    WRONG,
    CRASHED,
    /** It answered, but the answer could not be read, or the right one not worked out in the time allowed. */
    UNVERIFIED,
    NOT_TRIED,
    /** It was never run, as it was wrong or crashed in its check. */
    FAILED_CHECK;

    static Status of(Verdict verdict) {
        return switch (verdict) {
            case PASS -> OK;
            case WRONG -> WRONG;
            case UNREADABLE_OUTPUT -> UNVERIFIED;
            case CRASHED, DID_NOT_COMPILE -> CRASHED;
            case TIMED_OUT -> TIMED_OUT;
            case SKIPPED -> REFUSED;
        };
    }

    public boolean isAnswer() {
        return this == SOLVED || this == NO_SOLUTION;
    }

    /** Tells whether its steps and its time are those of an honest search, finished or not. */
    public boolean hasCost() {
        return isAnswer() || this == GAVE_UP || this == TIMED_OUT;
    }

    public boolean wasRun() {
        return this != REFUSED && this != FAILED_CHECK;
    }

    public boolean isFault() {
        return this == WRONG || this == CRASHED || this == FAILED_CHECK;
    }
}
