package org.nqueens.compare.race;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.WorkCount;
import org.nqueens.formats.Text;

/** Says who won a race, by how much, and whether by less work or by cheaper steps. */
final class Headline {

    /** Smaller differences in work, or in the cost of a step, are not worth a mention. */
    private static final double NOTABLE = 1.1;

    private Headline() {}

    /** Goes by the last puzzle on which anyone was timed: among plain boards, the largest. */
    static String of(Results results) {
        if (!results.isTimed) {
            return leastWork(results);
        }
        List<List<Measurement>> timed = results.puzzles().stream()
                .map(results::timed)
                .filter(field -> !field.isEmpty())
                .toList();
        if (timed.isEmpty()) {
            return "Nobody was timed.";
        }
        List<NamedPuzzle> contested = timed.stream()
                .filter(field -> field.size() > 1)
                .map(field -> field.get(0).puzzle())
                .toList();
        List<Measurement> last = timed.get(timed.size() - 1);
        return Stream.of(
                        contested.isEmpty() ? "" : contest(results, contested.get(contested.size() - 1)),
                        last.size() > 1
                                ? ""
                                : "On " + last.get(0).puzzle().label() + ", only " + withTimes(last) + " was timed.",
                        wins(results, contested))
                .filter(sentence -> !sentence.isEmpty())
                .collect(joining(" "));
    }

    /** Each count stands by itself, since fewer placements are often paid for with more checks. */
    private static String leastWork(Results results) {
        String last = "";
        for (NamedPuzzle puzzle : results.puzzles()) {
            String least = Stream.of(WorkCount.PLACEMENTS, WorkCount.CHECKS, WorkCount.MOVES)
                    .flatMap(kind -> fewest(results.on(puzzle), kind).stream())
                    .collect(joining("; "));
            last = least.isEmpty() ? last : "On " + puzzle.label() + ", " + least + ". ";
        }
        return last + "Nothing was timed.";
    }

    /** A local search places queens only to set up its board, so its moves alone are compared. */
    private static Optional<String> fewest(List<Measurement> field, WorkCount kind) {
        TreeMap<Long, List<String>> byCount = field.stream()
                .filter(each -> !each.run().isRecorded())
                .filter(each -> each.count(kind) != null && (each.moves() == null || kind == WorkCount.MOVES))
                .collect(groupingBy(
                        each -> requireNonNull(each.count(kind)),
                        TreeMap::new,
                        mapping(Measurement::contestant, toList())));
        if (byCount.size() < 2) {
            return Optional.empty();
        }
        List<String> names = byCount.firstEntry().getValue();
        return Optional.of(Text.format(
                "%s %s the fewest %s (%,d)",
                String.join(" and ", names),
                names.size() == 1 ? "reports" : "report",
                Figures.words(kind),
                byCount.firstKey()));
    }

    private static String contest(Results results, NamedPuzzle puzzle) {
        List<Measurement> leaders = results.leaders(puzzle);
        Measurement winner = leaders.get(0);
        String where = "On " + puzzle.label() + ", ";
        if (results.isTie(winner)) {
            return where + withTimes(leaders) + " cannot be told apart by these measurements.";
        } else if (leaders.size() > 1) {
            return where + withTimes(leaders)
                    + " cannot be ranked, as a time that is lost in a start-up is only a bound.";
        }
        Measurement second = results.timed(puzzle).get(winner.timing() == null ? 0 : 1);
        String times = winner.upperBound()
                .map(limit -> "at least " + Figures.digits(seconds(second) / limit))
                .orElseGet(() -> (timing(winner).isNoisy() || timing(second).isNoisy() ? "roughly " : "")
                        + Figures.digits(seconds(second) / seconds(winner)));
        return Text.format(
                "%s%s is the fastest: %s times as fast as %s%s.",
                where,
                winner.contestant(),
                times,
                second.contestant(),
                winner.timing() == null ? "" : reason(winner, second));
    }

    private static String withTimes(List<Measurement> measurements) {
        return measurements.stream()
                .map(each -> each.contestant() + " (" + Tables.time(each).orElseThrow() + ")")
                .collect(joining(" and "));
    }

    private static String reason(Measurement winner, Measurement second) {
        Long ours = winner.steps();
        Long theirs = second.steps();
        if (ours == null || theirs == null) {
            return ". Their work cannot be compared, as " + (ours == null ? winner : second).contestant()
                    + " reports no steps";
        }
        if (!ours.equals(theirs) && (winner.run().isRecorded() || second.run().isRecorded())) {
            return ". Their work cannot be compared, as a program's placements are seen only at its recursive calls";
        }
        double fewer = (double) theirs / ours;
        double cheaper = seconds(second) / seconds(winner) / fewer;
        String by = fewer < NOTABLE ? "cheaper steps" : cheaper < NOTABLE ? "less work" : "less work and cheaper steps";
        return Text.format(
                ", by %s (%,d steps of %s, against %,d of %s)",
                by, ours, Figures.time(seconds(winner) / ours), theirs, Figures.time(seconds(second) / theirs));
    }

    private static String wins(Results results, List<NamedPuzzle> contested) {
        Map<String, Long> wins = contested.stream()
                .map(puzzle -> results.leaders(puzzle).get(0))
                .filter(results::isFastest)
                .collect(groupingBy(Measurement::contestant, LinkedHashMap::new, counting()));
        long open = contested.size() - wins.values().stream().reduce(0L, Long::sum);
        String end = open == 0 ? "." : ", and " + open + " had no clear winner.";
        return contested.size() < 2 || wins.isEmpty()
                ? ""
                : wins.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(each -> each.getKey() + " won " + each.getValue())
                        .collect(joining(", ", "Of " + contested.size() + " contested puzzles, ", end));
    }

    private static Timing timing(Measurement measurement) {
        return requireNonNull(measurement.timing());
    }

    private static double seconds(Measurement measurement) {
        return timing(measurement).seconds();
    }
}
