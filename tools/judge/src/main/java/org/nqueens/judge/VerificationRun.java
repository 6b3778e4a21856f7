package org.nqueens.judge;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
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
import org.nqueens.engine.Catalog;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.process.Execution;

/**
 * One untimed run of an algorithm in a child, which checks its boards and counts its work.
 *
 * @param classes where a plug-in is; empty for a built-in algorithm
 * @param puzzle as {@link PuzzleFile#text} writes it
 * @param seeds how many to try, if it is a finder that draws random numbers
 */
public record VerificationRun(String classes, String name, Task task, String puzzle, int seeds, long timeoutMillis)
        implements JavaJob<VerificationRun.Result> {
    /** As many as fit in a child's heap, which is more than n = 15 has. */
    private static final int MOST_KEPT = 3_000_000;

    /**
     * What came of it.
     *
     * @param refusal the algorithm's reason, if it would not start
     * @param wrongBoard the columns of a board that is no solution, or that came twice
     * @param answer the number of solutions; for find, the number of runs that found one
     * @param status of the first run that gave no answer, or else complete
     * @param work the mean of the runs, as are the seconds
     */
    public record Result(
            @Nullable String refusal,
            @Nullable List<Integer> wrongBoard,
            long answer,
            Outcome.Status status,
            int runs,
            Work work,
            double seconds) {}

    public static Algorithm load(String classes, String name) {
        return (classes.isEmpty() ? Catalog.installed() : Catalog.of(Plugins.load(Path.of(classes)))).named(name);
    }

    @Override
    public Result call() {
        Algorithm algorithm = load(classes, name);
        SolutionSet set = new SolutionSet(PuzzleFile.parse(puzzle), task == Task.SOLVE ? MOST_KEPT : 0);
        Optional<String> refusal = task.refusal(algorithm, set.puzzle());
        if (refusal.isPresent()) {
            return new Result(refusal.get(), null, 0, Outcome.Status.COMPLETE, 0, new Work(0, 0, 0), 0);
        }
        List<Board> wrong = new ArrayList<>();
        Consumer<Board> verify = board -> set.add(WrittenBoard.of(board))
                .filter(misfit -> wrong.isEmpty())
                .ifPresent(misfit -> wrong.add(board));
        Run run = Run.of(set.puzzle()).timeout(Duration.ofMillis(timeoutMillis));
        long started = System.nanoTime();
        List<Outcome<?>> outcomes = switch (task) {
            case SOLVE -> List.of(run.forEach((Solver) algorithm, verify));
            case COUNT -> List.of(run.count((Counter) algorithm));
            case FIND -> find(run, (Finder) algorithm, verify);
        };
        Outcome<?> first = outcomes.get(0);
        Function<ToLongFunction<Work>, Long> mean =
                count -> outcomes.stream().map(Outcome::work).mapToLong(count).sum() / outcomes.size();
        return new Result(
                null,
                wrong.isEmpty()
                        ? null
                        : IntStream.of(wrong.get(0).columns()).boxed().toList(),
                first.isAnswered() && first.value() instanceof Long count ? count : set.boards(),
                outcomes.stream()
                        .filter(outcome -> !outcome.isAnswered())
                        .map(Outcome::status)
                        .findFirst()
                        .orElse(Outcome.Status.COMPLETE),
                outcomes.size(),
                new Work(mean.apply(Work::placements), mean.apply(Work::rejections), mean.apply(Work::moves)),
                (System.nanoTime() - started) / 1e9 / outcomes.size());
    }

    /** Tries several seeds if the finder gives up, or draws random numbers, which the state of its generator shows. */
    private List<Outcome<?>> find(Run run, Finder finder, Consumer<Board> verify) {
        AtomicBoolean isRandom = new AtomicBoolean();
        long firstNumber =
                run.count((unused, search) -> search.random().nextLong()).value();
        List<Outcome<?>> outcomes = new ArrayList<>();
        do {
            outcomes.add(run.seed(outcomes.size()).find((same, search) -> {
                Optional<Board> found = finder.find(same, search);
                isRandom.compareAndSet(false, search.random().nextLong() != firstNumber);
                found.ifPresent(verify);
                return found;
            }));
            isRandom.compareAndSet(false, outcomes.get(0).status() == Outcome.Status.GAVE_UP);
        } while (isRandom.get()
                && outcomes.size() < seeds
                && outcomes.get(outcomes.size() - 1).status() != Outcome.Status.TIMED_OUT);
        return outcomes;
    }

    /** Holds what a child sent back to the right answer, which the {@code reference} run may have to work out. */
    public Optional<Finding> judge(JavaJob.Result<Result> ended, Run reference) {
        Puzzle asked = PuzzleFile.parse(puzzle);
        int size = asked.size();
        Result result = ended.value();
        if (result == null || (result.status == Outcome.Status.TIMED_OUT && result.wrongBoard == null)) {
            return Optional.of(
                    result == null && !ended.ending().isLimit()
                            ? new Finding.Crashed(size, ended.crash(), 0)
                            : new Finding.LimitReached(
                                    size, result == null ? ended.ending() : Execution.Ending.OUT_OF_TIME, false));
        } else if (result.refusal != null) {
            return Optional.of(new Finding.RefusesSize(size));
        } else if (result.wrongBoard != null) {
            WrittenBoard board = WrittenBoard.of(Board.of(
                    result.wrongBoard.stream().mapToInt(Integer::intValue).toArray()));
            return Optional.of(board.fault(asked)
                    .<Finding>map(fault -> new Finding.WrongBoard(size, board, fault, 0, 0))
                    .orElse(new Finding.RepeatedBoard(size, board, 0, 0, 0)));
        } else if (task == Task.FIND) {
            return result.status == Outcome.Status.COMPLETE && result.answer < result.runs
                    ? ExpectedAnswers.anySolution(asked, reference)
                            .map(board -> new Finding.NoSolutionGiven(size, board))
                    : Optional.empty();
        }
        long expected = ExpectedAnswers.count(asked, reference);
        return result.status == Outcome.Status.COMPLETE && result.answer == expected
                ? Optional.empty()
                : Optional.of(new Finding.WrongCount(size, result.answer, expected, ""));
    }
}
