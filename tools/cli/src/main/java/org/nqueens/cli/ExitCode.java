package org.nqueens.cli;

/** The exit codes, as docs/commands.md gives them. */
final class ExitCode {

    static final int ANSWERED = 0;
    static final int NEGATIVE_VERDICT = 1;
    static final int BAD_INPUT = 2;
    static final int UNFINISHED = 3;
    static final int INTERRUPTED = 130;

    private ExitCode() {}
}
