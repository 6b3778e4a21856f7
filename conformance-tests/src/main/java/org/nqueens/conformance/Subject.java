package org.nqueens.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;

/** An algorithm under test for one rule. Whatever it throws or fails to answer becomes a violation of that rule. */
record Subject(Algorithm algorithm, Rule rule) {

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final int MOST_BOARDS = 100_000; // more than any puzzle of the kit has

    boolean accepts(Puzzle puzzle) {
        return ask(puzzle, () -> algorithm.refusal(puzzle)).isEmpty();
    }

    /** Returns the puzzle, or failing that the plain board of its size, if the algorithm takes either. */
    Optional<Puzzle> accepted(Puzzle puzzle) {
        return Stream.of(puzzle, Puzzle.of(puzzle.size())).filter(this::accepts).findFirst();
    }

    List<Board> solve(Solver solver, Puzzle puzzle) {
        List<Board> boards = new ArrayList<>();
        answer(puzzle, run -> run.limit(MOST_BOARDS).forEach(solver, boards::add));
        return boards;
    }

    long count(Counter counter, Puzzle puzzle) {
        return answer(puzzle, run -> run.count(counter));
    }

    /** Returns the outcome, which has no answer only if it gave up and is no solver. */
    Outcome<Optional<Board>> find(Finder finder, Puzzle puzzle) {
        return find(finder, puzzle, 0);
    }

    Outcome<Optional<Board>> find(Finder finder, Puzzle puzzle, long seed) {
        Outcome<Optional<Board>> outcome =
                ask(puzzle, () -> Run.of(puzzle).timeout(PATIENCE).seed(seed).find(finder));
        boolean mayGiveUp = !(finder instanceof Solver);
        return mayGiveUp && outcome.status() == Outcome.Status.GAVE_UP ? outcome : answered(puzzle, outcome);
    }

    /** Asks the fullest question that the algorithm answers; a solver passes its boards to {@code boards}. */
    Outcome<?> askFully(Puzzle puzzle, Run run, Consumer<Board> boards) {
        return ask(puzzle, () -> {
            if (algorithm instanceof Solver solver) {
                return run.limit(MOST_BOARDS).forEach(solver, boards);
            }
            if (algorithm instanceof Counter counter) {
                return run.count(counter);
            }
            return algorithm instanceof Finder finder ? run.find(finder) : run.probe((Estimator) algorithm);
        });
    }

    <T> T answer(Puzzle puzzle, Function<Run, Outcome<T>> question) {
        return answered(puzzle, ask(puzzle, () -> question.apply(Run.of(puzzle).timeout(PATIENCE))))
                .value();
    }

    <T> T ask(Puzzle puzzle, Supplier<T> call) {
        try {
            return call.get();
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw new Violation(rule, puzzle, "it threw " + e, e);
        }
    }

    Violation violation(Puzzle puzzle, String evidence) {
        return new Violation(rule, puzzle, evidence);
    }

    private <T> Outcome<T> answered(Puzzle puzzle, Outcome<T> outcome) {
        if (!outcome.isAnswered()) {
            throw violation(
                    puzzle,
                    outcome.status() == Outcome.Status.GAVE_UP
                            ? "it gave up, which a Solver, a Counter or an Estimator may not do; a search that can fail implements only Finder"
                            : "it gave no answer: " + outcome.status());
        }
        return outcome;
    }
}
