package org.nqueens.api;

/**
 * What a run did, in counts that are the same on every machine. A count is zero if the algorithm reports no such step.
 *
 * @param placements queens put down
 * @param rejections squares tested and turned down
 * @param moves queens moved by local search
 * @param checks consistency checks, each of one pair of squares
 */
public record Work(long placements, long rejections, long moves, long checks) {

    /** The work of a run that reported nothing. */
    public static final Work NONE = new Work(0, 0, 0, 0);
}
