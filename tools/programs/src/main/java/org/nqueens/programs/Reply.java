package org.nqueens.programs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/**
 * What a program did for one size.
 *
 * @param returned the JSON of what a function returned; null if it is a whole program, or never returned
 * @param calls the JSON of each call that was recorded
 * @param wroteAFile whether it left a file in its folder, which may hold its answer
 * @param ownSeconds the time that it took, less any that it spent waiting for a free processor
 */
public record Reply(
        Execution.Ending ending,
        int exitCode,
        @Nullable Crash crash,
        Printed printed,
        String stderr,
        @Nullable String returned,
        List<String> calls,
        boolean wroteAFile,
        double seconds,
        double ownSeconds) {
    /** Returns the reply of a program that printed a text, and took no time. */
    public static Reply printing(String text) {
        return new Reply(Execution.Ending.EXITED, 0, null, Printed.of(text), "", null, List.of(), false, 0, 0);
    }

    public boolean endedWell() {
        return ending == Execution.Ending.EXITED && exitCode == 0 && crash == null;
    }

    /** Tells whether it ended well, and all that it gave is what it printed or returned. */
    public boolean leftNothingElse() {
        return endedWell() && stderr.isBlank() && !wroteAFile;
    }

    /** Tells whether it ended in an error that is its author's. */
    public boolean hasCrashed() {
        return crash == null ? wasKilled() : !crash.isObstacle();
    }

    public boolean wantsInput() {
        return ending == Execution.Ending.WANTED_MORE_INPUT || (crash != null && crash.kind() == Crash.Kind.INPUT);
    }

    /** Tells whether the answer was returned. A function that returns nothing or a Boolean can only have printed it. */
    public boolean hasValue() {
        return returned != null && !List.of("null", "true", "false").contains(returned);
    }

    /** Tells whether a signal ended it, as one does after a bad pointer. */
    public boolean wasKilled() {
        return exitCode > 128 && exitCode < 160;
    }
}
