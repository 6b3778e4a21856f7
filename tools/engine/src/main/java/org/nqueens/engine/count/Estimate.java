package org.nqueens.engine.count;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.output.Report;

/**
 * The mean of some probes' guesses, and how far it can be trusted. The sums are kept as natural logarithms.
 *
 * @param solved the probes whose guess was not 0
 */
public record Estimate(long probes, long solved, double logSum, double logSumOfSquares) {

    public static final Estimate NONE = new Estimate(0, 0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /** With fewer effective probes, the rare large guesses have yet to be seen, and an interval would be too narrow. */
    private static final int FEWEST_EFFECTIVE = 30;

    public Estimate plus(double logGuess) {
        if (logGuess == Double.NEGATIVE_INFINITY) {
            return new Estimate(probes + 1, solved, logSum, logSumOfSquares);
        } else if (!Double.isFinite(logGuess)) {
            throw new Unfinished("a probe returned " + logGuess + ", which is not the logarithm of a guess");
        }
        return new Estimate(probes + 1, solved + 1, add(logSum, logGuess), add(logSumOfSquares, 2 * logGuess));
    }

    private static double add(double log, double otherLog) {
        return Math.max(log, otherLog) + Math.log1p(Math.exp(-Math.abs(log - otherLog)));
    }

    /** Returns the logarithm of the mean, base 10, unless no probe found a solution. */
    public Optional<Double> log10() {
        return solved == 0 ? Optional.empty() : Optional.of((logSum - Math.log((double) probes)) / Math.log(10));
    }

    /**
     * Returns the lower (-1) or the upper (1) end of the 95% interval, likewise. Even if all guesses agree, another may
     * have a chance of 3 in the number of probes, so the margin is never less than that.
     */
    Optional<Double> end(int side) {
        double effective = Math.exp(2 * logSum - logSumOfSquares); // as many equal guesses would weigh as much
        double relativeVariance = (probes / effective - 1) / (probes - 1);
        double margin = Math.max(3.0 / probes, 1.96 * Math.sqrt(Math.max(0, relativeVariance)));
        return log10().filter(mean -> effective >= FEWEST_EFFECTIVE).map(mean -> mean + side * margin / Math.log(10));
    }

    /** Says what the reader must know about an estimate that has no interval. */
    public Optional<String> warning() {
        if (solved == 0) {
            return Optional.of(
                    "No solution was found in " + Text.plural(probes, "probe")
                            + ". That proves nothing. Allow more --time or --probes, or ask 'nqueens find' whether there is one.");
        }
        return end(1).isPresent()
                ? Optional.empty()
                : Optional.of(
                        "The effective sample size is too small to give an interval, so the estimate may be far off. Allow more --time or --probes.");
    }

    /** Writes a sentence in place of a table, and logarithms in the other formats. */
    public String render(Report.Format format) {
        return format == Report.Format.TABLE
                ? describe() + "\n"
                : new Report<Estimate>()
                        .column("log10", Estimate::log10)
                        .column("low_log10", estimate -> estimate.end(-1))
                        .column("high_log10", estimate -> estimate.end(1))
                        .column("probes", Estimate::probes)
                        .column("solved", Estimate::solved)
                        .addAll(List.of(this))
                        .render(format);
    }

    private String describe() {
        String interval = end(1).isEmpty()
                ? "no interval"
                : "95% interval " + power(end(-1), RoundingMode.FLOOR) + " to " + power(end(1), RoundingMode.CEILING);
        return (solved == 0 ? "no estimate" : "about " + power(log10(), RoundingMode.HALF_UP) + " (" + interval + ")")
                + Text.format("; %,d of %s solved", solved, Text.plural(probes, "probe"));
    }

    private static String power(Optional<Double> log10, RoundingMode rounding) {
        int exponent = (int) Math.floor(log10.orElseThrow());
        BigDecimal digits = new BigDecimal(Math.pow(10, log10.orElseThrow() - exponent), new MathContext(4, rounding));
        return Text.format("%.3e", digits.scaleByPowerOfTen(exponent));
    }
}
