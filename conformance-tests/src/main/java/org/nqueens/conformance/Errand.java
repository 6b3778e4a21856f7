package org.nqueens.conformance;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A call of an algorithm on a thread of its own, so that the kit can go on if it never returns. */
final class Errand {

    private final FutureTask<?> task;
    private final Thread thread;

    Errand(Callable<?> call) {
        task = new FutureTask<>(call);
        thread = new Thread(task, "conformance");
        thread.setDaemon(true); // one that never stops must not keep the JVM alive
        thread.start();
    }

    /** Waits for so much of the algorithm's time. What it threw is thrown here. */
    boolean endsWithin(Duration limit) {
        Stopwatch stopwatch = new Stopwatch();
        while (!stopwatch.hasPassed(limit)) {
            try {
                task.get(10, TimeUnit.MILLISECONDS);
                return true;
            } catch (TimeoutException e) {
                // It has more time.
            } catch (ExecutionException e) {
                if (e.getCause() instanceof RuntimeException thrown) {
                    throw thrown;
                }
                throw (Error) requireNonNull(e.getCause());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException("interrupted", e);
            }
        }
        return false;
    }

    /** Gives it a moment to get ahead of the calling thread. */
    void waitBriefly() {
        try {
            thread.join(20);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    boolean runsOn(Thread other) {
        return thread.equals(other);
    }

    void abandon() {
        task.cancel(true);
    }
}
