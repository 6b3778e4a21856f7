package org.nqueens.engine.count;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.nqueens.api.Outcome;
import org.nqueens.api.Run;
import org.nqueens.api.Search;

/** Works through a job's open tasks on this machine's threads. */
public final class ThreadedCount {

    private final CountProgress progress;
    private long next; // no task before this one is still to be handed out

    private ThreadedCount(CountProgress progress) {
        this.progress = progress;
    }

    /** Counts until the job is finished or the run stops it, saying how far it is a few times a second. */
    public static Outcome.Status run(CountProgress progress, Run run, int threads, Consumer<String> report) {
        TimeEstimate estimate = new TimeEstimate(progress.fractionDone());
        long started = System.nanoTime();
        ThreadedCount count = new ThreadedCount(progress);
        Callable<Outcome.Status> work =
                () -> run.count((puzzle, search) -> count.work(search)).status();
        return WorkerThreads.run(threads, work, progress::isFinished, () -> {
            progress.saveIfDue();
            report.accept(estimate.describe((System.nanoTime() - started) / 1e9, progress.fractionDone()));
        });
    }

    private long work(Search search) {
        for (Span task = take(); task.from() < task.to(); task = take()) {
            progress.add(new Span(task.from(), task.to(), progress.job().count(task.from(), search)));
        }
        return 0;
    }

    private synchronized Span take() {
        Span task = progress.nextOpen(next, 1);
        next = task.to();
        return task;
    }
}
