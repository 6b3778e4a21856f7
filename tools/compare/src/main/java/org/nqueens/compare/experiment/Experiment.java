package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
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
import org.nqueens.api.Puzzle;
import org.nqueens.compare.contestants.AlgorithmContestant;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Contestants;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.compare.contestants.ProgramContestant;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.count.TimeEstimate;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.programs.Reply;
import org.nqueens.programs.ScratchFolder;

/** Puts every trial to every contestant. Built-in algorithms run in this process, and all other code in children. */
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
        int batches = (int) Math.min(threads, design.size());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<?>> work = new ArrayList<>();
        for (Contestant contestant : contestants) {
            @Nullable RunResult[] own = new RunResult[(int) design.size()];
            results.put(contestant.name(), own);
            if (contestant instanceof AlgorithmContestant && contestant.name().contains("=")) {
                withSettings.add(contestant.name());
            }
            if (contestant instanceof AlgorithmContestant algorithm && algorithm.hasOwnRandomness()) {
                withOwnRandomness.add(contestant.name());
            }
            for (int first = 0; first < batches; first++) {
                TrialBatch batch = new TrialBatch(first, batches);
                work.add(pool.submit(() -> runBatch(contestant, batch, (trial, result) -> {
                    own[trial] = result;
                    done.incrementAndGet();
                })));
            }
        }
        pool.shutdown();
        try {
            TimeEstimate estimate = new TimeEstimate(0);
            long started = System.nanoTime();
            while (!pool.awaitTermination(PROGRESS_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.accept(estimate.describe((System.nanoTime() - started) / 1e9, (double) done.get() / total));
            }
            for (Future<?> batch : work) {
                batch.get();
            }
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (InterruptedException e) {
            pool.shutdownNow();
            Thread.currentThread().interrupt();
            throw Unfinished.because(Outcome.Status.CANCELLED, "the report is incomplete");
        }
    }

    private void runBatch(Contestant contestant, TrialBatch batch, TrialBatch.Sink sink) {
        if (cancelled.getAsBoolean()) {
            return;
        }
        try {
            if (contestant instanceof AlgorithmContestant plugin
                    && !plugin.classes().isEmpty()) {
                new PluginRuns(plugin, design, batch, sink).run();
            } else {
                batch.run(design, runner(contestant), sink);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TrialBatch.Runner runner(Contestant contestant) {
        if (contestant instanceof ProgramContestant program) {
            return (puzzle, seed) -> runProgram(program, puzzle, seed);
        } else if (contestant instanceof Contestant.FailedCheck failed) {
            return (puzzle, seed) -> RunResult.failure(failed.status(), null, failed.reason());
        }
        return new AlgorithmRunner(
                        Catalog.installed().named(contestant.name()), design.task(), design.timeout(), cancelled)
                .warmedUp();
    }

    private RunResult runProgram(ProgramContestant program, Puzzle puzzle, int seed) throws IOException {
        Reply reply = null;
        try {
            program.requireWilling(puzzle, design.task());
            reply = program.call(puzzle, seed);
            return RunResult.answer(program.solutionsIn(reply, puzzle), null, reply.seconds());
        } catch (Contestant.FailedRun e) {
            return RunResult.failure(e.status, reply == null ? null : reply.seconds(), String.valueOf(e.getMessage()));
        }
    }
}
