package org.nqueens.api;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks an algorithm a question about a puzzle, on the calling thread. A run is immutable and can be used many times.
 *
 * <pre>{@code
 * long count = Run.of(Puzzle.of(12)).timeout(Duration.ofSeconds(5)).count(solver).value();
 * Run.of(Puzzle.of(20).withQueen(0, 3)).limit(10).forEach(solver, System.out::println);
 * }</pre>
 */
public final class Run {

    private static final long UNBOUNDED = Long.MAX_VALUE;

    record Settings(
            long timeoutNanos,
            BooleanSupplier cancelled,
            long seed,
            @Nullable Steps observer,
            @Nullable Search parent) {}

    private final Puzzle puzzle;
    private final long limit;
    private final Settings settings;

    private Run(Puzzle puzzle, long limit, Settings settings) {
        this.puzzle = puzzle;
        this.limit = limit;
        this.settings = settings;
    }

    /**
     * Starts describing a run.
     *
     * @param puzzle the puzzle to ask about
     * @return a run with no limit, no timeout and seed 0
     */
    public static Run of(Puzzle puzzle) {
        return new Run(puzzle, UNBOUNDED, new Settings(UNBOUNDED, () -> false, 0, null, null));
    }

    /**
     * Bounds the solutions that {@link #forEach} delivers. Counting and finding take no notice of it.
     *
     * @param solutions the most to deliver
     * @return a run with that limit
     * @throws IllegalArgumentException if the limit is negative
     */
    public Run limit(long solutions) {
        if (solutions < 0) {
            throw new IllegalArgumentException("limit " + solutions + " is negative");
        }
        return new Run(puzzle, solutions, settings);
    }

    /**
     * Bounds the time, measured from the start of each question.
     *
     * @param timeout the time allowed; if it is not positive, the algorithm is not started
     * @return a run with that timeout
     */
    public Run timeout(Duration timeout) {
        Settings s = settings;
        return with(new Settings(TimeUnit.NANOSECONDS.convert(timeout), s.cancelled, s.seed, s.observer, s.parent));
    }

    /**
     * Lets the caller cancel. Interrupting the thread cancels any run too.
     *
     * @param cancelled asked about once a millisecond, on the thread that runs the algorithm
     * @return a run that stops once that is true
     */
    public Run cancelWhen(BooleanSupplier cancelled) {
        Settings s = settings;
        return with(new Settings(s.timeoutNanos, cancelled, s.seed, s.observer, s.parent));
    }

    /**
     * Seeds {@link Search#random}.
     *
     * @param seed the same seed gives the same search
     * @return a run with that seed
     */
    public Run seed(long seed) {
        Settings s = settings;
        return with(new Settings(s.timeoutNanos, s.cancelled, seed, s.observer, s.parent));
    }

    /**
     * Listens in on the search.
     *
     * @param observer hears each step, on the calling thread; so {@link Search#inParallel} then runs one task at a time
     * @return a run with that observer
     */
    public Run observe(Steps observer) {
        Settings s = settings;
        return with(new Settings(s.timeoutNanos, s.cancelled, s.seed, observer, s.parent));
    }

    /**
     * Lets one algorithm call another. The child run adds to the parent's work counts and uses its observer and random
     * generator. When the parent has to stop, the child stops and the parent's algorithm is unwound with it.
     *
     * @param parent the calling algorithm's search
     * @return a child run
     */
    public Run within(Search parent) {
        Settings s = settings;
        return with(new Settings(s.timeoutNanos, s.cancelled, s.seed, s.observer, parent));
    }

    /**
     * Asks for every solution, each as soon as it is found.
     *
     * @param solver the algorithm
     * @param action receives each solution
     * @return the outcome, whose value is the number of solutions delivered
     * @throws IllegalArgumentException if the algorithm refuses the puzzle
     */
    public Outcome<Long> forEach(Solver solver, Consumer<? super Board> action) {
        return solve(solver, start(solver, limit, action));
    }

    /**
     * Asks how many solutions there are.
     *
     * @param counter the algorithm
     * @return the outcome, whose value is the exact count
     * @throws IllegalArgumentException if the algorithm refuses the puzzle
     */
    public Outcome<Long> count(Counter counter) {
        return start(counter, UNBOUNDED, null).run(search -> counter.count(puzzle, search), null);
    }

    /**
     * Asks for one solution.
     *
     * @param finder the algorithm
     * @return the outcome, whose value is a solution, or empty if it is certain that none exists
     * @throws IllegalArgumentException if the algorithm refuses the puzzle
     */
    public Outcome<Optional<Board>> find(Finder finder) {
        return start(finder, UNBOUNDED, null)
                .run(
                        search -> requireNonNull(
                                finder.find(puzzle, search),
                                "find returned null; return Optional.of(board), or throw search.giveUp()"),
                        null);
    }

    /**
     * Asks for one guess at the number of solutions. Each {@link #seed} gives another.
     *
     * @param estimator the algorithm
     * @return the outcome, whose value is the natural logarithm of the guess
     * @throws IllegalArgumentException if the algorithm refuses the puzzle
     */
    public Outcome<Double> probe(Estimator estimator) {
        return start(estimator, UNBOUNDED, null).run(search -> estimator.probe(puzzle, search), null);
    }

    /** Counts what {@link Solver#solve} reports, building no boards. */
    Outcome<Long> tally(Solver solver) {
        return solve(solver, start(solver, UNBOUNDED, null));
    }

    private Outcome<Long> solve(Solver solver, Search search) {
        return search.run(
                unused -> {
                    solver.solve(puzzle, search);
                    return search.solutions();
                },
                search::solutions);
    }

    private Search start(Algorithm algorithm, long limit, @Nullable Consumer<? super Board> action) {
        Optional<String> refusal = algorithm.refusal(puzzle);
        if (refusal.isPresent()) {
            throw new IllegalArgumentException(algorithm.name() + " refuses this puzzle: " + refusal.get());
        }
        return new Search(puzzle.size(), settings, limit, action);
    }

    private Run with(Settings changed) {
        return new Run(puzzle, limit, changed);
    }
}
