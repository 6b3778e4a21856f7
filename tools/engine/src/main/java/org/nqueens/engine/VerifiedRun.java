package org.nqueens.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Work;
import org.nqueens.formats.boards.WrittenBoard;

/**
 * A run of an algorithm, or several taken together, in which every board that it gave was verified. A count, or the claim
 * that there is no solution, must still be held to the {@link ExpectedAnswers}.
 *
 * @param refusal the algorithm's reason, if it would not start
 * @param wrongBoard the first board that is no solution, or that came twice
 * @param answer the number of solutions; for find, the number of runs that found one
 * @param status of the first run that gave no answer, or else complete
 * @param work the mean of the runs, as are the seconds
 * @param widths the placements at each depth, if they were counted
 */
public record VerifiedRun(
        @Nullable String refusal,
        @Nullable Board wrongBoard,
        long answer,
        Outcome.Status status,
        int runs,
        Work work,
        double seconds,
        List<Long> widths) {

    /** Makes one run, on the calling thread. A repeat is noticed among the first {@code mostKept} boards. */
    public static VerifiedRun of(Algorithm algorithm, Task task, Puzzle puzzle, Run run, int mostKept) {
        Optional<String> refusal = task.refusal(algorithm, puzzle);
        if (refusal.isPresent()) {
            return new VerifiedRun(refusal.get(), null, 0, Outcome.Status.COMPLETE, 0, Work.NONE, 0, List.of());
        }
        SolutionSet set = new SolutionSet(puzzle, task == Task.SOLVE ? mostKept : 0);
        AtomicReference<Board> wrong = new AtomicReference<>();
        Consumer<Board> verify =
                board -> set.add(WrittenBoard.of(board)).ifPresent(misfit -> wrong.compareAndSet(null, board));
        long started = System.nanoTime();
        Outcome<?> outcome = switch (task) {
            case SOLVE -> run.forEach((Solver) algorithm, verify);
            case COUNT -> run.count((Counter) algorithm);
            case FIND -> run.find((Finder) algorithm);
        };
        double seconds = (System.nanoTime() - started) / 1e9;
        Object value = outcome.isAnswered() ? outcome.value() : null;
        if (value instanceof Optional<?> found) {
            found.map(Board.class::cast).ifPresent(verify);
        }
        long answer = value instanceof Long count ? count : set.boards();
        return new VerifiedRun(null, wrong.get(), answer, outcome.status(), 1, outcome.work(), seconds, List.of());
    }

    /** Takes single runs together. */
    public static VerifiedRun together(List<VerifiedRun> runs, TreeWidths widths) {
        Function<ToLongFunction<Work>, Long> mean =
                count -> runs.stream().map(VerifiedRun::work).mapToLong(count).sum() / runs.size();
        return new VerifiedRun(
                runs.get(0).refusal,
                runs.stream()
                        .flatMap(run -> Stream.ofNullable(run.wrongBoard))
                        .findFirst()
                        .orElse(null),
                runs.stream().mapToLong(VerifiedRun::answer).sum(),
                runs.stream()
                        .map(VerifiedRun::status)
                        .filter(status -> status != Outcome.Status.COMPLETE)
                        .findFirst()
                        .orElse(Outcome.Status.COMPLETE),
                runs.size(),
                new Work(
                        mean.apply(Work::placements),
                        mean.apply(Work::rejections),
                        mean.apply(Work::moves),
                        mean.apply(Work::checks)),
                runs.stream().mapToDouble(VerifiedRun::seconds).sum() / runs.size(),
                widths.mean(runs.size()));
    }
}
