package org.nqueens.compare.contestants;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;

/** The counts of work that rows and tables give. */
public enum WorkCount {
    PLACEMENTS,
    SQUARES_TESTED,
    CHECKS,
    MOVES;

    /** Returns null if no such step was reported. An algorithm that reports other work may really have placed nothing. */
    public @Nullable Long in(Work work) {
        long count = switch (this) {
            case PLACEMENTS -> work.placements();
            case SQUARES_TESTED -> work.rejections() == 0 ? 0 : work.placements() + work.rejections();
            case CHECKS -> work.checks();
            case MOVES -> work.moves();
        };
        return count == 0 && (this != PLACEMENTS || work.checks() == 0) ? null : count;
    }
}
