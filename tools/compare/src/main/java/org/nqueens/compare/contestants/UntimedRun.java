package org.nqueens.compare.contestants;

import java.util.List;
import org.nqueens.api.Work;

/**
 * What was learned from the run in which an answer was verified. With several seeds, each figure is the mean.
 *
 * @param widths the placements at each depth; empty if they were not counted
 * @param coldSeconds about how long it took, which decides how it is timed
 * @param isRecorded whether its placements are those seen at the recursive calls of a program, which may make others
 */
public record UntimedRun(Work work, List<Long> widths, int seeds, double coldSeconds, boolean isRecorded) {

    public static final UntimedRun NONE = new UntimedRun(Work.NONE, List.of(), 1, 0, false);
}
