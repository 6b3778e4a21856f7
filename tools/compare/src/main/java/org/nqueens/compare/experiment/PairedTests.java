package org.nqueens.compare.experiment;

import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.inference.AlternativeHypothesis;
import org.apache.commons.math3.stat.inference.BinomialTest;
import org.apache.commons.math3.stat.inference.TTest;
import org.jspecify.annotations.Nullable;

/**
 * Sets one contestant against a rival, on the runs that both made with the same puzzle and seed. Every p and interval
 * allows for the number of tests, by Bonferroni's rule.
 *
 * @param success its share of solved runs less the rival's
 * @param answered how many of the pairs both answered
 * @param steps its steps in those, as a multiple of the rival's; null if there are none, or they count different things
 */
record PairedTests(
        String rival,
        int pairs,
        Effect success,
        long answered,
        @Nullable Effect steps) {

    /** How often a report may call equal contestants different. */
    static final double LEVEL = 0.05;

    /** With fewer pairs, even one contestant's winning them all could be chance. */
    static final int FEWEST_PAIRS = 6;

    /** A difference with its interval, and the chance of one as large between equals. */
    record Effect(double value, double low, double high, double p) {}

    static PairedTests of(Observations observed, String contestant, String rival, int tests) {
        StepUnit unit = observed.unit(contestant);
        int pairs = 0;
        int onlyOurs = 0;
        int onlyTheirs = 0;
        SummaryStatistics logRatios = new SummaryStatistics();
        for (Group group : observed.groupsOf(contestant).values()) {
            for (Row row : group.rows()) {
                RunResult ours = row.result();
                RunResult theirs =
                        observed.result(rival, group.puzzle(), row.seed()).orElse(null);
                if (theirs == null
                        || !ours.outcome().wasRun()
                        || !theirs.outcome().wasRun()) {
                    continue;
                }
                pairs++;
                onlyOurs += ours.isSolved() && !theirs.isSolved() ? 1 : 0;
                onlyTheirs += theirs.isSolved() && !ours.isSolved() ? 1 : 0;
                if (ours.outcome().isAnswer() && theirs.outcome().isAnswer()) {
                    logRatios.addValue(Math.log((double) Math.max(1, unit.in(ours)) / Math.max(1, unit.in(theirs))));
                }
            }
        }
        boolean comparable = unit != StepUnit.NONE && unit == observed.unit(rival) && logRatios.getN() > 0;
        return new PairedTests(
                rival,
                pairs,
                success(onlyOurs, onlyTheirs, pairs, tests),
                logRatios.getN(),
                comparable ? steps(logRatios, tests) : null);
    }

    /** McNemar's exact test, with the interval of Agresti and Min, who add half a pair of each of the four kinds. */
    static Effect success(int onlyOurs, int onlyTheirs, int pairs, int tests) {
        int unlike = onlyOurs + onlyTheirs;
        double p = 2
                * new BinomialTest()
                        .binomialTest(unlike, Math.min(onlyOurs, onlyTheirs), 0.5, AlternativeHypothesis.LESS_THAN);
        double lead = onlyOurs - onlyTheirs;
        double n = pairs + 2.0;
        double half = new NormalDistribution().inverseCumulativeProbability(1 - LEVEL / tests / 2)
                * Math.sqrt(unlike + 1 - lead * lead / n)
                / n;
        return new Effect(
                lead / Math.max(1, pairs),
                Math.max(-1, lead / n - half),
                Math.min(1, lead / n + half),
                Math.min(1, p * tests));
    }

    /** The paired t-test on logarithms, so that a few long runs do not decide it. The effect is a geometric mean. */
    static Effect steps(SummaryStatistics logRatios, int tests) {
        long n = logRatios.getN();
        double mean = logRatios.getMean();
        if (n < FEWEST_PAIRS) {
            return new Effect(Math.exp(mean), 0, Double.POSITIVE_INFINITY, 1);
        }
        double p = mean == 0 ? 1 : new TTest().tTest(0, logRatios);
        double half = new TDistribution(n - 1.0).inverseCumulativeProbability(1 - LEVEL / tests / 2)
                * logRatios.getStandardDeviation()
                / Math.sqrt((double) n);
        return new Effect(Math.exp(mean), Math.exp(mean - half), Math.exp(mean + half), Math.min(1, p * tests));
    }

    double stepRatio() {
        return steps == null ? 1 : steps.value;
    }

    /** Tells whether it solved more than the rival, or as many in fewer steps. */
    boolean isAhead() {
        return success.value > 0 || (success.value == 0 && stepRatio() < 1);
    }

    /** Tells whether it is ahead, and one of the tests finds it better by more than chance. */
    boolean isClearlyAhead() {
        return isAhead() && (success.p < LEVEL || (steps != null && steps.value < 1 && steps.p < LEVEL));
    }
}
