package org.nqueens.compare.race;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Status;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.engine.Task;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;

/** A race's measurements, and what follows from setting them side by side. */
public final class Results {

    final List<Measurement> measurements;
    final Task task;
    final int threads;
    final Duration timeout;
    final boolean isTimed;
    final boolean complete;
    private final List<String> notes;

    /** Strikes out the times of any contestant that was wrong anywhere. */
    Results(List<Measurement> measurements, Task task, Race.Plan plan, boolean complete) {
        Set<String> wrong = measurements.stream()
                .filter(measurement -> measurement.status() == Status.WRONG)
                .map(Measurement::contestant)
                .collect(toSet());
        this.measurements = measurements.stream()
                .map(measurement -> measurement.status() == Status.OK && wrong.contains(measurement.contestant())
                        ? Measurement.failed(
                                measurement.contestant(),
                                measurement.puzzle(),
                                Status.WRONG,
                                "right here, but wrong on another board")
                        : measurement)
                .toList();
        this.task = task;
        threads = plan.threads();
        timeout = plan.timeout();
        isTimed = plan.isTimed();
        notes = plan.notes();
        this.complete = complete;
    }

    public int exitCode() {
        Set<Status> statuses = measurements.stream().map(Measurement::status).collect(toSet());
        if (!complete) {
            return ExitCode.INTERRUPTED;
        } else if (statuses.stream().anyMatch(Status::isFault)) {
            return ExitCode.NEGATIVE_VERDICT;
        }
        return statuses.contains(Status.OK) ? ExitCode.ANSWERED : ExitCode.UNFINISHED;
    }

    List<NamedPuzzle> puzzles() {
        return measurements.stream().map(Measurement::puzzle).distinct().toList();
    }

    List<Measurement> on(NamedPuzzle puzzle) {
        return measurements.stream()
                .filter(each -> each.puzzle().equals(puzzle))
                .toList();
    }

    /** Returns those that have a time or a bound on a puzzle: the times first, from the fastest. */
    List<Measurement> timed(NamedPuzzle puzzle) {
        return on(puzzle).stream()
                .filter(measurement -> measurement.time() != null)
                .sorted(Comparator.comparing(Measurement::seconds, Comparator.nullsLast(Comparator.naturalOrder())))
                .toList();
    }

    /** Returns those that may be the fastest on a puzzle. Anyone with a bound may be, however high it is. */
    List<Measurement> leaders(NamedPuzzle puzzle) {
        List<Measurement> timed = timed(puzzle);
        double lowestBound = timed.stream()
                .flatMap(measurement -> measurement.upperBound().stream())
                .reduce(Double.POSITIVE_INFINITY, Math::min);
        return timed.stream()
                .filter(measurement -> !(measurement.time() instanceof Timing own)
                        || (own.tiesWith(fastest(puzzle)) && own.seconds() / own.spread() <= lowestBound))
                .toList();
    }

    private Timing fastest(NamedPuzzle puzzle) {
        return requireNonNull(timed(puzzle).get(0).timing());
    }

    /** Says in a few words why a measurement has no time. */
    String status(Measurement measurement) {
        return measurement.status() == Status.TIMED_OUT
                ? "timed out after " + Figures.limit(timeout.toMillis() / 1e3)
                : Figures.words(measurement.status());
    }

    @Nullable
    Double ratio(Measurement measurement) {
        return measurement.timing() == null
                ? null
                : measurement.timing().seconds() / fastest(measurement.puzzle()).seconds();
    }

    boolean isFastest(Measurement measurement) {
        return leaders(measurement.puzzle()).equals(List.of(measurement));
    }

    /** Tells whether a measurement is one of several times that cannot be told from the fastest. */
    boolean isTie(Measurement measurement) {
        List<Measurement> leaders = leaders(measurement.puzzle());
        return leaders.size() > 1
                && leaders.contains(measurement)
                && leaders.stream().allMatch(leader -> leader.timing() != null);
    }

    /** The time grew by a factor, between two sizes. */
    record Growth(double factor, int from, int to) {
        double perStep() {
            return Math.pow(factor, 1.0 / (to - from));
        }
    }

    /** Returns how the time grew since the next smaller plain board. */
    Optional<Growth> growth(Measurement measurement) {
        Timing now = measurement.timing();
        int size = measurement.puzzle().size();
        if (now == null || !measurement.puzzle().isPlain()) {
            return Optional.empty();
        }
        return measurements.stream()
                .filter(other -> other.contestant().equals(measurement.contestant())
                        && other.puzzle().isPlain()
                        && other.puzzle().size() < size)
                .max(Comparator.comparingInt(other -> other.puzzle().size()))
                .flatMap(before -> Optional.ofNullable(before.timing())
                        .map(then -> new Growth(
                                now.seconds() / then.seconds(), before.puzzle().size(), size)));
    }

    public List<String> warnings() {
        List<String> warnings =
                new ArrayList<>(notes.stream().map(Text::oneLine).toList());
        String recorded = measurements.stream()
                .filter(measurement -> measurement.run().isRecorded())
                .map(Measurement::contestant)
                .distinct()
                .collect(joining(", "));
        if (!recorded.isEmpty()) {
            warnings.add(
                    Text.oneLine(
                            "The placements of " + recorded
                                    + " are recursive calls with a new queen. A queen that is taken back before any call, as in forward checking, is not seen."));
        }
        if (!complete) {
            warnings.add("Incomplete: the race was interrupted, and these are the rows measured until then.");
        }
        if (measurements.stream()
                .anyMatch(measurement -> measurement.timing() != null
                        && measurement.timing().isNoisy()
                        && measurement.run().seeds() == 1)) {
            warnings.add(
                    "Too noisy to rank closely: the times that are marked noisy may be out by more than 20%. Close other programs, keep the machine on mains power, or use larger sizes, and run it again.");
        }
        return warnings;
    }
}
