package org.nqueens.engine.count;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.nqueens.api.Estimator;
import org.nqueens.api.Outcome;
import org.nqueens.api.Run;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;

/**
 * Makes probes on this machine's threads. Each probe's seed follows from its number, and the guesses are added in that
 * order, so the threads have no effect on the estimate after a given number of probes.
 */
public final class ThreadedEstimate {

    private final Estimator estimator;
    private final int size;
    private final Supplier<Run> runs;
    private final long firstSeed;
    private final AtomicLong next = new AtomicLong();
    private final Map<Long, Double> waiting = new HashMap<>(); // guesses that came before an earlier probe's
    private Estimate estimate = Estimate.NONE;

    /** Takes a maker of runs of the puzzle, with the user's timeout. */
    public ThreadedEstimate(Estimator estimator, int size, Supplier<Run> runs, long seed) {
        this.size = size;
        this.estimator = estimator;
        this.runs = runs;
        firstSeed = new SplittableRandom(seed).nextLong(); // so that seeds 1 and 2 share no probes
    }

    /** Probes until either limit is reached or a run is stopped, saying how far it is a few times a second. */
    public Outcome.Status run(long probes, Duration time, int threads, Consumer<String> report) {
        long started = System.nanoTime();
        long nanos = TimeUnit.NANOSECONDS.convert(time);
        BooleanSupplier timeIsUp = () -> System.nanoTime() - started >= nanos;
        TimeEstimate timeLeft = new TimeEstimate(0);
        return WorkerThreads.run(threads, () -> work(probes, timeIsUp), timeIsUp, () -> {
            double elapsed = (double) (System.nanoTime() - started);
            double done = Math.min(1, Math.max(elapsed / nanos, (double) soFar().probes() / probes));
            report.accept(timeLeft.describe(elapsed / 1e9, done) + "; " + Text.plural(soFar().probes(), "probe"));
        });
    }

    private Outcome.Status work(long probes, BooleanSupplier timeIsUp) {
        for (long probe = next.getAndIncrement();
                probe < probes && !timeIsUp.getAsBoolean();
                probe = next.getAndIncrement()) {
            Outcome<Double> outcome = runs.get().seed(firstSeed + probe).probe(estimator);
            if (!outcome.isAnswered()) {
                return outcome.status();
            }
            add(probe, outcome.value());
        }
        return Outcome.Status.COMPLETE;
    }

    private synchronized void add(long probe, double logGuess) {
        waiting.put(probe, logGuess);
        while (waiting.containsKey(estimate.probes())) {
            estimate = estimate.plus(requireNonNull(waiting.remove(estimate.probes())));
            if (estimate.log10().orElse(0.0) > log10OfAtLeastFactorial()) {
                throw new BadInput(Text.format(
                        "%s guesses more than %2$d! solutions, and there are only %2$d! ways to give each row a column\nA probe returns the natural logarithm of its guess. This one returned %3$s.",
                        estimator.name(), size, logGuess));
            }
        }
    }

    /** Stirling's series, cut off where it is just too large. It bounds the mean, as one guess of a right estimator may be larger. */
    private double log10OfAtLeastFactorial() {
        double n = Math.max(1, size);
        return (n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n)) / Math.log(10);
    }

    public synchronized Estimate soFar() {
        return estimate;
    }
}
