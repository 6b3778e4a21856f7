package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.compare.contestants.AlgorithmContestant;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.ProgramContestant;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.Unfinished;
import org.nqueens.programs.Reply;

/**
 * Makes the runs of one thread. If there are plug-ins, all algorithms run in one child, so that they have the same JVM.
 * Otherwise they run in this process.
 */
final class Worker implements AutoCloseable {

    private static final long WARM_UP_MILLIS = 500;

    /** A small experiment is not kept waiting: it is warmed up with no more than so many times its own runs. */
    private static final int MOST_WARM_UPS_PER_RUN = 10;

    private final List<Contestant> contestants;
    private final Design design;
    private final BooleanSupplier cancelled;
    private final Function<Turn, Puzzle> puzzles;
    private final Map<Integer, PluginJob.Named> algorithms = new TreeMap<>(); // by the index of their contestant
    private final Map<String, Algorithm> loaded = new HashMap<>();
    private final boolean hasPlugins;
    private @Nullable PluginProcess process;

    Worker(List<Contestant> contestants, Design design, BooleanSupplier cancelled) {
        this.contestants = contestants;
        this.design = design;
        this.cancelled = cancelled;
        puzzles = design.puzzles();
        for (int i = 0; i < contestants.size(); i++) {
            if (contestants.get(i) instanceof AlgorithmContestant algorithm) {
                algorithms.put(i, new PluginJob.Named(algorithm.classes(), algorithm.algorithm()));
            }
        }
        hasPlugins =
                algorithms.values().stream().anyMatch(named -> !named.classes().isEmpty());
    }

    /**
     * Lets Java compile the algorithms, by turns, on the experiment's puzzles with seeds that it does not use. The settings
     * of one algorithm share their time, as they share their code.
     */
    void warmUp() throws IOException {
        Map<PluginJob.Named, Double> secondsSpent = new HashMap<>();
        List<Integer> cold = new ArrayList<>(algorithms.keySet());
        for (int round = 0; round < MOST_WARM_UPS_PER_RUN * design.size() && !cold.isEmpty(); round++) {
            for (int contestant : List.copyOf(cold)) {
                PluginJob.Named named = requireNonNull(algorithms.get(contestant));
                PluginJob.Named code = new PluginJob.Named(named.classes(), Spec.nameIn(named.name()));
                if (1e3 * secondsSpent.getOrDefault(code, 0.0) >= WARM_UP_MILLIS) {
                    cold.remove(Integer.valueOf(contestant));
                    continue;
                }
                if (hasPlugins) {
                    PluginProcess unused = process(contestant); // its start-up is no part of the warm-up
                }
                long started = System.nanoTime();
                int seed = design.firstSeed() + design.mostRuns() + round;
                RunResult unused = run(new Turn(
                        contestant,
                        round % design.sources().size(),
                        seed,
                        Math.min(design.timeoutMillis(), WARM_UP_MILLIS)));
                secondsSpent.merge(code, (System.nanoTime() - started) / 1e9, Double::sum);
            }
        }
    }

    /** Makes a run, or throws {@link Unfinished} if it is cancelled. */
    RunResult run(Turn turn) throws IOException {
        Contestant contestant = contestants.get(turn.contestant());
        if (contestant instanceof Contestant.FailedCheck failed) {
            return RunResult.notRun(failed.status(), failed.reason());
        } else if (contestant instanceof ProgramContestant program) {
            return runProgram(program, puzzles.apply(turn), turn.seed());
        } else if (hasPlugins) {
            RunResult result = process(turn.contestant()).run(turn);
            return ((AlgorithmContestant) contestant).ranksWork()
                    ? result
                    : new RunResult(result.outcome(), result.solutions(), null, result.seconds(), result.note());
        }
        Algorithm algorithm =
                loaded.computeIfAbsent(contestant.name(), name -> AlgorithmRunner.load(Catalog.installed(), name));
        return new AlgorithmRunner(algorithm, design.task(), turn.timeout(), cancelled)
                .run(puzzles.apply(turn), turn.seed());
    }

    /** Returns the child, which is a new one if the last run was the end of the one before. */
    private PluginProcess process(int contestant) throws IOException {
        if (process == null || process.isOver()) {
            process =
                    new PluginProcess(algorithms, design, ((AlgorithmContestant) contestants.get(contestant)).child());
        }
        return process;
    }

    private RunResult runProgram(ProgramContestant program, Puzzle puzzle, int seed) throws IOException {
        Reply reply = null;
        try {
            program.requireWilling(puzzle, design.task());
            reply = program.call(puzzle, seed);
            return RunResult.answer(program.solutionsIn(reply, puzzle), null, reply.seconds());
        } catch (Contestant.FailedRun e) {
            return RunResult.failure(
                    e.status == Status.UNVERIFIED ? Status.REFUSED : e.status,
                    reply == null ? null : reply.seconds(),
                    String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() throws IOException {
        if (process != null) {
            process.close();
        }
    }
}
