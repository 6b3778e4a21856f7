package org.nqueens.compare.contestants;

import org.jspecify.annotations.Nullable;

/** What is known of how long a run takes. Only a {@link Timing} can be ranked, divided or drawn as a point. */
public sealed interface Time permits Timing, Time.UpperBound {

    String method();

    /** Returns the start-up of a process, in seconds, if that has been taken off its time. */
    @Nullable
    Double startup();

    /** A process was too quick to tell from its start-up. It may have taken any time up to the limit, in seconds. */
    record UpperBound(String method, double limit, Double startup) implements Time {}
}
