package org.nqueens.compare.contestants;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;

/**
 * One contestant's result on one puzzle.
 *
 * @param time null unless the status is OK
 * @param work from a separate, untimed run; the mean over the seeds
 */
public record Measurement(
        String contestant,
        NamedPuzzle puzzle,
        Status status,
        String note,
        @Nullable Time time,
        Work work,
        int seeds) {

    public static final Work NO_WORK = new Work(0, 0, 0);

    public static Measurement failed(String contestant, NamedPuzzle puzzle, Status status, String note) {
        return new Measurement(contestant, puzzle, status, note, null, NO_WORK, 1);
    }

    public Measurement with(Timing other) {
        return new Measurement(contestant, puzzle, status, note, other, work, seeds);
    }

    /** Returns null if it has no time, or only a bound. */
    @Nullable
    public Timing timing() {
        return time instanceof Timing timing ? timing : null;
    }

    public Optional<Double> upperBound() {
        return time instanceof Time.UpperBound bound ? Optional.of(bound.limit()) : Optional.empty();
    }

    /** Returns the moves of a local search, or else the placements; null if it reports neither. */
    @Nullable
    public Long steps() {
        return moves() != null ? moves() : placements();
    }

    @Nullable
    public Double secondsPerStep() {
        Long steps = steps();
        return time instanceof Timing timing && steps != null ? timing.seconds() / steps : null;
    }

    @Nullable
    public Long placements() {
        return work.placements() == 0 ? null : work.placements();
    }

    @Nullable
    public Long squaresTested() {
        return work.rejections() == 0 ? null : work.placements() + work.rejections();
    }

    @Nullable
    public Long moves() {
        return work.moves() == 0 ? null : work.moves();
    }

    @Nullable
    public Double seconds() {
        return time instanceof Timing timing ? timing.seconds() : null;
    }

    @Nullable
    public Double secondsPerPlacement() {
        return moves() == null ? secondsPerStep() : null;
    }
}
