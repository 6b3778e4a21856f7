package org.nqueens.api;

import static java.util.Objects.requireNonNull;

import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An algorithm's line to the {@link Run} that started it, good for one call on one thread. An algorithm gets more
 * threads from {@link #inParallel}.
 *
 * <p>The algorithm reports its {@link Steps} and solutions here. When the run has to end, a report throws a private
 * unchecked exception that unwinds the algorithm, so a recursion needs no stop flag. If the algorithm swallows the
 * exception, the search stays stopped and throws it again.
 */
public final class Search implements Steps {

    private static final long POLL_NANOS = 1_000_000;

    /** So many rejections count as one step towards a poll. A search that also places queens gets there by those first. */
    private static final long REJECTIONS_PER_STEP = 128;

    private final Thread owner = Thread.currentThread();
    private final int size;
    private final Run.Settings settings;
    private final @Nullable Steps observer;
    private final @Nullable Consumer<? super Board> action; // null when nobody wants the boards
    private final long limit;
    private final long started = System.nanoTime();
    private @Nullable RandomGenerator random;
    private Outcome.@Nullable Status stopped;
    private volatile boolean wasShared; // among threads

    private long placements;
    private long rejections;
    private long moves;
    private long checks;
    private long solutions;

    // Reading the clock costs more than a step, so it is read only about once in POLL_NANOS.
    private int stepsPerPoll = 1;
    private int stepsToPoll = 1;
    private long rejectionsAtPoll = REJECTIONS_PER_STEP;
    private long lastPoll = started;

    Search(int size, Run.Settings settings, long limit, @Nullable Consumer<? super Board> action) {
        Search parent = settings.parent();
        this.size = size;
        this.settings = settings;
        this.observer = settings.observer() == null && parent != null ? parent.observer : settings.observer();
        this.limit = limit;
        this.action = action;
    }

    @Override
    public void placed(int row, int column) {
        placed(row, row, column);
    }

    @Override
    public void placed(int depth, int row, int column) {
        step();
        placements++;
        if (observer != null) {
            observer.placed(depth, row, column);
        }
    }

    @Override
    public void rejected(int row, int column) {
        if (++rejections >= rejectionsAtPoll) {
            pollAndReschedule();
        }
        if (observer != null) {
            observer.rejected(row, column);
        }
    }

    @Override
    public void checked(int checks) {
        this.checks += checks;
        if (observer != null) {
            observer.checked(checks);
        }
    }

    @Override
    public void moved(int row, int column) {
        step();
        moves++;
        if (observer != null) {
            observer.moved(row, column);
        }
    }

    @Override
    public void replaced(int[] before, int[] after) {
        step();
        for (int row = 0; row < after.length; row++) {
            moves += before[row] == after[row] ? 0 : 1;
        }
        if (observer != null) {
            observer.replaced(before, after);
        }
    }

    @Override
    public void because(Supplier<String> sentence) {
        if (observer != null) {
            observer.because(sentence);
        }
    }

    @Override
    public void because(Supplier<String> sentence, BiFunction<Integer, Integer, ?> marks) {
        if (observer != null) {
            observer.because(sentence, marks);
        }
    }

    /**
     * Reports a solution from {@link Solver#solve}.
     *
     * @param columns the column of each row's queen; copied if it is needed, so the solver may go on changing it
     * @throws IllegalArgumentException if there is not one column for each row of the puzzle
     */
    public void found(int[] columns) {
        if (columns.length != size) {
            throw new IllegalArgumentException(
                    "found was given " + columns.length + " columns, but the puzzle has " + size + " rows");
        }
        requireOneThread();
        step();
        if (action == null) {
            solutions++;
        } else {
            deliver(Board.of(columns));
        }
    }

    /**
     * Runs tasks on all cores, and returns when all have ended. Each task reports to a search of its own, and must not
     * touch this one. Their solutions and work counts become this search's, and when it has to stop, they all do.
     *
     * <pre>{@code
     * search.inParallel(n, (own, column) -> tryFirstQueen(puzzle, own, column));
     * }</pre>
     *
     * <p>Solutions arrive in no fixed order. If the run is observed, as by a trace, the tasks run one after another. So do
     * those that a task starts.
     *
     * @param tasks how many there are
     * @param task takes its own search, and its number from 0
     */
    public void inParallel(int tasks, ObjIntConsumer<Search> task) {
        long[] seeds = random().longs(tasks).toArray();
        if (observer == null && !ParallelTasks.isInTask()) {
            new ParallelTasks(this, size, action != null, task).run(seeds);
            return;
        }
        RandomGenerator own = random;
        for (int number = 0; number < tasks; number++) {
            random = new SplittableRandom(seeds[number]);
            task.accept(this, number);
        }
        random = own;
    }

    /** Gives the run a chance to stop. An algorithm that reports no steps calls this every few milliseconds. */
    public void poll() {
        requireOneThread();
        Search parent = settings.parent();
        if (parent != null) {
            parent.poll();
        }
        if (stopped != null) {
            throw stop(stopped);
        }
        if (settings.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw stop(Outcome.Status.CANCELLED);
        }
        if (System.nanoTime() - started >= settings.timeoutNanos()) {
            throw stop(Outcome.Status.TIMED_OUT);
        }
    }

    /**
     * Supplies randomness that repeats from run to run.
     *
     * @return the generator that {@link Run#seed} seeded
     */
    public RandomGenerator random() {
        requireOneThread();
        if (random == null) {
            Search parent = settings.parent();
            random = parent == null ? new SplittableRandom(settings.seed()) : parent.random();
        }
        return random;
    }

    /**
     * Ends a search that has no answer and no proof that there is none: {@code throw search.giveUp()}.
     *
     * @return the exception to throw
     */
    public RuntimeException giveUp() {
        return stop(Outcome.Status.GAVE_UP);
    }

    private void step() {
        if (--stepsToPoll <= 0) {
            pollAndReschedule();
        }
    }

    private void pollAndReschedule() {
        poll();
        long now = System.nanoTime();
        stepsPerPoll = now - lastPoll < POLL_NANOS ? Math.min(2 * stepsPerPoll, 1 << 14) : 1 + stepsPerPoll / 4;
        stepsToPoll = stepsPerPoll;
        rejectionsAtPoll = rejections + REJECTIONS_PER_STEP * stepsPerPoll;
        lastPoll = now;
    }

    /**
     * Each solution and each poll asks this, so that a plain step need not. The fault is remembered, and the run ends with
     * it even if the other thread's exception is lost.
     */
    private void requireOneThread() {
        if (wasShared || Thread.currentThread() != owner) {
            wasShared = true;
            throw new IllegalStateException(
                    "it uses its Search from several threads. Call search.inParallel, which gives each task a Search of its own");
        }
    }

    private Stop stop(Outcome.Status status) {
        if (stopped == null) {
            stopped = status;
        }
        stepsToPoll = 0;
        rejectionsAtPoll = 0;
        return new Stop();
    }

    /** Returns a child run's answer, or ends this search the way that the child ended. */
    <T> T require(Outcome<T> child) {
        if (!child.isAnswered()) {
            throw stop(child.status());
        }
        return child.value();
    }

    /** Runs an algorithm against this search, and says how it ended. */
    <T> Outcome<T> run(Function<Search, T> algorithm, @Nullable Supplier<T> answerAtLimit) {
        T answer = null;
        try {
            if (limit == 0) {
                throw stop(Outcome.Status.LIMIT_REACHED);
            }
            poll();
            answer = algorithm.apply(this);
        } catch (RuntimeException e) {
            if (stopped == null && !wasShared) {
                throw e; // a fault, or an enclosing search that is stopping
            }
        } finally {
            Search parent = settings.parent();
            if (parent != null) {
                parent.add(work(), 0);
            }
        }
        requireOneThread();
        if (stopped != null) {
            answer = stopped == Outcome.Status.LIMIT_REACHED && answerAtLimit != null ? answerAtLimit.get() : null;
        }
        Outcome.Status status = stopped == null ? Outcome.Status.COMPLETE : stopped;
        return new Outcome<>(status, answer, work());
    }

    private Work work() {
        return new Work(placements, rejections, moves, checks);
    }

    /** Counts what another search has done for this one. */
    void add(Work work, long furtherSolutions) {
        placements += work.placements();
        rejections += work.rejections();
        moves += work.moves();
        checks += work.checks();
        solutions += furtherSolutions;
    }

    void deliver(Board board) {
        requireNonNull(action).accept(board);
        if (++solutions == limit) {
            throw stop(Outcome.Status.LIMIT_REACHED);
        }
    }

    long solutions() {
        return solutions;
    }

    private static final class Stop extends RuntimeException {
        Stop() {
            super("the run has stopped; let this exception pass", null, false, false);
        }
    }
}
