package org.nqueens.compare.contestants;

import java.util.List;
import org.nqueens.api.Work;

/**
 * What was learned from the run in which an answer was verified. With several seeds, each figure is the mean.
 *
 * @param widths the placements at each depth; empty if they were not counted
 * @param coldSeconds about how long it took, which decides how it is timed
 */
public record UntimedRun(Work work, List<Long> widths, int seeds, double coldSeconds) {

    public static final UntimedRun NONE = new UntimedRun(Work.NONE, List.of(), 1, 0);
}
