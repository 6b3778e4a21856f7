package org.nqueens.compare.race;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Contestants;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Status;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.UntimedRun;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.programs.ScratchFolder;

/** Runs every contestant over every puzzle, one at a time so that none disturbs another. */
public final class Race {

    /**
     * What to race.
     *
     * @param task null for the one that most contestants can do
     * @param timeout for one run
     * @param isTimed false to verify and count the work alone
     * @param notes what was said when the puzzles were read
     */
    public record Plan(
            Entrants entrants,
            List<NamedPuzzle> puzzles,
            @Nullable Task task,
            Duration timeout,
            int threads,
            boolean isTimed,
            List<String> notes) {}

    private static final int FORKS_WHEN_CLOSE = 3;

    private Race() {}

    /** Runs the race. If it is cancelled, the results so far are returned, marked incomplete. */
    public static Results run(Plan plan, BooleanSupplier cancelled, Consumer<String> progress) {
        List<Measurement> measurements = new ArrayList<>();
        Task task = requireNonNullElse(plan.task, Task.SOLVE);
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<Contestant> contestants =
                    new Contestants(plan.entrants, plan.timeout, scratch, cancelled, progress).all();
            task = plan.task != null
                    ? plan.task
                    : Collections.max(
                            List.of(Task.values()),
                            Comparator.comparingLong(asked -> contestants.stream()
                                    .filter(one -> one.answers(asked))
                                    .count()));
            if (plan.threads > 1 && task != Task.COUNT) {
                throw new BadInput("--threads needs --task count, the only task that is split among threads");
            }
            int total = plan.puzzles.size() * contestants.size();
            for (NamedPuzzle puzzle : NamedPuzzle.withShortNames(plan.puzzles)) {
                for (Contestant contestant : contestants) {
                    progress.accept("measuring " + (measurements.size() + 1) + " of " + total + ": " + puzzle.label()
                            + ", " + contestant.name());
                    measurements.add(measurement(contestant, puzzle, task, plan, measurements));
                }
                progress.accept("measuring the closest again: " + puzzle.label());
                measureTheClosestAgain(
                        contestants,
                        measurements.subList(measurements.size() - contestants.size(), measurements.size()),
                        task,
                        plan.threads);
            }
        } catch (IOException | Unfinished e) {
            if (!cancelled.getAsBoolean()) {
                throw new Unfinished("the race could not go on: " + e.getMessage(), e);
            }
        }
        return new Results(measurements, task, plan, !cancelled.getAsBoolean());
    }

    /** Gives more forks to those that tie for the lead on one puzzle. They take turns, so that a busy spell hits them alike. */
    static void measureTheClosestAgain(
            List<Contestant> contestants, List<Measurement> onePuzzle, Task task, int threads) throws IOException {
        Optional<Timing> fastest = onePuzzle.stream()
                .flatMap(measurement -> Stream.ofNullable(measurement.timing()))
                .min(Comparator.comparingDouble(Timing::seconds));
        Map<Integer, List<Timing>> close = new TreeMap<>();
        for (int i = 0; i < onePuzzle.size(); i++) {
            Timing timing = onePuzzle.get(i).timing();
            if (timing != null && timing.tiesWith(fastest.orElseThrow())) {
                close.put(i, new ArrayList<>(List.of(timing)));
            }
        }
        for (int round = 1; round < FORKS_WHEN_CLOSE && close.size() > 1; round++) {
            for (Map.Entry<Integer, List<Timing>> each : close.entrySet()) {
                Measurement soFar = onePuzzle.get(each.getKey());
                if (soFar.timing() != null && soFar.timing().forks() > 0) {
                    Measurement again = timed(contestants.get(each.getKey()), soFar, task, threads);
                    Optional.ofNullable(again.timing()).ifPresent(each.getValue()::add);
                    onePuzzle.set(
                            each.getKey(),
                            again.timing() == null ? again : soFar.with(Timing.ofForks(each.getValue())));
                }
            }
        }
    }

    private static Measurement measurement(
            Contestant contestant, NamedPuzzle puzzle, Task task, Plan plan, List<Measurement> earlier)
            throws IOException {
        Optional<Measurement> earlierFailure = earlier.stream()
                .filter(measurement -> measurement.contestant().equals(contestant.name()) && stops(measurement, puzzle))
                .findFirst();
        if (earlierFailure.isPresent() && !(contestant instanceof Contestant.FailedCheck)) {
            return Measurement.failed(
                    contestant.name(),
                    puzzle,
                    Status.NOT_TRIED,
                    Text.id(earlierFailure.get().status()) + " at "
                            + earlierFailure.get().puzzle().label());
        }
        try {
            UntimedRun run = contestant.verify(puzzle.puzzle(), task);
            String ofWork = run.work().equals(Work.NONE)
                    ? "no steps were reported or recorded"
                    : run.seeds() > 1 ? "each count is the rounded mean of " + run.seeds() + " seeds" : "";
            String note = plan.isTimed || !contestant.remark().isEmpty() ? contestant.remark() : ofWork;
            Measurement verified = new Measurement(contestant.name(), puzzle, Status.OK, note, null, run);
            return plan.isTimed ? timed(contestant, verified, task, plan.threads) : verified;
        } catch (Contestant.FailedRun e) {
            return Measurement.failed(contestant.name(), puzzle, e.status, String.valueOf(e.getMessage()));
        }
    }

    private static Measurement timed(Contestant contestant, Measurement verified, Task task, int threads)
            throws IOException {
        try {
            return verified.with(contestant.time(verified.puzzle().puzzle(), task, threads, verified.run()));
        } catch (Contestant.FailedRun e) {
            return Measurement.failed(contestant.name(), verified.puzzle(), e.status, String.valueOf(e.getMessage()));
        }
    }

    /** A refusal costs nothing to ask again, and a smaller board's may not hold for a larger one. */
    private static boolean stops(Measurement measurement, NamedPuzzle puzzle) {
        return switch (measurement.status()) {
            case WRONG -> true;
            case CRASHED, TIMED_OUT, UNVERIFIED -> measurement.puzzle().size() < puzzle.size();
            default -> false;
        };
    }
}
