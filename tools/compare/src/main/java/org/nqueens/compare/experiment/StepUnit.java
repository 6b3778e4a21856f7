package org.nqueens.compare.experiment;

import org.nqueens.api.Work;

/** What a contestant's steps are. A local search also places queens, but only to set up its first board, so the first unit that any of its runs has counts. */
enum StepUnit {
    MOVES,
    PLACEMENTS,
    NONE;

    static StepUnit of(RunResult result) {
        Work work = result.work();
        return work == null ? NONE : work.moves() > 0 ? MOVES : work.placements() > 0 ? PLACEMENTS : NONE;
    }

    /** Returns the steps of a run. One that had to be killed counts as none, which is a lower bound. */
    long in(RunResult result) {
        Work work = result.work();
        return work == null ? 0 : this == MOVES ? work.moves() : work.placements();
    }
}
