package org.nqueens.compare;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.check.run.EntryHarness;
import org.nqueens.runner.count.Job;
import org.nqueens.runner.count.Tally;
import org.nqueens.runner.count.ThreadedCount;
import org.nqueens.runner.plugins.Plugins;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What JMH times. Every board, count and list goes to its black hole, so that none can be optimised away. */
@State(Scope.Benchmark)
public class RaceBenchmark {

    private interface Lap {
        @Nullable
        Object run(Blackhole hole) throws ReflectiveOperationException;
    }

    @Param("")
    public String workloadFile = "";

    private Lap lap = hole -> null;
    private int laps;

    @Setup
    public void prepare() throws IOException, NoSuchMethodException {
        Workload.silence();
        Workload workload = Workload.read(workloadFile);
        if (!workload.method().isEmpty()) {
            Class<?> type = Plugins.classesIn(Path.of(workload.classes())).stream()
                    .filter(found -> found.getName().equals(workload.name()))
                    .findFirst()
                    .orElseThrow();
            Method method = EntryHarness.find(type, workload.method());
            lap = hole -> EntryHarness.call(method, workload.size());
            return;
        }
        Algorithm algorithm = workload.algorithm();
        Puzzle puzzle = workload.puzzle();
        Run run = Run.of(puzzle);
        lap = switch (workload.task()) {
            case SOLVE -> hole -> run.forEach((Solver) algorithm, hole::consume);
            case COUNT ->
                hole -> workload.threads() == 1
                        ? run.count((Counter) algorithm)
                        : countOnThreads(new Job(puzzle, (Counter) algorithm), workload.threads());
            case FIND -> hole -> run.seed(laps++ % workload.seeds()).find((Finder) algorithm);
        };
    }

    private static long countOnThreads(Job job, int threads) {
        try (Tally tally = new Tally(job, null)) {
            ThreadedCount.run(tally, Run.of(job.puzzle()), threads, () -> {});
            return tally.total();
        }
    }

    @Benchmark
    public void run(Blackhole hole) throws ReflectiveOperationException {
        hole.consume(lap.run(hole));
    }
}
