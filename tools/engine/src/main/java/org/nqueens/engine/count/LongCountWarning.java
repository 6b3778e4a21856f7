package org.nqueens.engine.count;

import java.util.Optional;

/** Says once, early on, that a count is going to take more than an hour. */
public final class LongCountWarning {

    private static final int WARM_UP_SECONDS = 3;
    private static final int HOUR = 3600;

    private final long openAtStart;
    private final int threads;
    private boolean given;

    public LongCountWarning(long openTasks, int threads) {
        openAtStart = openTasks;
        this.threads = threads;
    }

    /** Takes the tasks under way as done too, since the first task of a hopeless count never ends. */
    public Optional<String> after(double seconds, long openTasks) {
        double secondsPerTask = seconds / (double) (openAtStart - openTasks + threads);
        if (given || seconds < WARM_UP_SECONDS || secondsPerTask * (double) (openTasks - threads) <= HOUR) {
            return Optional.empty();
        }
        given = true;
        return Optional.of(
                "At this rate the count will take more than an hour. For a rough count, try 'nqueens estimate'.");
    }
}
