package org.nqueens.check;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Question;
import org.nqueens.runner.Sizes;

/**
 * What an assignment asks, and how to call its submissions. Whatever is null is worked out for each submission.
 *
 * @param timeout for each run of a program
 * @param stdin with {@code {n}} for the size
 */
public record Rules(
        @Nullable Question task,
        @Nullable List<Integer> sizes,
        Duration timeout,
        @Nullable String entry,
        @Nullable String stdin) {

    public Rules {
        int largest = Truth.largestFor(requireNonNullElse(task, Question.SOLVE));
        if (sizes != null && (sizes.get(0) < 1 || sizes.get(sizes.size() - 1) > largest)) {
            throw new BadInput("--sizes " + Sizes.describe(sizes)
                    + " is out of range; check takes 1 to 13, or with --task up to 17 for count and 1000 for find");
        }
    }
}
