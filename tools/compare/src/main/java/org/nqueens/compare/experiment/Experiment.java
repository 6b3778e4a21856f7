package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Outcome;
import org.nqueens.compare.contestants.AlgorithmContestant;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Contestants;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.engine.count.TimeEstimate;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.programs.ScratchFolder;

/** Puts every trial to every contestant. They take turns, after a warm-up. */
public final class Experiment {

    private static final long PROGRESS_MILLIS = 250;

    private final Design design;
    private final BooleanSupplier cancelled;
    private final AtomicInteger done = new AtomicInteger();
    private final Map<String, @Nullable RunResult[]> results = new LinkedHashMap<>(); // by contestant, then by trial
    private final Set<String> withSettings = new HashSet<>();
    private final List<String> withOwnRandomness = new ArrayList<>();

    private Experiment(Design design, BooleanSupplier cancelled) {
        this.design = design;
        this.cancelled = cancelled;
    }

    /** Runs the experiment. If it is cancelled, the rows so far are returned, marked incomplete. */
    public static Observations run(
            Entrants entrants, Design design, int threads, BooleanSupplier cancelled, Consumer<String> progress) {
        Experiment experiment = new Experiment(design, cancelled);
        try (ScratchFolder scratch = new ScratchFolder()) {
            experiment.runAll(
                    new Contestants(entrants, design.timeout(), scratch, cancelled, progress).all(), threads, progress);
        } catch (IOException | Unfinished | UncheckedIOException e) {
            if (!cancelled.getAsBoolean()) {
                throw new Unfinished("the experiment could not go on: " + e.getMessage(), e);
            }
        }
        boolean complete = !cancelled.getAsBoolean();
        List<String> disagreements = CrossCheck.run(design, experiment.results, cancelled);
        return new Observations(
                design,
                experiment.results,
                experiment.withSettings,
                experiment.withOwnRandomness,
                disagreements,
                complete);
    }

    private void runAll(List<Contestant> contestants, int threads, Consumer<String> progress) throws IOException {
        long total = design.size() * contestants.size();
        if (total > Design.MOST_RUNS) {
            throw new BadInput(Text.format(
                    "that makes %,d runs, and an experiment keeps up to %,d; lower --runs", total, Design.MOST_RUNS));
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<?>> work = new ArrayList<>();
        for (Contestant contestant : contestants) {
            results.put(contestant.name(), new RunResult[(int) design.size()]);
            if (contestant instanceof AlgorithmContestant && contestant.name().contains("=")) {
                withSettings.add(contestant.name());
            }
            if (contestant instanceof AlgorithmContestant algorithm && algorithm.hasOwnRandomness()) {
                withOwnRandomness.add(contestant.name());
            }
        }
        Iterator<Turn> turns = design.turns(contestants.size());
        for (int thread = 0; thread < Math.min(threads, total); thread++) {
            work.add(pool.submit(() -> work(contestants, turns)));
        }
        pool.shutdown();
        try {
            TimeEstimate estimate = new TimeEstimate(0);
            long started = System.nanoTime();
            while (!pool.awaitTermination(PROGRESS_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.accept(estimate.describe((System.nanoTime() - started) / 1e9, (double) done.get() / total));
            }
            for (Future<?> thread : work) {
                thread.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (InterruptedException e) {
            pool.shutdownNow();
            Thread.currentThread().interrupt();
            throw Unfinished.because(Outcome.Status.CANCELLED, "the report is incomplete");
        }
    }

    private void work(List<Contestant> contestants, Iterator<Turn> turns) {
        try (Worker worker = new Worker(contestants, design, cancelled)) {
            worker.warmUp();
            for (Turn turn = next(turns); turn != null; turn = next(turns)) {
                long before = design.sources().subList(0, turn.source()).stream()
                        .mapToLong(PuzzleSource::runs)
                        .sum();
                requireNonNull(results.get(contestants.get(turn.contestant()).name()))[
                                (int) before + turn.seed() - design.firstSeed()] =
                        worker.run(turn);
                done.incrementAndGet();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized @Nullable Turn next(Iterator<Turn> turns) {
        return turns.hasNext() && !cancelled.getAsBoolean() ? turns.next() : null;
    }
}
