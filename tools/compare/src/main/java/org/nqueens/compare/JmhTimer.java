package org.nqueens.compare;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.nqueens.check.run.Sandbox;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a workload in a JMH fork of its own. JMH itself runs in a child, so that a fork that hangs can be killed. */
public final class JmhTimer {

    /** For runs so long that warming up would change nothing. */
    private static final int FEWEST_SHOTS = 3;

    private JmhTimer() {}

    /** Times a workload whose first, cold run took about {@code seconds}. */
    static Timing time(Workload workload, double seconds, Sandbox sandbox) throws IOException, Contestant.Dropout {
        int shots = seconds * workload.seeds() < 1 ? 0 : Math.max(workload.seeds(), seconds < 3 ? 5 : FEWEST_SHOTS);
        Duration patience = sandbox.timeout().multipliedBy(10).plusSeconds(60);
        return workload.runIn(sandbox.withTimeout(patience), JmhTimer.class, shots, Timing.class);
    }

    /** Takes the workload's file, and a number of single shots, or 0 for a warmed-up loop. */
    public static void main(String[] args) throws RunnerException {
        int shots = Integer.parseInt(args[1]);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(RaceBenchmark.class.getName())
                .param("workloadFile", args[0])
                .forks(1)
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
                    .warmupIterations(3)
                    .warmupTime(TimeValue.milliseconds(400))
                    .measurementIterations(6)
                    .measurementTime(TimeValue.milliseconds(170));
        }
        RunResult run = new Runner(options.build()).runSingle();
        double[] samples = run.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                .toArray();
        Result<?> bytes = run.getSecondaryResults().get("gc.alloc.rate.norm");
        Workload.reply(Timing.of(
                shots > 0 ? "jmh-single-shot" : "jmh",
                samples,
                bytes == null ? null : Math.round(bytes.getStatistics().getMin())));
    }
}
