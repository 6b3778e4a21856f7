package org.nqueens.compare;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Work;
import org.nqueens.runner.boards.Fault;

/** The untimed run that checks an algorithm's boards and counts its work: a child's main class. */
public final class Rehearsal {

    private static final int SEEDS = 8;
    private static final int MOST_REMEMBERED = 1 << 24;

    /** What the run gave. The answer is the number of solutions; for find, 1 if it found one. */
    record Result(Status status, String note, long answer, Work work, int seeds, double seconds) {}

    private final Puzzle puzzle;
    private final LongStream.Builder hashes = LongStream.builder();
    private int remembered;
    private String fault = "";

    private Rehearsal(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /** Takes the workload's file, and the timeout in milliseconds. */
    public static void main(String[] args) throws IOException {
        Workload.silence();
        Workload workload = Workload.read(args[0]);
        Algorithm algorithm = workload.algorithm();
        Rehearsal rehearsal = new Rehearsal(workload.puzzle());
        Run run = Run.of(rehearsal.puzzle).timeout(Duration.ofMillis(Long.parseLong(args[1])));
        long started = System.nanoTime();
        List<? extends Outcome<?>> outcomes = switch (workload.task()) {
            case SOLVE -> List.of(run.forEach((Solver) algorithm, rehearsal::check));
            case COUNT -> List.of(run.count((Counter) algorithm));
            case FIND -> rehearsal.find(run, (Finder) algorithm);
        };
        Workload.reply(rehearsal.result(outcomes, (System.nanoTime() - started) / 1e9 / outcomes.size()));
    }

    /** Tries several seeds if the finder draws random numbers, which the state of its generator shows. */
    private List<Outcome<Optional<Board>>> find(Run run, Finder finder) {
        AtomicBoolean randomised = new AtomicBoolean();
        long firstNumber =
                run.count((unused, search) -> search.random().nextLong()).value();
        List<Outcome<Optional<Board>>> outcomes = new ArrayList<>();
        for (int seed = 0; seed < (randomised.get() ? SEEDS : 1); seed++) {
            outcomes.add(run.seed(seed).find((same, search) -> {
                Optional<Board> found = finder.find(same, search);
                randomised.compareAndSet(false, search.random().nextLong() != firstNumber);
                found.flatMap(board -> Fault.find(puzzle, board)).ifPresent(wrong -> fault = wrong.text());
                return found;
            }));
        }
        return outcomes;
    }

    private void check(Board board) {
        Fault.find(puzzle, board).ifPresent(wrong -> fault = wrong.text());
        if (remembered < MOST_REMEMBERED) {
            remembered++;
            hashes.add(IntStream.of(board.columns())
                    .asLongStream()
                    .reduce(0, (hash, column) -> Long.rotateLeft(hash + column + 1, 23) * 0x9E3779B97F4A7C15L));
        }
    }

    private Result result(List<? extends Outcome<?>> outcomes, double seconds) {
        if (hashes.build().sorted().distinct().count() < remembered) {
            fault = "it gave a board twice";
        }
        Outcome<?> last = outcomes.stream()
                .filter(outcome -> !outcome.isAnswered())
                .findFirst()
                .map(Outcome.class::cast)
                .orElse(outcomes.get(0));
        if (!fault.isEmpty()) {
            return new Result(Status.WRONG, fault, 0, Heat.NO_WORK, 1, seconds);
        }
        if (!last.isAnswered()) {
            boolean gaveUp = last.status() == Outcome.Status.GAVE_UP;
            return new Result(
                    gaveUp ? Status.GAVE_UP : Status.TIMED_OUT,
                    gaveUp ? "it gave up" : "it did not finish in time",
                    0,
                    Heat.NO_WORK,
                    1,
                    seconds);
        }
        long answer = last.value() instanceof Long count
                ? count
                : outcomes.stream().allMatch(outcome -> ((Optional<?>) outcome.value()).isPresent()) ? 1 : 0;
        Function<ToLongFunction<Work>, Long> mean =
                count -> outcomes.stream().map(Outcome::work).mapToLong(count).sum() / outcomes.size();
        return new Result(
                Status.OK,
                "",
                answer,
                new Work(mean.apply(Work::placements), mean.apply(Work::rejections), mean.apply(Work::moves)),
                outcomes.size(),
                seconds);
    }
}
