package org.nqueens.compare.contestants;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Text;

/**
 * One contestant's result on one puzzle.
 *
 * @param time null unless the status is OK and it was timed
 */
public record Measurement(
        String contestant,
        NamedPuzzle puzzle,
        Status status,
        String note,
        @Nullable Time time,
        UntimedRun run) {

    public static Measurement failed(String contestant, NamedPuzzle puzzle, Status status, String note) {
        return new Measurement(contestant, puzzle, status, Text.oneLine(note), null, UntimedRun.NONE);
    }

    public Measurement with(Time measured) {
        String remark = "too quick to tell from its start-up; the time is an upper bound";
        return new Measurement(
                contestant, puzzle, status, measured instanceof Time.UpperBound ? remark : note, measured, run);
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
        return moves() != null ? moves() : run.work().placements() == 0 ? null : placements();
    }

    @Nullable
    public Double secondsPerStep() {
        Long steps = steps();
        return time instanceof Timing timing && steps != null ? timing.seconds() / steps : null;
    }

    @Nullable
    public Long count(WorkCount kind) {
        return kind.in(run.work());
    }

    @Nullable
    public Long placements() {
        return count(WorkCount.PLACEMENTS);
    }

    @Nullable
    public Long moves() {
        return count(WorkCount.MOVES);
    }

    /** Returns the widths of its search tree. A local search has none, nor has one whose depths lie off the board. */
    public List<Long> widths() {
        Long all = run.widths().stream().reduce(0L, Long::sum);
        return moves() == null && all > 0 && (run.seeds() > 1 || all.equals(placements())) ? run.widths() : List.of();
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
