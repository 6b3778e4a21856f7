package org.nqueens.compare.contestants;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;

/**
 * One contestant's result on one puzzle.
 *
 * @param timing null unless the status is OK
 * @param work from a separate, untimed run; the mean over the seeds
 */
public record Measurement(
        String contestant,
        NamedPuzzle puzzle,
        Status status,
        String note,
        @Nullable Timing timing,
        Work work,
        int seeds) {

    public static final Work NO_WORK = new Work(0, 0, 0);

    public static Measurement failed(String contestant, NamedPuzzle puzzle, Status status, String note) {
        return new Measurement(contestant, puzzle, status, note, null, NO_WORK, 1);
    }

    public Measurement with(Timing other) {
        return new Measurement(contestant, puzzle, status, note, other, work, seeds);
    }

    /** Returns the moves of a local search, or else the placements; null if it reports neither. */
    @Nullable
    public Long steps() {
        return moves() != null ? moves() : placements();
    }

    @Nullable
    public Double secondsPerStep() {
        Long steps = steps();
        return timing == null || steps == null ? null : timing.seconds() / steps;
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
        return timing == null ? null : timing.seconds();
    }

    @Nullable
    public Double secondsPerPlacement() {
        return timing == null || work.placements() == 0 || work.moves() > 0
                ? null
                : timing.seconds() / work.placements();
    }
}
