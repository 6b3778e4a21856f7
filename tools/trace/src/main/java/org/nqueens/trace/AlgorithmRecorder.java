package org.nqueens.trace;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.conformance.Replay;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.FirstMistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Unfinished;
import org.nqueens.programs.java.ProbedAlgorithm;

/** Records an algorithm that implements the API, and so reports its own steps. */
public final class AlgorithmRecorder {
    private AlgorithmRecorder() {}

    /** Records the fullest task that the algorithm can do with some settings, into an empty recording. */
    public static void record(
            Algorithm usual,
            UnaryOperator<Algorithm> settings,
            Recording recording,
            Run run,
            boolean withSnapshots,
            BooleanSupplier cancelled) {
        Algorithm algorithm = settings.apply(usual);
        if (Task.of(algorithm).isEmpty()) {
            throw new BadInput(algorithm.name() + " only estimates, so there is no search to trace");
        }
        algorithm.refusal(recording.puzzle()).ifPresent(reason -> {
            throw new BadInput(algorithm.name() + " refuses: " + reason);
        });
        Puzzle small = algorithm.refusal(Puzzle.of(5)).isEmpty() ? Puzzle.of(5) : recording.puzzle();
        Recording trial = new Recording("", small, 200);
        listen(algorithm, trial, Run.of(small).timeout(Duration.ofSeconds(2)), cancelled);
        if (trial.ending() != Recording.Ending.CRASHED
                && trial.count(Step.Kind.FOUND) == trial.steps().size()) {
            throw new BadInput(
                    algorithm.name()
                            + " reports no steps, so there is nothing to trace\nAn algorithm reports them by calling search.placed or search.moved.");
        }
        Replay.faultIn(algorithm).filter(Replay.Fault::drawsFalseBoards).ifPresent(fault -> {
            throw new BadInput(
                    algorithm.name() + " cannot be traced, as its placements would draw boards that it never held: "
                            + fault.text()
                            + ".\nA placement must extend the queens that were reported before it, as in a depth-first search.");
        });
        recording.describe(algorithm.summary());
        // Only its variables show because of which queen it rejected a square.
        Outcome.Status status = withSnapshots || trial.count(Step.Kind.REJECTED) > 0
                ? ProbedAlgorithm.with(
                        usual, recording, probed -> listen(settings.apply(probed), recording, run, cancelled))
                : listen(algorithm, recording, run, cancelled);
        if (recording.ending() != Recording.Ending.STEPS_CUT
                && (status == Outcome.Status.TIMED_OUT || status == Outcome.Status.CANCELLED)) {
            throw Unfinished.because(status, "no trace was written");
        }
        if (algorithm instanceof Finder) {
            FirstMistake.in(recording, algorithm instanceof Solver).ifPresent(recording::mark);
        }
    }

    private static Outcome.Status listen(Algorithm algorithm, Recording recording, Run run, BooleanSupplier cancelled) {
        Run observed = run.observe(recording)
                .cancelWhen(() -> recording.ending() == Recording.Ending.STEPS_CUT || cancelled.getAsBoolean());
        try {
            Outcome<?> outcome = algorithm instanceof Solver solver
                    ? observed.forEach(solver, recording::found)
                    : algorithm instanceof Finder finder ? observed.find(finder) : observed.count((Counter) algorithm);
            if (outcome.isAnswered() && outcome.value() instanceof Optional<?> found) {
                found.ifPresent(board -> recording.found((Board) board));
            }
            recording.end(
                    switch (outcome.status()) {
                        case GAVE_UP -> Recording.Ending.GAVE_UP;
                        case LIMIT_REACHED -> Recording.Ending.LIMIT_REACHED;
                        default -> Recording.Ending.COMPLETE;
                    },
                    "");
            return outcome.status();
        } catch (RuntimeException | StackOverflowError e) {
            recording.end(Recording.Ending.CRASHED, e.toString());
            return Outcome.Status.COMPLETE;
        }
    }
}
