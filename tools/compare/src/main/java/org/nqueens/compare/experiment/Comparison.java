package org.nqueens.compare.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.AlternativeHypothesis;
import org.apache.commons.math3.stat.inference.BinomialTest;
import org.jspecify.annotations.Nullable;

/** Two contestants on the runs that both made with the same puzzle, seed and timeout. */
final class Comparison {

    /** How often a report may call any two equal contestants different. */
    static final double LEVEL = 0.05;

    /** With fewer repeats, equal steps could be chance. */
    static final int FEWEST_REPEATS = 3;

    /** Whom a measure favours. It is unclear if the runs differ by more than chance, but the table's figures do not all agree. */
    enum Lead {
        FIRST,
        SECOND,
        UNCLEAR,
        NONE,
        NOT_COMPARED
    }

    /** The p allows for all the tests of an experiment, by Bonferroni's rule. It is null if the result is exact. */
    record Result(Lead lead, @Nullable Double p) {}

    private record Pair(Row first, Row second) {
        boolean isOnOneMachine() {
            return first.conditions().machine().isKnownToBe(second.conditions().machine());
        }

        boolean repeats(Pair other) {
            return first.result().repeats(other.first.result())
                    && second.result().repeats(other.second.result());
        }
    }

    final String first;
    final String second;
    final Summary firstPaired;
    final Summary secondPaired;
    private final Observations observed;
    private final List<List<Pair>> byPuzzle = new ArrayList<>();

    Comparison(Observations observed, String first, String second) {
        this.observed = observed;
        this.first = first;
        this.second = second;
        observed.groupsOf(first).forEach((puzzle, group) -> {
            List<Pair> pairs = group.rows().stream()
                    .flatMap(row -> observed
                            .row(second, puzzle, row.seed())
                            .filter(row::isPartnerOf)
                            .map(partner -> new Pair(row, partner))
                            .stream())
                    .toList();
            // Each seed of a generator is a puzzle of its own.
            byPuzzle.addAll(
                    puzzle.isGenerated() || pairs.isEmpty()
                            ? pairs.stream().map(List::of).toList()
                            : List.of(pairs));
        });
        firstPaired = new Summary(pairs().map(pair -> pair.first.result()).toList(), observed.unit(first));
        secondPaired = new Summary(pairs().map(pair -> pair.second.result()).toList(), observed.unit(second));
    }

    private Stream<Pair> pairs() {
        return byPuzzle.stream().flatMap(List::stream);
    }

    Result on(Measure measure) {
        StepUnit unit = firstPaired.unit;
        if (byPuzzle.isEmpty()
                || (measure == Measure.WORK && (unit == StepUnit.NONE || unit != secondPaired.unit))
                || (measure == Measure.CHECKS && !(firstPaired.hasChecks && secondPaired.hasChecks))
                || (measure == Measure.TIME && !pairs().allMatch(Pair::isOnOneMachine))) {
            return new Result(Lead.NOT_COMPARED, null);
        }
        Predicate<List<Pair>> isOneObservation =
                pairs -> measure != Measure.TIME && pairs.stream().allMatch(pairs.get(0)::repeats);
        List<Pair> sample = byPuzzle.stream()
                .flatMap(pairs -> pairs.stream().limit(isOneObservation.test(pairs) ? 1 : pairs.size()))
                .toList();
        int wins = (int) sample.stream()
                .filter(pair -> measure.favours(pair.first.result(), pair.second.result(), unit))
                .count();
        int losses = (int) sample.stream()
                .filter(pair -> measure.favours(pair.second.result(), pair.first.result(), unit))
                .count();
        boolean isExact =
                byPuzzle.stream().allMatch(pairs -> pairs.size() >= FEWEST_REPEATS && isOneObservation.test(pairs));
        if (isExact) {
            return new Result(
                    wins + losses == 0 ? Lead.NONE : wins > 0 && losses > 0 ? Lead.UNCLEAR : lead(measure, wins > 0),
                    null);
        }
        double p = Math.min(1, signTest(wins, losses) * tests(observed));
        return new Result(p < LEVEL ? lead(measure, wins > losses) : Lead.NONE, p);
    }

    private Lead lead(Measure measure, boolean toFirst) {
        Summary winner = toFirst ? firstPaired : secondPaired;
        Summary loser = toFirst ? secondPaired : firstPaired;
        if (measure.favours(winner, loser)
                && measure.favours(
                        observed.overall(toFirst ? first : second), observed.overall(toFirst ? second : first))) {
            return toFirst ? Lead.FIRST : Lead.SECOND;
        }
        return measure.isLevel(winner, loser) ? Lead.NONE : Lead.UNCLEAR;
    }

    /** The exact two-sided sign test, which for answers is McNemar's. */
    static double signTest(int wins, int losses) {
        return 2
                * new BinomialTest()
                        .binomialTest(wins + losses, Math.min(wins, losses), 0.5, AlternativeHypothesis.LESS_THAN);
    }

    /** Counts each measure for every two contestants, since the rows themselves choose which of them are reported. */
    static int tests(Observations observed) {
        return Measure.of(observed).size() * observed.contestants.size() * (observed.contestants.size() - 1) / 2;
    }
}
