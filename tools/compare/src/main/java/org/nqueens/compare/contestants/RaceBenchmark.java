package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.engine.count.CountJob;
import org.nqueens.engine.count.CountProgress;
import org.nqueens.engine.count.ThreadedCount;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.VerificationJob;
import org.nqueens.programs.java.JavaHarness;
import org.nqueens.programs.java.JavaLanguage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What JMH times. Every board, count and list goes to its black hole, so that none can be optimised away. */
@State(Scope.Benchmark)
public class RaceBenchmark {

    private interface TimedCall {
        @Nullable
        Object run(Blackhole hole) throws ReflectiveOperationException;
    }

    private static final Duration ROUND = Duration.ofMillis(100);
    private static final Duration LONGEST_WARM_UP = Duration.ofMillis(1500);

    static @Nullable JmhTiming job;

    private TimedCall call = hole -> null;
    private int calls;

    /** Warms up until a round in which the JIT compiler was idle, which shows as no other thread being busy. */
    @Setup
    public void warmUp(Blackhole hole) throws IOException, ReflectiveOperationException {
        call = callOf(requireNonNull(job));
        long deadline = System.nanoTime() + LONGEST_WARM_UP.toNanos();
        boolean isWarm = !job.isQuick();
        while (!isWarm && System.nanoTime() - deadline < 0) {
            long before = nanosOfOtherThreads();
            for (long started = System.nanoTime(); System.nanoTime() - started < ROUND.toNanos(); ) {
                run(hole);
            }
            isWarm = nanosOfOtherThreads() - before < ROUND.toNanos() / 6;
        }
    }

    private static long nanosOfOtherThreads() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos()
                - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private TimedCall callOf(JmhTiming job) throws IOException, NoSuchMethodException {
        if (job.method() != null) {
            Method method = JavaLanguage.load(job.method());
            return hole -> JavaHarness.call(method, job.size());
        }
        VerificationJob verified = requireNonNull(job.algorithm());
        Algorithm algorithm = VerificationJob.load(verified.classes(), verified.name());
        Puzzle puzzle = PuzzleFile.parse(verified.puzzle());
        Run run = Run.of(puzzle);
        return switch (verified.task()) {
            case SOLVE -> hole -> run.forEach((Solver) algorithm, hole::consume);
            case COUNT ->
                hole -> job.threads() == 1
                        ? run.count((Counter) algorithm)
                        : countOnThreads(new CountJob(puzzle, (Counter) algorithm), job.threads());
            case FIND -> hole -> run.seed(calls++ % job.seeds()).find((Finder) algorithm);
        };
    }

    private static long countOnThreads(CountJob job, int threads) {
        try (CountProgress tally = new CountProgress(job, null)) {
            ThreadedCount.run(tally, Run.of(job.puzzle()), threads, line -> {});
            return tally.total();
        }
    }

    @Benchmark
    public void run(Blackhole hole) throws ReflectiveOperationException {
        hole.consume(call.run(hole));
    }
}
