package org.nqueens.compare.race;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.formats.Text;

/** Says who won a race, by how much, and whether by less work or by cheaper steps. */
final class Headline {

    /** Smaller differences in work, or in the cost of a step, are not worth a mention. */
    private static final double NOTABLE = 1.1;

    private Headline() {}

    /** Goes by the last puzzle on which anyone was timed: among plain boards, the largest. */
    static String of(Results results) {
        List<NamedPuzzle> timed = results.puzzles().stream()
                .filter(puzzle -> !results.ranking(puzzle).isEmpty())
                .toList();
        if (timed.isEmpty()) {
            return "Nobody was timed.";
        }
        List<List<Measurement>> contests = timed.stream()
                .map(results::ranking)
                .filter(ranking -> ranking.size() > 1)
                .toList();
        List<Measurement> last = results.ranking(timed.get(timed.size() - 1));
        String alone = last.size() > 1
                ? ""
                : Text.format(
                        "On %s, only %s was timed: %s.",
                        last.get(0).puzzle().label(), last.get(0).contestant(), Figures.time(seconds(last.get(0))));
        if (contests.isEmpty()) {
            return alone;
        }
        return Stream.of(contest(results, contests.get(contests.size() - 1)), alone, wins(results, contests))
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
    }

    private static String contest(Results results, List<Measurement> ranking) {
        Measurement winner = ranking.get(0);
        Measurement second = ranking.get(1);
        String where = "On " + winner.puzzle().label() + ", ";
        if (results.isTie(winner)) {
            return where
                    + ranking.stream()
                            .filter(results::isTie)
                            .map(each -> each.contestant() + " (" + Figures.time(seconds(each)) + ")")
                            .collect(joining(" and "))
                    + " cannot be told apart by these measurements.";
        } else if (timing(second).isUpperBound()) {
            return where + winner.contestant() + " has the lowest time, but " + second.contestant()
                    + " is too quick to tell from its start-up, so they cannot be ranked.";
        }
        return Text.format(
                "%s%s is the fastest: %s%s times as fast as %s%s.",
                where,
                winner.contestant(),
                timing(winner).isUpperBound()
                        ? "at least "
                        : timing(winner).isNoisy() || timing(second).isNoisy() ? "roughly " : "",
                Figures.digits(seconds(second) / seconds(winner)),
                second.contestant(),
                reason(winner, second));
    }

    private static String reason(Measurement winner, Measurement second) {
        Long ours = winner.steps();
        Long theirs = second.steps();
        if (ours == null || theirs == null) {
            return ". Their work cannot be compared, as " + (ours == null ? winner : second).contestant()
                    + " reports no steps";
        }
        double fewer = (double) theirs / ours;
        double cheaper = seconds(second) / seconds(winner) / fewer;
        String by = fewer < NOTABLE ? "cheaper steps" : cheaper < NOTABLE ? "less work" : "less work and cheaper steps";
        return Text.format(
                ", by %s (%,d steps of %s, against %,d of %s)",
                by, ours, Figures.time(seconds(winner) / ours), theirs, Figures.time(seconds(second) / theirs));
    }

    private static String wins(Results results, List<List<Measurement>> contests) {
        Map<String, Long> wins = contests.stream()
                .map(ranking -> ranking.get(0))
                .filter(first -> !results.isTie(first))
                .collect(groupingBy(Measurement::contestant, LinkedHashMap::new, counting()));
        long ties = contests.stream()
                .filter(ranking -> results.isTie(ranking.get(0)))
                .count();
        String end = ties == 0 ? "." : ", and " + ties + " ended in a tie.";
        return contests.size() < 2 || wins.isEmpty()
                ? ""
                : wins.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(each -> each.getKey() + " won " + each.getValue())
                        .collect(joining(", ", "Of " + contests.size() + " contested puzzles, ", end));
    }

    private static Timing timing(Measurement measurement) {
        return requireNonNull(measurement.timing());
    }

    private static double seconds(Measurement measurement) {
        return timing(measurement).seconds();
    }
}
