package org.nqueens.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.engine.TreeWidths;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/**
 * Makes a {@link VerifiedRun} of an algorithm, or one for each of several seeds.
 *
 * @param classes where a plug-in is; empty for a built-in algorithm
 * @param puzzle as {@link PuzzleFile#text} writes it
 * @param seeds how many to try, if it is a finder that draws random numbers
 */
public record VerificationJob(String classes, String name, Task task, String puzzle, int seeds, long timeoutMillis)
        implements JavaJob<VerifiedRun> {
    /** As many as fit in a child's heap, which is more than n = 15 has. */
    private static final int MOST_KEPT = 3_000_000;

    public static Algorithm load(String classes, String name) {
        return (classes.isEmpty() ? Catalog.installed() : Catalog.of(Plugins.load(Path.of(classes)))).named(name);
    }

    @Override
    public VerifiedRun call() {
        return run(() -> false);
    }

    /** Runs a built-in algorithm in this process, which is far quicker than to start another, and a plug-in in a child. */
    public JavaJob.Result<VerifiedRun> run(ChildProcess child) throws IOException {
        if (!classes.isEmpty()) {
            return runIn(child, VerifiedRun.class);
        }
        try {
            VerifiedRun run = run(child.cancelled());
            if (run.status() == Outcome.Status.CANCELLED) {
                throw Unfinished.interrupted();
            }
            return new JavaJob.Result<>(run, Execution.Ending.EXITED, null);
        } catch (OutOfMemoryError e) {
            return new JavaJob.Result<>(null, Execution.Ending.OUT_OF_MEMORY, null);
        }
    }

    private VerifiedRun run(BooleanSupplier cancelled) {
        Algorithm algorithm = load(classes, name);
        Puzzle asked = PuzzleFile.parse(puzzle);
        TreeWidths widths = new TreeWidths(asked.size());
        Run run = Run.of(asked)
                .timeout(Duration.ofMillis(timeoutMillis))
                .cancelWhen(cancelled)
                .observe(widths);
        return VerifiedRun.together(
                task == Task.FIND && task.refusal(algorithm, asked).isEmpty()
                        ? find((Finder) algorithm, asked, run)
                        : List.of(VerifiedRun.of(algorithm, task, asked, run, MOST_KEPT)),
                widths);
    }

    /** Tries several seeds if the finder gives up, or draws random numbers, which the state of its generator shows. */
    private List<VerifiedRun> find(Finder finder, Puzzle asked, Run run) {
        AtomicBoolean isRandom = new AtomicBoolean();
        long firstNumber = Run.of(asked)
                .count((unused, search) -> search.random().nextLong())
                .value();
        Finder watched = (same, search) -> {
            Optional<Board> found = finder.find(same, search);
            isRandom.compareAndSet(false, search.random().nextLong() != firstNumber);
            return found;
        };
        List<VerifiedRun> runs = new ArrayList<>();
        do {
            runs.add(VerifiedRun.of(watched, task, asked, run.seed(runs.size()), 0));
        } while ((isRandom.get() || runs.get(0).status() == Outcome.Status.GAVE_UP)
                && runs.size() < seeds
                && runs.get(runs.size() - 1).status() != Outcome.Status.TIMED_OUT);
        return runs;
    }

    /** Holds what a child sent back to the right answer, which the {@code reference} run may have to work out. */
    public Optional<Finding> judge(JavaJob.Result<VerifiedRun> ended, Run reference) {
        Puzzle asked = PuzzleFile.parse(puzzle);
        int size = asked.size();
        VerifiedRun result = ended.value();
        if (result == null || (result.status() == Outcome.Status.TIMED_OUT && result.wrongBoard() == null)) {
            return Optional.of(
                    result == null && !ended.ending().isLimit()
                            ? new Finding.Crashed(size, ended.crash(), 0)
                            : new Finding.LimitReached(
                                    size, result == null ? ended.ending() : Execution.Ending.OUT_OF_TIME));
        } else if (result.refusal() != null) {
            return Optional.of(new Finding.RefusesSize(size));
        } else if (result.wrongBoard() != null) {
            WrittenBoard board = WrittenBoard.of(result.wrongBoard());
            return Optional.of(board.fault(asked)
                    .<Finding>map(fault -> new Finding.WrongBoard(size, board, fault, 0, 0))
                    .orElse(new Finding.RepeatedBoard(size, board, 0, 0, 0)));
        } else if (task == Task.FIND) {
            return result.status() == Outcome.Status.COMPLETE && result.answer() < result.runs()
                    ? ExpectedAnswers.anySolution(asked, reference)
                            .map(board -> new Finding.NoSolutionGiven(size, board))
                    : Optional.empty();
        }
        long expected = ExpectedAnswers.count(asked, reference);
        return result.status() == Outcome.Status.COMPLETE && result.answer() == expected
                ? Optional.empty()
                : Optional.of(new Finding.WrongCount(size, result.answer(), expected, ""));
    }
}
