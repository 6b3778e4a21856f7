package org.nqueens.grading.assignment;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;

/** What earns some points: right answers at some sizes, and whichever further demands are not null or false. */
public record Criterion(
        String name,
        BigDecimal points,
        Task task,
        List<Integer> sizes,
        boolean searches,
        @Nullable Long maxPlacements,
        @Nullable Duration cpuTime,
        @Nullable Double minSuccessRate) {
    static final int LARGEST_RECORDED = 32;
    static final int MOST_PLACEMENTS = 100_000;
}
