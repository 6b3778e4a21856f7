package org.nqueens.compare.contestants;

import org.nqueens.judge.findings.Verdict;

/** What came of one contestant on one puzzle. */
public enum Status {
    OK,
    WRONG,
    CRASHED,
    REFUSED,
    TIMED_OUT,
    GAVE_UP,
    /** It answered, but the answer could not be read, or the right one not worked out in the time allowed. */
    UNVERIFIED,
    NOT_TRIED;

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
}
