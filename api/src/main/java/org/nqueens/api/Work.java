package org.nqueens.api;

/**
 * What a run did, in counts that are the same on every machine. A count is zero if the algorithm reports no such step.
 *
 * @param placements queens put down
 * @param rejections squares tested and turned down
 * @param moves queens moved by local search
 */
public record Work(long placements, long rejections, long moves) {}
