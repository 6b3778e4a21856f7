package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Status;
import org.nqueens.formats.Text;

/** The things on which contestants are compared. Each is judged by itself. */
enum Measure {
    ANSWERS(1, "answers more ("),
    WORK(1, "takes fewer steps (median "),
    /** The other side of work: fewer placements are often paid for with more consistency checks. */
    CHECKS(1, "makes fewer checks (median "),
    /** The JIT compiler alone can make equal code differ by a fifth. */
    TIME(1.2, "takes less time (median ");

    /** How a lead on this measure is told, up to its figures. */
    final String gain;

    private final double leastRatio;

    Measure(double leastRatio, String gain) {
        this.gain = gain;
        this.leastRatio = leastRatio;
    }

    /** Returns the table's figures for this measure, the tested one first. Lower is better, so a share of answers is negated. */
    List<Summary.Estimate> figures(Summary summary) {
        Stream<Optional<Summary.Estimate>> figures = switch (this) {
            case ANSWERS -> Stream.of(summary.answered().map(share -> new Summary.Estimate(-share, false)));
            case WORK -> Stream.of(summary.steps(50), summary.steps(90), summary.meanSteps(true));
            case CHECKS -> Stream.of(summary.checks(50));
            case TIME -> Stream.of(summary.seconds.percentile(50), summary.seconds.percentile(90));
        };
        return figures.flatMap(Optional::stream).toList();
    }

    /** Tells whether the tested figure is better, and no other is worse. A lower bound is never the better one. */
    boolean favours(Summary one, Summary other) {
        List<Summary.Estimate> ours = figures(one);
        List<Summary.Estimate> theirs = figures(other);
        return !ours.isEmpty()
                && !theirs.isEmpty()
                && !ours.get(0).isLowerBound()
                && ours.get(0).value() * leastRatio < theirs.get(0).value()
                && IntStream.range(0, Math.min(ours.size(), theirs.size()))
                        .allMatch(i -> ours.get(i).value() <= theirs.get(i).value());
    }

    boolean isWorse(Summary one, Summary other) {
        return !figures(one).isEmpty()
                && !figures(other).isEmpty()
                && figures(one).get(0).value() > figures(other).get(0).value();
    }

    /** Tells whether the tested figure is worse by more than a fifth. */
    boolean isFarWorse(Summary one, Summary other) {
        if (!isWorse(one, other) || figures(other).get(0).isLowerBound()) {
            return false;
        }
        double ours = Math.abs(figures(one).get(0).value());
        double theirs = Math.abs(figures(other).get(0).value());
        return Math.max(ours, theirs) > TIME.leastRatio * Math.min(ours, theirs);
    }

    /** Tells whether two times are too close to differ, whatever the pairs say. */
    boolean isLevel(Summary one, Summary other) {
        double ratio = this == TIME
                ? figures(one).get(0).value() / figures(other).get(0).value()
                : 0;
        return ratio <= leastRatio && ratio >= 1 / leastRatio;
    }

    /** Tells whether one run did better than its partner. What a run that timed out would have cost is not known. */
    boolean favours(RunResult one, RunResult other, StepUnit unit) {
        if (this == ANSWERS) {
            return one.outcome().isAnswer() && !other.outcome().isAnswer();
        }
        return one.hasCost()
                && other.hasCost()
                && one.outcome() != Status.TIMED_OUT
                && cost(one, unit) * leastRatio < cost(other, unit);
    }

    private double cost(RunResult run, StepUnit unit) {
        return this == WORK ? unit.in(run) : this == CHECKS ? run.checks() : requireNonNull(run.seconds());
    }

    /** Lists the measures of an experiment. Checks are one only if two contestants report them. */
    static List<Measure> of(Observations observed) {
        long withChecks = observed.contestants.stream()
                .filter(name -> observed.overall(name).hasChecks)
                .count();
        return Stream.of(values())
                .filter(measure -> measure != CHECKS || withChecks >= 2)
                .toList();
    }

    /** Writes the tested figure as the table does. */
    String figure(Summary summary) {
        Summary.Estimate figure = figures(summary).get(0);
        return (figure.isLowerBound() ? "> " : "")
                + switch (this) {
                    case ANSWERS -> Figures.percent(-figure.value());
                    case WORK, CHECKS -> Text.format("%,.0f", figure.value());
                    case TIME -> Figures.time(figure.value());
                };
    }
}
