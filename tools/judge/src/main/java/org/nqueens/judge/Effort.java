package org.nqueens.judge;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The policy on time: how long a run may take, and until when it may start. No run starts after two timeouts, so a check
 * ends within three.
 */
enum Effort {
    /** A run that the verdict needs. */
    REQUIRED(1, 2),
    /** Another way of calling, or another seed, while no answer has been seen. */
    TRIAL(4, 1.5),
    /** A run that matters only if it ends at once. */
    GLANCE(20, 2),
    /** A larger size than is required, or one more seed of a search that works. */
    EXTRA(3, 1);

    /** However short the timeout, a process has time to start, and there is time to start a few dozen. */
    private static final Duration SHORTEST_RUN = Duration.ofMillis(500);

    private static final Duration SHORTEST_TIMEOUT = Duration.ofSeconds(3);

    private final int partOfTimeout;
    private final double timeoutsUntilLastStart;

    Effort(int partOfTimeout, double timeoutsUntilLastStart) {
        this.partOfTimeout = partOfTimeout;
        this.timeoutsUntilLastStart = timeoutsUntilLastStart;
    }

    Duration limit(Duration timeout) {
        return Collections.min(
                List.of(timeout, Collections.max(List.of(SHORTEST_RUN, timeout.dividedBy(partOfTimeout)))));
    }

    boolean mayStart(double secondsUsed, Duration timeout) {
        return 1e3 * secondsUsed < timeoutsUntilLastStart * Math.max(SHORTEST_TIMEOUT.toMillis(), timeout.toMillis());
    }
}
