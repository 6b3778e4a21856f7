package org.nqueens.conformance;

import java.util.Locale;
import org.nqueens.api.Estimator;
import org.nqueens.api.Puzzle;

/** Rule 8: an estimator is right on average. */
final class EstimateChecks {

    private static final int FEWEST_PROBES = 1 << 5;
    private static final int MOST_PROBES = 1 << 16;

    /** A mean that is this near the truth passes. A small bias may pass on one puzzle by luck, but not on them all. */
    private static final double NEAR = 0.05;

    private static final int STANDARD_ERRORS = 5;

    private EstimateChecks() {}

    static void unbiased(Subject subject, Puzzle puzzle) {
        if (subject.algorithm() instanceof Estimator estimator) {
            requireMean(subject, estimator, puzzle, Oracle.solutions(puzzle).size());
        }
    }

    static void published(Subject subject) {
        if (subject.algorithm() instanceof Estimator estimator) {
            AnswerChecks.forEachPlainBoard(
                    subject,
                    (same, puzzle) ->
                            requireMean(subject, estimator, puzzle, AnswerChecks.PUBLISHED_COUNTS.get(puzzle.size())));
        }
    }

    /** Doubles the probes until their mean is near the truth. If it never is, their spread must explain that. */
    private static void requireMean(Subject subject, Estimator estimator, Puzzle puzzle, int solutions) {
        Stopwatch stopwatch = new Stopwatch();
        int solved = 0;
        double sum = 0;
        double sumOfSquares = 0;
        for (int probes = 1; probes <= MOST_PROBES; probes++) {
            int seed = probes;
            double log = subject.answer(puzzle, run -> run.seed(seed).probe(estimator));
            double guess = Math.exp(log);
            if (!Double.isFinite(guess * guess) || (solutions == 0 && guess > 0)) {
                throw violation(subject, puzzle, "a probe returned the logarithm " + log, solutions);
            }
            if (stopwatch.hasPassed(Subject.PATIENCE) && puzzle.size() > Reach.ALWAYS) {
                throw new Subject.OutOfReach();
            }
            solved += guess > 0 ? 1 : 0;
            sum += guess;
            sumOfSquares += guess * guess;
            boolean doubled = probes >= FEWEST_PROBES && Integer.bitCount(probes) == 1;
            if (doubled && Math.abs(sum / probes - solutions) <= NEAR * solutions) {
                return;
            }
        }
        if (solved < FEWEST_PROBES && puzzle.size() > Reach.ALWAYS) {
            throw new Subject.OutOfReach(); // so few guesses say nothing of their mean
        }
        double mean = sum / MOST_PROBES;
        double variance = Math.max(0, sumOfSquares / MOST_PROBES - mean * mean);
        if (Math.abs(mean - solutions) > STANDARD_ERRORS * Math.sqrt(variance / MOST_PROBES)) {
            String claim = String.format(Locale.ROOT, "the mean of %,d guesses is %.4g", MOST_PROBES, mean);
            throw violation(subject, puzzle, claim, solutions);
        }
    }

    private static Violation violation(Subject subject, Puzzle puzzle, String claim, int solutions) {
        return subject.violation(
                puzzle, claim + ", but the number of solutions is " + solutions + AnswerChecks.draw(puzzle));
    }
}
