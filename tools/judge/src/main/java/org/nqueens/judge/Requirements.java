package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Sizes;

/**
 * What an assignment asks, and how to call its submissions. Whatever is null is worked out for each submission.
 *
 * @param timeout for each run of a program
 * @param stdin with {@code {n}} for the size
 */
public record Requirements(
        @Nullable Task task,
        @Nullable List<Integer> sizes,
        Duration timeout,
        @Nullable String entry,
        @Nullable String stdin) {
    /** Where the assignment names no sizes, every program must answer up to this one. */
    public static final int MUST_FINISH = 8;

    public Requirements {
        int largest = largestSize(requireNonNullElse(task, Task.SOLVE));
        if (sizes != null && (sizes.get(0) < 1 || sizes.get(sizes.size() - 1) > largest)) {
            throw new BadInput("--sizes " + Sizes.describe(sizes)
                    + " is out of range; check takes 1 to 13, or with --task up to 17 for count and 1000 for find");
        }
    }

    /** Rule 8: a task with its sizes needs no proof, and forgives nothing. */
    boolean areStated() {
        return task != null && sizes != null;
    }

    Requirements withoutDemands() {
        return new Requirements(null, null, timeout, entry, stdin);
    }

    Requirements withoutEntry() {
        return new Requirements(task, sizes, timeout, null, stdin);
    }

    public static int largestSize(Task task) {
        return switch (task) {
            case SOLVE -> 13;
            case COUNT -> ExpectedAnswers.LARGEST_PUBLISHED;
            case FIND -> 1000;
        };
    }
}
