package org.nqueens.grading.assignment;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.Requirements;

/**
 * What earns some points: right answers at some sizes, and whichever further demands are not null or false.
 *
 * @param entry the function or program to call; null for the one that the command line names, or that is found
 */
public record Criterion(
        String name,
        BigDecimal points,
        Task task,
        List<Integer> sizes,
        boolean searches,
        @Nullable Long maxPlacements,
        @Nullable Duration cpuTime,
        @Nullable Double minSuccessRate,
        @Nullable String entry) {
    static final int LARGEST_RECORDED = 32;
    static final int MOST_PLACEMENTS = 100_000;

    /** Returns how to check its answers. */
    public Requirements requirements(Requirements usual, Duration timeout) {
        return new Requirements(task, sizes, timeout, entry == null ? usual.entry() : entry, usual.stdin());
    }
}
