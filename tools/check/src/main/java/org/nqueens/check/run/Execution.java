package org.nqueens.check.run;

/** What a child process did. */
public record Execution(Ending ending, int exitCode, String out, String err, double seconds) {

    /** Why the process ended. */
    public enum Ending {
        EXITED,
        OUT_OF_TIME,
        OUT_OF_MEMORY,
        TOO_MUCH_OUTPUT
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }
}
