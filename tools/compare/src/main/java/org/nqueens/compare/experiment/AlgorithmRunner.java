package org.nqueens.compare.experiment;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;

/** Runs an algorithm in this process, again and again, and verifies every board that it gives. */
record AlgorithmRunner(Algorithm algorithm, Task task, Duration timeout, BooleanSupplier cancelled)
        implements TrialsOfThread.Runner {

    /** Repeats are looked for among this many boards of a run. */
    private static final int MOST_KEPT = 1_000_000;

    /** Makes a run that is not counted, so that the first one that is does not pay for loading classes. */
    AlgorithmRunner warmedUp() {
        RunResult unused = new AlgorithmRunner(algorithm, task, Duration.ofSeconds(1), cancelled).run(Puzzle.of(5), 0);
        return this;
    }

    @Override
    public RunResult run(Puzzle puzzle, int seed) {
        long started = System.nanoTime();
        try {
            Optional<String> refusal = task.refusal(algorithm, puzzle);
            return refusal.isPresent() ? RunResult.failure(RunOutcome.REFUSED, null, refusal.get()) : ask(puzzle, seed);
        } catch (Unfinished e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            return RunResult.failure(RunOutcome.CRASHED, secondsSince(started), Text.shorten("it threw " + e, 200));
        }
    }

    private RunResult ask(Puzzle puzzle, int seed) {
        Run run = Run.of(puzzle).seed(seed).timeout(timeout).cancelWhen(cancelled);
        long started = System.nanoTime();
        if (task == Task.FIND) {
            Outcome<Optional<Board>> outcome = run.find((Finder) algorithm);
            double seconds = secondsSince(started);
            Optional<Board> board = outcome.isAnswered() ? outcome.value() : Optional.empty();
            RunResult result = result(outcome, board.isPresent() ? 1 : 0, seconds);
            return board.isPresent() ? verified(result, Fault.find(puzzle, board.get())) : result;
        } else if (task == Task.COUNT) {
            Outcome<Long> outcome = run.count((Counter) algorithm);
            return result(outcome, outcome.isAnswered() ? outcome.value() : 0, secondsSince(started));
        }
        SolutionSet set = new SolutionSet(puzzle, MOST_KEPT);
        AtomicReference<SolutionSet.Misfit> first = new AtomicReference<>();
        Outcome<Long> outcome = run.forEach(
                (Solver) algorithm,
                board -> set.add(WrittenBoard.of(board)).ifPresent(misfit -> first.compareAndSet(null, misfit)));
        RunResult result = result(outcome, set.boards(), secondsSince(started));
        if (first.get() instanceof SolutionSet.NoSolution wrong) {
            return verified(result, Optional.of(wrong.fault()));
        }
        return first.get() == null ? result : result.as(RunOutcome.WRONG, "it gave a board twice");
    }

    /** A run that passed its limit has timed out, even if it never asked and went on to an answer. */
    private RunResult result(Outcome<?> outcome, long solutions, double seconds) {
        RunResult answer = RunResult.answer(solutions, outcome.work(), seconds);
        if (outcome.status() == Outcome.Status.CANCELLED) {
            if (cancelled.getAsBoolean()) {
                throw Unfinished.because(outcome.status(), "the report is incomplete");
            }
            boolean unused = Thread.interrupted(); // or the next run would stop too
            return answer.as(RunOutcome.CRASHED, "it interrupted its own thread");
        } else if (outcome.status() == Outcome.Status.TIMED_OUT || 1e3 * seconds > timeout.toMillis()) {
            return answer.as(RunOutcome.TIMED_OUT, "");
        } else if (solutions < 0) {
            return answer.as(RunOutcome.WRONG, "it gave a count of " + solutions);
        }
        return outcome.isAnswered() ? answer : answer.as(RunOutcome.GAVE_UP, "");
    }

    private static RunResult verified(RunResult result, Optional<Fault> fault) {
        return fault.isEmpty()
                ? result
                : result.as(
                        RunOutcome.WRONG,
                        "it gave a board on which " + fault.get().text());
    }

    private static double secondsSince(long started) {
        return (System.nanoTime() - started) / 1e9;
    }
}
