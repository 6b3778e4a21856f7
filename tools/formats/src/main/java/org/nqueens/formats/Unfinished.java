package org.nqueens.formats;

import org.nqueens.api.Outcome;

/** The work began and did not reach its end: it timed out, was interrupted, gave up or could not be written. */
public final class Unfinished extends RuntimeException {

    public Unfinished(String message) {
        super(message);
    }

    public Unfinished(String message, Throwable cause) {
        super(message, cause);
    }

    /** Says how a run stopped, and then what that means for the user. */
    public static Unfinished because(Outcome.Status status, String consequence) {
        String how = switch (status) {
            case TIMED_OUT -> "timed out";
            case GAVE_UP -> "gave up";
            default -> "interrupted";
        };
        return new Unfinished(how + "; " + consequence);
    }

    /** Says that Ctrl-C has cut a check, a race or an experiment short. */
    public static Unfinished interrupted() {
        return because(Outcome.Status.CANCELLED, "the report is incomplete");
    }

    /** Returns a run's answer, or throws if it has none. */
    public static <T> T valueOf(Outcome<T> outcome, String consequence) {
        if (!outcome.isAnswered()) {
            throw because(outcome.status(), consequence);
        }
        return outcome.value();
    }
}
