package org.nqueens.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
record Subject(Algorithm algorithm, Rule rule, Reach reach) {

    /** The time for one question. */
    static final Duration PATIENCE = Duration.ofSeconds(3);

    /** More than one check asks about a puzzle. */
    private static final int MOST_QUESTIONS = 5;

    private static final int MOST_BOARDS = 100_000; // more than any puzzle of the kit has

    /** Ends the check of a puzzle that the algorithm could not finish. */
    static final class OutOfReach extends RuntimeException {
        OutOfReach() {
            super(null, null, false, false);
        }
    }

    /** Returns a subject whose reach is known. */
    static Subject of(Algorithm algorithm, Rule rule) {
        Reach reach = Reach.of(algorithm);
        reach.measure(algorithm);
        return new Subject(algorithm, rule, reach);
    }

    Subject under(Rule other) {
        return new Subject(algorithm, other, reach);
    }

    boolean accepts(Puzzle puzzle) {
        return ask(puzzle, () -> algorithm.refusal(puzzle)).isEmpty();
    }

    /** Returns the puzzle, or failing that the plain board of its size, if the algorithm takes either. */
    Optional<Puzzle> accepted(Puzzle puzzle) {
        return Stream.of(puzzle, Puzzle.of(puzzle.size())).filter(this::accepts).findFirst();
    }

    /** Checks a random puzzle. If that fails and the plain board does not, the violation says what that suggests. */
    void checkRandom(Puzzle offered, BiConsumer<Subject, Puzzle> check) {
        Puzzle puzzle = accepted(offered).filter(reach::takesRandom).orElse(null);
        try {
            if (puzzle != null) {
                boolean unused = isWithinReach(puzzle, check);
            }
        } catch (Violation violation) {
            boolean isAboutConstraints =
                    !violation.puzzle().isPlain() && violation.getCause() == null && !violation.isTimeout();
            throw isAboutConstraints && passes(Puzzle.of(offered.size()), check)
                    ? violation.withAdvice(
                            "It is right on the plain board of this size. A queen may stand only where puzzle.allows(row, column). Keep a shortcut such as a mirror for puzzle.isPlain(), or turn other puzzles down in refusal(puzzle).")
                    : violation;
        }
    }

    private boolean passes(Puzzle plain, BiConsumer<Subject, Puzzle> check) {
        try {
            // Again and again, as a race between threads shows only now and then.
            return accepts(plain)
                    && isWithinReach(plain, check)
                    && IntStream.range(0, 20).allMatch(again -> isWithinReach(plain, AnswerChecks::all));
        } catch (Violation alsoWrong) {
            return false;
        }
    }

    /** Checks a puzzle, or else notes that it could not be finished. */
    boolean isWithinReach(Puzzle puzzle, BiConsumer<Subject, Puzzle> check) {
        try {
            Errand errand = new Errand(Executors.callable(() -> check.accept(this, puzzle)));
            if (!errand.endsWithin(PATIENCE.multipliedBy(MOST_QUESTIONS))) {
                errand.abandon();
                reach.miss(puzzle);
                throw Violation.timeout(Rule.STOPPABLE, puzzle, "it neither finished nor stopped when it was told to");
            }
            return true;
        } catch (OutOfReach e) {
            reach.miss(puzzle);
            if (puzzle.size() <= Reach.ALWAYS) {
                throw Violation.timeout(
                        Rule.REFUSALS,
                        puzzle,
                        "it did not finish in " + PATIENCE.toSeconds() + " s"
                                + (algorithm instanceof Finder
                                                && !(algorithm instanceof Solver)
                                                && Oracle.solutions(puzzle).isEmpty()
                                        ? ". There is no solution, so a search that cannot prove that must in the end throw search.giveUp()"
                                        : ""));
            }
            return false;
        }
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
    Outcome<Optional<Board>> find(Finder finder, Puzzle puzzle, long seed) {
        Outcome<Optional<Board>> outcome =
                finished(puzzle, run -> run.seed(seed).find(finder));
        return finder instanceof Solver ? answered(puzzle, outcome) : outcome;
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
        return answered(puzzle, finished(puzzle, question)).value();
    }

    /** Returns the outcome of a run that ended by itself. */
    <T extends Outcome<?>> T finished(Puzzle puzzle, Function<Run, T> question) {
        T outcome = ask(puzzle, () -> question.apply(limited(Run.of(puzzle), PATIENCE)));
        if (outcome.status() == Outcome.Status.CANCELLED && !Thread.interrupted()) {
            throw new OutOfReach();
        }
        return outcome;
    }

    static Run limited(Run run, Duration limit) {
        Stopwatch stopwatch = new Stopwatch();
        return run.cancelWhen(() -> stopwatch.hasPassed(limit));
    }

    <T> T ask(Puzzle puzzle, Supplier<T> call) {
        try {
            return call.get();
        } catch (Violation violation) {
            throw violation;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw Violation.thrown(rule, puzzle, e);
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
