package org.nqueens.compare.experiment;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.Task;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.engine.settings.Settings;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.Fault;

/** Runs an algorithm in this process, again and again, and says what came of each run. */
record AlgorithmRunner(Algorithm algorithm, Task task, Duration timeout, BooleanSupplier cancelled) {

    /** Repeats are looked for among this many boards of a run. */
    private static final int MOST_KEPT = 1_000_000;

    /** Returns an algorithm with the settings of its name. Having some must cost it no time. */
    static Algorithm load(Catalog catalog, String name) {
        Algorithm usual = catalog.withoutSettings(name);
        return usual.name().equals(name) ? usual : new Settings(usual).copyWith(Spec.parse(name));
    }

    RunResult run(Puzzle puzzle, int seed) {
        long started = System.nanoTime();
        try {
            Run run = Run.of(puzzle).seed(seed).timeout(timeout).cancelWhen(cancelled);
            return verdict(VerifiedRun.of(algorithm, task, puzzle, run, MOST_KEPT), puzzle);
        } catch (Unfinished e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            double seconds = (System.nanoTime() - started) / 1e9;
            return RunResult.failure(Status.CRASHED, seconds, Text.shorten("it threw " + e, 200));
        }
    }

    /** A run that passed its limit has timed out, even if it never asked and went on to an answer. */
    private RunResult verdict(VerifiedRun run, Puzzle puzzle) {
        if (run.status() == Outcome.Status.CANCELLED) {
            if (cancelled.getAsBoolean()) {
                throw Unfinished.interrupted();
            }
            boolean unused = Thread.interrupted(); // or the next run would stop too
        }
        RunResult answer = RunResult.answer(run.answer(), run.work(), run.seconds());
        if (run.refusal() != null) {
            return RunResult.failure(Status.REFUSED, null, run.refusal());
        } else if (run.wrongBoard() != null) {
            Optional<Fault> fault = Fault.find(puzzle, run.wrongBoard());
            return answer.as(
                    Status.WRONG,
                    "it gave a board "
                            + (fault.isEmpty()
                                    ? "twice"
                                    : "on which " + fault.get().text()));
        } else if (run.status() == Outcome.Status.CANCELLED) {
            return answer.as(Status.CRASHED, "it interrupted its own thread");
        } else if (run.status() == Outcome.Status.TIMED_OUT || 1e3 * run.seconds() > timeout.toMillis()) {
            return answer.as(Status.TIMED_OUT, "");
        } else if (run.answer() < 0) {
            return answer.as(Status.WRONG, "it gave a count of " + run.answer());
        }
        return run.status() == Outcome.Status.GAVE_UP ? answer.as(Status.GAVE_UP, "") : answer;
    }
}
