package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.AlgorithmContestant;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Contestants;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.engine.ExpectedAnswers;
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
    private final List<Group> groups = new ArrayList<>(); // by source, then by contestant
    private final List<String> notes;
    private Consumer<RowColumns.Run> saved = run -> {};

    /** Prepares an experiment, whose report will repeat the notes. */
    public Experiment(Design design, List<String> notes, BooleanSupplier cancelled) {
        this.design = design;
        this.notes = new ArrayList<>(notes);
        this.cancelled = cancelled;
    }

    /** Has each row written as a line of CSV as soon as its run ends, marked incomplete. */
    public void saveTo(Consumer<String> lines) {
        saved = RowColumns.of(run -> StepUnit.of(run.row().result()), false).startCsv(lines);
    }

    /** Runs the experiment. If it is cancelled, the rows so far are returned, marked incomplete. */
    public Observations run(Entrants entrants, int threads, Consumer<String> progress) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            runAll(new Contestants(entrants, design.timeout(), scratch, cancelled, progress).all(), threads, progress);
        } catch (IOException | Unfinished | UncheckedIOException e) {
            if (!cancelled.getAsBoolean()) {
                throw new Unfinished("the experiment could not go on: " + e.getMessage(), e);
            }
        }
        boolean complete = !cancelled.getAsBoolean();
        return new Observations(groups, new CrossCheck(this::count), notes, complete);
    }

    private Optional<Long> count(PuzzleName puzzle, int seed) {
        return design.sources().stream()
                .filter(source -> source.name().equals(puzzle))
                .findFirst()
                .flatMap(source -> ExpectedAnswers.solutions(
                        source.open().apply(seed), design.task(), design.timeout(), cancelled));
    }

    private void runAll(List<Contestant> contestants, int threads, Consumer<String> progress) throws IOException {
        long total = design.size() * contestants.size();
        if (total > Design.MOST_RUNS) {
            throw new BadInput(Text.format(
                    "that makes %,d runs, and an experiment keeps up to %,d; lower --runs", total, Design.MOST_RUNS));
        }
        for (PuzzleSource source : design.sources()) {
            contestants.forEach(
                    contestant -> groups.add(new Group(contestant.name(), source.name(), new ArrayList<>())));
        }
        String unseeded = contestants.stream()
                .filter(contestant ->
                        contestant instanceof AlgorithmContestant algorithm && algorithm.hasOwnRandomness())
                .map(Contestant::name)
                .collect(joining(", "));
        if (!unseeded.isEmpty()) {
            notes.add("The seed of a row does not set the random numbers of " + Text.shorten(unseeded, 200)
                    + ". To make it do so, draw them from search.random().");
        }
        contestants.stream()
                .filter(each -> !each.remark().isEmpty())
                .forEach(each -> notes.add(each.name() + ": " + each.remark() + "."));
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<?>> work = new ArrayList<>();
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
            throw Unfinished.interrupted();
        }
    }

    private void work(List<Contestant> contestants, Iterator<Turn> turns) {
        Machine machine = Machine.here();
        List<Row.Conditions> conditions = contestants.stream()
                .map(each -> new Row.Conditions(design.task(), design.timeoutMillis() / 1e3, machine, each.origin()))
                .toList();
        try (Worker worker = new Worker(contestants, design, cancelled)) {
            worker.warmUp();
            for (Turn turn = next(turns); turn != null; turn = next(turns)) {
                Row row = new Row(turn.seed(), worker.run(turn), conditions.get(turn.contestant()));
                keep(groups.get(turn.source() * contestants.size() + turn.contestant()), row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void keep(Group group, Row row) {
        group.rows().add(row);
        saved.accept(new RowColumns.Run(group, row));
        done.incrementAndGet();
    }

    private synchronized @Nullable Turn next(Iterator<Turn> turns) {
        return turns.hasNext() && !cancelled.getAsBoolean() ? turns.next() : null;
    }
}
