package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.nqueens.compare.charts.Figures;
import org.nqueens.formats.Text;

/** Says who is best, by how much, and whether that could be chance; and which setting of each sweep is. */
final class RankingText {

    /** The leader is set against so many rivals, the closest first. */
    private static final int MOST_RIVALS_SHOWN = 3;

    final List<String> sentences = new ArrayList<>();

    /** The leader and its rivals, and then those that were not ranked. */
    final Set<String> bestFirst = new LinkedHashSet<>();

    private final Map<String, String> marks = new HashMap<>();

    RankingText(Observations observed) {
        Ranking.of(observed, observed.contestants).ifPresent(this::addOverall);
        bestFirst.addAll(observed.contestants);
        // A complete solver is often there only to show what can be solved, and must not hide how the others compare.
        for (StepUnit unit : List.of(StepUnit.MOVES, StepUnit.PLACEMENTS)) {
            List<String> alike = observed.contestants.stream()
                    .filter(name -> observed.unit(name) == unit)
                    .toList();
            if (alike.size() < observed.contestants.size()) {
                Ranking.of(observed, alike)
                        .filter(ranking -> mark(ranking.leader()).isEmpty())
                        .ifPresent(ranking -> add("Among those that count " + Text.id(unit) + ", ", ranking, 1));
            }
        }
        observed.contestants.stream()
                .collect(groupingBy(name -> Observations.spec(name).name(), LinkedHashMap::new, toList()))
                .forEach((algorithm, settings) -> {
                    if (settings.stream()
                                    .filter(name -> !name.equals(algorithm))
                                    .count()
                            > 1) {
                        Ranking.of(observed, settings).ifPresent(ranking -> addSweep(algorithm, ranking));
                    }
                });
        sentences.replaceAll(Text::printable);
    }

    /** Says what a contestant is the best of, if anything. */
    String mark(String contestant) {
        return marks.getOrDefault(contestant, "");
    }

    private void addOverall(Ranking ranking) {
        add("Over all runs, ", ranking, MOST_RIVALS_SHOWN);
        if (ranking.isAheadOfAll()) {
            marks.put(ranking.leader(), "overall");
        }
        bestFirst.add(ranking.leader());
        ranking.rivals().forEach(rival -> bestFirst.add(rival.rival()));
    }

    private void add(String scope, Ranking ranking, int mostRivals) {
        String standing = ranking.close() == 0
                ? " is best, by more than chance."
                : " is ahead, but its lead over " + Text.plural(ranking.close(), "rival") + " could be chance.";
        sentences.add(
                scope + (ranking.isAheadOfAll() ? ranking.leader() + standing : "nobody is ahead of all the others."));
        ranking.rivals().stream().limit(mostRivals).forEach(rival -> sentences.add(against(ranking.leader(), rival)));
    }

    private void addSweep(String algorithm, Ranking ranking) {
        String best = ranking.leader();
        marks.putIfAbsent(best, "setting");
        sentences.add("The best setting of " + algorithm + " is "
                + (best.equals(algorithm) ? "its default" : best.substring(algorithm.length() + 1))
                + (ranking.close() == 0
                        ? "."
                        : ", but " + Text.plural(ranking.close(), "other") + " could be as good."));
    }

    private static String against(String leader, PairedTests tests) {
        String start = leader + " against " + tests.rival() + ": ";
        if (tests.pairs() == 0) {
            return start + "they never ran the same puzzle with the same seed.";
        }
        DoubleFunction<String> points = share -> Text.format("%+.1f", 100 * share);
        DoubleFunction<String> times = ratio -> ratio < 0.1 ? Text.format("%.2g", ratio) : Figures.digits(ratio);
        PairedTests.Effect steps = tests.steps();
        return start
                + Text.format(
                        "%s points solved in %s (%s); ",
                        points.apply(tests.success().value()),
                        Text.plural(tests.pairs(), "pair"),
                        uncertainty(tests.success(), points))
                + (steps == null
                        ? tests.answered() == 0
                                ? "no pair has two answers, whose steps could be compared."
                                : "their steps are not of one kind."
                        : Text.format(
                                "%s times the steps, as a geometric mean of the %,d that both answered (%s).",
                                times.apply(steps.value()),
                                tests.answered(),
                                tests.answered() < PairedTests.FEWEST_PAIRS
                                        ? "too few for a test"
                                        : uncertainty(steps, times)));
    }

    private static String uncertainty(PairedTests.Effect effect, DoubleFunction<String> format) {
        return format.apply(effect.low()) + " to " + format.apply(effect.high())
                + (effect.p() < 0.001
                        ? ", p < 0.001"
                        : Text.format(effect.p() < 0.1 ? ", p = %.3f" : ", p = %.2f", effect.p()));
    }
}
