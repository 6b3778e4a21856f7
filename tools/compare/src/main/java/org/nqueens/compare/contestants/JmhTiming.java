package org.nqueens.compare.contestants;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.nqueens.judge.VerificationJob;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Build;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.process.ChildProcess;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times one contestant on one puzzle with JMH. The child that runs this job is a fresh JVM, so it is the fork.
 *
 * @param algorithm how to run it, if it implements the API
 * @param method what to call otherwise
 * @param coldSeconds about how long its first run took
 */
record JmhTiming(
        @Nullable VerificationJob algorithm,
        Build.@Nullable JavaMethod method,
        int size,
        int threads,
        int seeds,
        double coldSeconds)
        implements JavaJob<Timing> {
    /** For runs so long that warming up would change nothing. */
    private static final int FEWEST_SHOTS = 3;

    Timing measure(ChildProcess child) throws IOException, Contestant.FailedRun {
        JavaJob.Result<Timing> ended =
                runIn(child.withTimeout(child.timeout().multipliedBy(10).plusSeconds(60)), Timing.class);
        if (ended.value() == null) {
            throw new Contestant.FailedRun(
                    ended.ending().isLimit()
                            ? new Finding.LimitReached(size, ended.ending())
                            : new Finding.Crashed(size, ended.crash(), 0));
        }
        return ended.value();
    }

    boolean isQuick() {
        return coldSeconds * seeds < 1;
    }

    @Override
    public Timing call() throws RunnerException {
        int shots = isQuick() ? 0 : Math.max(seeds, coldSeconds < 3 ? 5 : FEWEST_SHOTS);
        RaceBenchmark.job = this;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(RaceBenchmark.class.getName())
                .forks(0)
                .addProfiler(GCProfiler.class)
                .timeUnit(TimeUnit.SECONDS)
                .timeout(TimeValue.days(365))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (shots > 0) {
            options.mode(Mode.SingleShotTime)
                    .warmupIterations(shots > FEWEST_SHOTS ? 1 : 0)
                    .measurementIterations(shots);
        } else {
            options.mode(Mode.AverageTime)
                    .warmupIterations(2) // for JMH's own loop; the benchmark warms up the contestant
                    .warmupTime(TimeValue.milliseconds(20))
                    .measurementIterations(10)
                    .measurementTime(TimeValue.milliseconds(seeds > 1 ? 100 : 20)); // a sample should span the seeds
        }
        RunResult run = new Runner(options.build()).runSingle();
        double[] samples = run.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
        Long bytes = Optional.ofNullable(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                .map(rate -> Math.round(rate.getStatistics().getMin()))
                .orElse(null);
        return Timing.ofOneFork(shots > 0 ? "jmh-single-shot" : "jmh", samples, bytes);
    }
}
