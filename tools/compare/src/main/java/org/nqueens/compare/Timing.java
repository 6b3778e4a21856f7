package org.nqueens.compare;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/**
 * How long one run takes, in seconds.
 *
 * @param error half the width of the 95% confidence interval of the mean
 * @param startup of a process, which has been taken off its time
 * @param bytes allocated by one run
 */
record Timing(
        String method,
        double seconds,
        double error,
        @Nullable Double startup,
        @Nullable Long bytes) {

    /** One process of each cannot show a difference smaller than this, however steady its samples are. */
    private static final double RESOLUTION = 0.03;

    static Timing of(String method, double[] samples, @Nullable Long bytes) {
        DescriptiveStatistics statistics = new DescriptiveStatistics(samples);
        double t = new TDistribution(samples.length - 1).inverseCumulativeProbability(0.975);
        return new Timing(
                method,
                statistics.getMean(),
                t * statistics.getStandardDeviation() / Math.sqrt(samples.length),
                null,
                bytes);
    }

    /** Takes off the start-up. A time that is lost in the noise of it is given as that noise, an upper bound. */
    Timing less(Timing start) {
        double both = Math.hypot(error, start.error);
        return new Timing(method, Math.max(seconds - start.seconds, both), both, start.seconds, bytes);
    }

    boolean tiesWith(Timing other) {
        return Math.abs(seconds - other.seconds)
                <= Math.max(error + other.error, RESOLUTION * Math.min(seconds, other.seconds));
    }

    boolean isNoisy() {
        return error > 0.2 * seconds;
    }
}
