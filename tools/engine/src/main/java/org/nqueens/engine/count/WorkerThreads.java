package org.nqueens.engine.count;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Outcome;

/** Does the same work on several threads, while the calling thread watches. */
final class WorkerThreads {

    private WorkerThreads() {}

    /**
     * Waits until the job is finished, or every worker is, or one of them is stopped, and says which.
     *
     * @param tick is run a few times a second, on the calling thread
     */
    static Outcome.Status run(int threads, Callable<Outcome.Status> work, BooleanSupplier finished, Runnable tick) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        CompletionService<Outcome.Status> workers = new ExecutorCompletionService<>(pool);
        try {
            for (int i = 0; i < threads; i++) {
                Future<?> unused = workers.submit(work);
            }
            for (int running = threads; running > 0 && !finished.getAsBoolean(); ) {
                Future<Outcome.Status> ended = workers.poll(250, TimeUnit.MILLISECONDS);
                if (ended == null) {
                    tick.run();
                } else if (ended.get() == Outcome.Status.COMPLETE) {
                    running--;
                } else {
                    return ended.get();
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
}
