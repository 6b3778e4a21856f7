package org.nqueens.compare.contestants;

import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/**
 * How long one run takes, in seconds.
 *
 * @param error half the width of the 95% confidence interval of the mean
 * @param startup of a process, which has been taken off its time
 * @param bytes allocated by one run
 * @param forks how many JMH forks it rests on; 0 for a whole process
 */
public record Timing(
        String method,
        double seconds,
        double error,
        @Nullable Double startup,
        @Nullable Long bytes,
        int forks) implements Time {

    /** No difference smaller than this is believed, however steady the samples are. */
    private static final double RESOLUTION = 1.03;

    /** Forks of the same code differ by up to this share of its time, which the samples within one cannot show. */
    private static final double BETWEEN_FORKS = 0.15;

    public static Timing of(String method, double[] samples, @Nullable Long bytes) {
        DescriptiveStatistics statistics = new DescriptiveStatistics(samples);
        double t = new TDistribution(samples.length - 1).inverseCumulativeProbability(0.975);
        double error = t * statistics.getStandardDeviation() / Math.sqrt(samples.length);
        return new Timing(method, statistics.getMean(), error, null, bytes, 0);
    }

    public static Timing ofOneFork(String method, double[] samples, @Nullable Long bytes) {
        Timing within = of(method, samples, bytes);
        return new Timing(
                method, within.seconds, Math.max(within.error, BETWEEN_FORKS * within.seconds), null, bytes, 1);
    }

    /** Takes each fork's mean as one sample, so that the error includes how forks differ. */
    public static Timing ofForks(List<Timing> forks) {
        Timing first = forks.get(0);
        Timing all =
                of(first.method, forks.stream().mapToDouble(Timing::seconds).toArray(), first.bytes);
        return new Timing(all.method, all.seconds, all.error, null, all.bytes, forks.size());
    }

    /** Takes off the start-up. Of a time that is lost in the noise of it, only the top of its interval is known. */
    public Time less(Timing start) {
        double rest = seconds - start.seconds;
        double both = Math.hypot(error, start.error);
        return rest > both
                ? new Timing(method, rest, both, start.seconds, bytes, forks)
                : new UpperBound(method, Math.max(rest, 0) + both, start.seconds);
    }

    /** Returns the error as a factor, up or down. On this log scale, an error of 100% does not reach down to zero. */
    public double spread() {
        return 1 + error / seconds;
    }

    public boolean tiesWith(Timing other) {
        double apart = Math.max(seconds / other.seconds, other.seconds / seconds);
        return apart <= Math.max(spread() * other.spread(), RESOLUTION);
    }

    public boolean isNoisy() {
        return error > 0.2 * seconds;
    }
}
