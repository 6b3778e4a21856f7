package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Status;
import org.nqueens.formats.Text;

/** The statistics of some runs of one contestant. A run that timed out is in all of them, with what it had used by then. */
final class Summary {

    private static final double Z_95 = 1.96;

    /** A statistic. It is a lower bound if it would have been larger had the runs that timed out gone on. */
    record Estimate(double value, boolean isLowerBound) {}

    /** A proportion of the runs, with its 95% confidence interval. */
    record Rate(double value, double low, double high) {}

    /** One kind of cost, of the runs that have one. */
    final class Cost {
        private final ToDoubleFunction<RunResult> measure;
        private final double[] sorted;
        private double leastOfATimeout = Double.POSITIVE_INFINITY;

        private Cost(ToDoubleFunction<RunResult> measure) {
            this.measure = measure;
            sorted = new double[withCost.size()];
            for (int i = 0; i < sorted.length; i++) {
                sorted[i] = measure.applyAsDouble(withCost.get(i));
                if (withCost.get(i).outcome() == Status.TIMED_OUT) {
                    leastOfATimeout = Math.min(leastOfATimeout, sorted[i]);
                }
            }
            Arrays.sort(sorted);
        }

        /** Goes by the nearest rank, so the value is that of a real run. */
        Optional<Estimate> percentile(int percent) {
            if (sorted.length == 0) {
                return Optional.empty();
            }
            double value = sorted[(sorted.length * percent + 99) / 100 - 1];
            return Optional.of(new Estimate(value, leastOfATimeout <= value));
        }

        /** Returns the cost of each run that answered, in increasing order. */
        double[] ofAnswers() {
            return withCost.stream()
                    .filter(run -> run.outcome().isAnswer())
                    .mapToDouble(measure)
                    .sorted()
                    .toArray();
        }
    }

    final int runs;
    final StepUnit unit;
    final Cost seconds;

    /** False also if only some runs have them, as rows that an earlier release saved do not. One queen needs no check. */
    final boolean hasChecks;

    private final Cost steps;
    private final Cost checks;
    private final Map<Status, Integer> counts = new EnumMap<>(Status.class);
    private final List<RunResult> withCost = new ArrayList<>();

    Summary(List<RunResult> results, StepUnit unit) {
        this.unit = unit;
        for (RunResult run : results) {
            counts.put(run.outcome(), count(run.outcome()) + 1);
            if (run.hasCost()) {
                withCost.add(run);
            }
        }
        runs = results.size() - count(Status.FAILED_CHECK);
        steps = new Cost(unit::in);
        checks = new Cost(RunResult::checks);
        hasChecks = withCost.stream().anyMatch(run -> run.checks() > 0)
                && withCost.stream().allMatch(run -> run.checks() > 0 || unit.in(run) <= 1);
        seconds = new Cost(run -> requireNonNull(run.seconds()));
    }

    int count(Status outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    Set<Status> outcomes() {
        return counts.keySet();
    }

    /** Returns the proportion solved with Wilson's interval, which holds near 0 and 1 too; nothing if no run was started. */
    Optional<Rate> success() {
        double n = runs;
        if (withCost.isEmpty()) {
            return Optional.empty();
        }
        double proportion = count(Status.SOLVED) / n;
        double weight = Z_95 * Z_95 / n;
        double centre = (proportion + weight / 2) / (1 + weight);
        double half = Z_95 * Math.sqrt(proportion * (1 - proportion) / n + weight / (4 * n)) / (1 + weight);
        return Optional.of(
                new Rate(proportion, proportion == 0 ? 0 : centre - half, proportion == 1 ? 1 : centre + half));
    }

    /** Returns the share of runs that gave a solution, or showed that there is none. */
    Optional<Double> answered() {
        return success().map(any -> (count(Status.SOLVED) + count(Status.NO_SOLUTION)) / (double) runs);
    }

    /** Returns the mean steps of the runs that found a solution, or of those that did not. */
    Optional<Estimate> meanSteps(boolean solved) {
        double sum = 0;
        int chosen = 0;
        for (RunResult run : withCost) {
            if ((run.outcome() == Status.SOLVED) == solved) {
                sum += unit.in(run);
                chosen++;
            }
        }
        return chosen == 0 || unit == StepUnit.NONE
                ? Optional.empty()
                : Optional.of(new Estimate(sum / chosen, !solved && count(Status.TIMED_OUT) > 0));
    }

    Optional<Estimate> steps(int percent) {
        return unit == StepUnit.NONE ? Optional.empty() : steps.percentile(percent);
    }

    Optional<Estimate> checks(int percent) {
        return hasChecks ? checks.percentile(percent) : Optional.empty();
    }

    double[] stepsOfAnswers() {
        return unit == StepUnit.NONE ? new double[0] : steps.ofAnswers();
    }

    /** Says how the runs that found no solution ended, as in {@code 12 gave up, 3 timed out}. */
    String otherOutcomes() {
        return outcomes().stream()
                .filter(outcome -> outcome != Status.SOLVED)
                .map(outcome -> outcome == Status.FAILED_CHECK
                        ? "failed its check"
                        : Text.format("%,d %s", count(outcome), Figures.words(outcome)))
                .collect(joining(", "));
    }
}
