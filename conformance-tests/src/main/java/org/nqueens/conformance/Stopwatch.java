package org.nqueens.conformance;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Measures the time that an algorithm has really had, so that a busy machine does not count against it. That is the
 * lesser of the time on the clock and this process's processor time.
 */
final class Stopwatch {

    /** An algorithm that only waits uses no processor, so the clock counts alone after so many times the limit. */
    private static final int LONGEST_WAIT = 30;

    /** Asking for the processor time is slow, so it is measured only from this long after the start. */
    private static final Duration UNMEASURED = Duration.ofMillis(5);

    private final long started = System.nanoTime();
    private @Nullable Duration processorAtStart;

    /** Is to be asked every few milliseconds. */
    boolean hasPassed(Duration limit) {
        Duration clock = Duration.ofNanos(System.nanoTime() - started);
        if (processorAtStart == null && clock.compareTo(UNMEASURED) > 0) {
            processorAtStart = processor();
        }
        return clock.compareTo(limit.multipliedBy(LONGEST_WAIT)) > 0
                || (clock.compareTo(limit) > 0
                        && processorAtStart != null
                        && processor().minus(processorAtStart).compareTo(limit) > 0);
    }

    private static Duration processor() {
        return ProcessHandle.current().info().totalCpuDuration().orElseGet(() -> Duration.ofNanos(System.nanoTime()));
    }
}
