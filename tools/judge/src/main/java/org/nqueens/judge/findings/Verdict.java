package org.nqueens.judge.findings;

/** The one word that a submission gets. */
public enum Verdict {
    PASS,
    WRONG,
    DID_NOT_COMPILE,
    CRASHED,
    TIMED_OUT,
    UNREADABLE_OUTPUT,
    SKIPPED;

    public boolean isFault() {
        return this != PASS && this != SKIPPED;
    }
}
