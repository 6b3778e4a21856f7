package org.nqueens.api;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One call of {@link Search#inParallel}. Workers run the tasks. The calling thread polls its search and hands it their
 * boards, so that the search, and all that its run was given, stays on one thread.
 */
final class ParallelTasks {

    /** Workers wait once so many batches of boards do, so a slow consumer needs little memory. */
    private static final int MOST_BATCHES = 64;

    private final Search search;
    private final int size;
    private final boolean wantsBoards;
    private final ObjIntConsumer<Search> task;
    private final BlockingQueue<List<Board>> batches = new ArrayBlockingQueue<>(MOST_BATCHES);
    private final Queue<Outcome<Long>> outcomes = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger working = new AtomicInteger();
    private volatile boolean isStopping;

    private static final class Worker extends Thread {
        Worker(Runnable work) {
            super(work, "nqueens task");
            setDaemon(true);
        }
    }

    ParallelTasks(Search search, int size, boolean wantsBoards, ObjIntConsumer<Search> task) {
        this.search = search;
        this.size = size;
        this.wantsBoards = wantsBoards;
        this.task = task;
    }

    static boolean isInTask() {
        return Thread.currentThread() instanceof Worker;
    }

    /** Runs a task for each seed. No worker outlives this call, however it ends. */
    void run(long[] seeds) {
        working.set(Math.min(seeds.length, Runtime.getRuntime().availableProcessors()));
        for (int workers = working.get(); workers > 0; workers--) {
            new Worker(() -> work(seeds)).start();
        }
        try {
            while (working.get() > 0 || !batches.isEmpty()) {
                nextBatch().forEach(search::deliver);
                search.poll();
            }
        } finally {
            isStopping = true;
            while (working.get() > 0) {
                LockSupport.parkNanos(100_000);
            }
            outcomes.forEach(each -> search.add(each.work(), each.isAnswered() && !wantsBoards ? each.value() : 0));
        }
        if (failure.get() instanceof RuntimeException e) {
            throw e;
        } else if (failure.get() instanceof Error e) {
            throw e;
        } else if (!outcomes.stream().allMatch(Outcome::isAnswered)) {
            throw search.giveUp();
        }
    }

    private List<Board> nextBatch() {
        try {
            return requireNonNullElse(batches.poll(1, TimeUnit.MILLISECONDS), List.of());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt(); // the search sees it
            return List.of();
        }
    }

    private void work(long[] seeds) {
        try {
            for (int number = next.getAndIncrement();
                    number < seeds.length && !isStopping;
                    number = next.getAndIncrement()) {
                Outcome<Long> outcome = runTask(number, seeds[number]);
                outcomes.add(outcome);
                if (!outcome.isAnswered()) {
                    isStopping = true;
                }
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            isStopping = true;
        } finally {
            working.decrementAndGet();
            boolean unused = batches.offer(List.of()); // wakes the calling thread
        }
    }

    /** A task's search asks about once a millisecond whether to stop, and that is when its boards are sent. */
    private Outcome<Long> runTask(int number, long seed) {
        List<Board> boards = new ArrayList<>();
        Run.Settings settings = new Run.Settings(Long.MAX_VALUE, () -> !send(boards), seed, null, null);
        Search own = new Search(size, settings, Long.MAX_VALUE, wantsBoards ? boards::add : null);
        return own.run(
                same -> {
                    task.accept(own, number);
                    own.poll();
                    return own.solutions();
                },
                null);
    }

    /** Returns false if the tasks are to stop. */
    private boolean send(List<Board> boards) {
        List<Board> batch = List.copyOf(boards);
        boards.clear();
        while (!batch.isEmpty() && !isStopping && !batches.offer(batch)) {
            LockSupport.parkNanos(100_000);
        }
        return !isStopping;
    }
}
