package org.nqueens.runner.count;

import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.nqueens.api.Outcome;
import org.nqueens.api.Run;
import org.nqueens.api.Search;

/** Works through a job's open tasks on this machine's threads. */
public final class ThreadedCount {

    private final Tally tally;
    private long next; // no task before this one is still to be handed out

    private ThreadedCount(Tally tally) {
        this.tally = tally;
    }

    /** Counts until the job is finished or the run stops it, calling {@code tick} a few times a second. */
    public static Outcome.Status run(Tally tally, Run run, int threads, Runnable tick) {
        ThreadedCount count = new ThreadedCount(tally);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        CompletionService<Outcome<Long>> workers = new ExecutorCompletionService<>(pool);
        try {
            for (int i = 0; i < threads; i++) {
                Future<?> unused = workers.submit(() -> run.count((puzzle, search) -> count.work(search)));
            }
            for (int running = threads; running > 0 && !tally.isFinished(); ) {
                Future<Outcome<Long>> ended = workers.poll(250, TimeUnit.MILLISECONDS);
                if (ended == null) {
                    tally.saveIfDue();
                    tick.run();
                } else if (ended.get().isAnswered()) {
                    running--;
                } else {
                    return ended.get().status();
                }
            }
            return Outcome.Status.COMPLETE;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Outcome.Status.CANCELLED;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            pool.shutdownNow(); // the interrupt cancels any worker that is still running
        }
    }

    private long work(Search search) {
        for (Span task = take(); task.from() < task.to(); task = take()) {
            tally.add(new Span(task.from(), task.to(), tally.job().count(task.from(), search)));
        }
        return 0;
    }

    private synchronized Span take() {
        Span task = tally.nextOpen(next, 1);
        next = task.to();
        return task;
    }
}
