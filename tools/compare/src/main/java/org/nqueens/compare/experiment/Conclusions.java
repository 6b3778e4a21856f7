package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.nqueens.compare.contestants.Status;
import org.nqueens.compare.experiment.Comparison.Lead;
import org.nqueens.formats.Text;

/** Says in sentences what the comparisons show. */
record Conclusions(Observations observed) {

    /** With more contestants there are too many pairs to read, so each measure's leader is set against the others. */
    private static final int MOST_IN_PAIRS = 5;

    List<String> sentences() {
        List<String> compared = observed.contestants.stream()
                .filter(name -> !observed.outcomes(name).contains(Status.WRONG)
                        && observed.overall(name).answered().isPresent())
                .toList();
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < compared.size() && compared.size() <= MOST_IN_PAIRS; i++) {
            for (String second : compared.subList(i + 1, compared.size())) {
                sentences.add(ofPair(new Comparison(observed, compared.get(i), second)));
            }
        }
        for (Measure measure : compared.size() > MOST_IN_PAIRS ? Measure.of(observed) : List.<Measure>of()) {
            compared.stream()
                    .filter(name -> !measure.figures(observed.overall(name)).isEmpty())
                    .collect(groupingBy(name -> noun(measure, name), TreeMap::new, toList()))
                    .values()
                    .forEach(alike ->
                            sentences.addAll(alike.size() < 2 ? List.of() : List.of(ofLeader(measure, alike))));
        }
        return sentences.stream().map(Text::printable).toList();
    }

    private String ofPair(Comparison pair) {
        if (pair.firstPaired.runs == 0) {
            return pair.first + " and " + pair.second
                    + " are not compared, as they have no run with the same puzzle, seed and timeout.";
        }
        Map<Measure, Lead> leads = new EnumMap<>(Measure.class);
        StringJoiner text = new StringJoiner(" ");
        for (Measure measure : Measure.of(observed)) {
            Lead lead = pair.on(measure).lead();
            leads.put(measure, lead);
            switch (lead) {
                case FIRST, SECOND -> text.add(gain(pair, measure, lead == Lead.FIRST));
                case UNCLEAR -> text.add(unclear(pair, measure));
                case NOT_COMPARED ->
                    text.add(
                            switch (measure) {
                                case WORK -> "Their steps are not of one kind.";
                                case CHECKS -> "They do not both report checks.";
                                default -> "Their times are not known to be from one machine.";
                            });
                case NONE -> {}
            }
        }
        for (String name : List.of(pair.first, pair.second)) {
            int alone = observed.overall(name).runs - pair.firstPaired.runs;
            if (alone > 0) {
                text.add("Left out, for want of a partner with the same puzzle, seed and timeout: "
                        + Text.plural(alone, "run") + " of " + name + ".");
            }
        }
        return (verdict(leads, pair) + " " + text).strip();
    }

    /**
     * One is better only if it leads on some measure, and on none the other leads or may do so. Five runs cannot show that
     * it is slower, but nor is it called better while the table has it twice as slow.
     */
    private String verdict(Map<Measure, Lead> byMeasure, Comparison pair) {
        Set<Lead> leads = EnumSet.copyOf(byMeasure.values());
        leads.removeAll(Set.of(Lead.NONE, Lead.NOT_COMPARED));
        String both = pair.first + " and " + pair.second;
        String firstBehind = behind(pair, true, byMeasure);
        String secondBehind = behind(pair, false, byMeasure);
        if (leads.isEmpty()) {
            return "No difference shows between " + both + "." + firstBehind + secondBehind;
        } else if (leads.size() > 1 || leads.contains(Lead.UNCLEAR)) {
            return "Of " + both + ", neither is better in every respect.";
        }
        boolean isFirst = leads.contains(Lead.FIRST);
        String doubt = isFirst ? firstBehind : secondBehind;
        return !doubt.isEmpty()
                ? "Of " + both + ", neither is shown to be better." + doubt
                : (isFirst
                                ? pair.first + " is better than " + pair.second
                                : pair.second + " is better than " + pair.first)
                        + ".";
    }

    /** Returns a sentence on where the table has one far behind although no test shows it, or else nothing. */
    private String behind(Comparison pair, boolean isFirst, Map<Measure, Lead> byMeasure) {
        String name = isFirst ? pair.first : pair.second;
        Summary ours = isFirst ? pair.firstPaired : pair.secondPaired;
        Summary theirs = isFirst ? pair.secondPaired : pair.firstPaired;
        List<String> gaps = byMeasure.keySet().stream()
                .filter(measure -> byMeasure.get(measure) == Lead.NONE && measure.isFarWorse(ours, theirs))
                .map(measure -> Text.format(
                        "%s (%s against %s)", noun(measure, name), measure.figure(ours), measure.figure(theirs)))
                .toList();
        return gaps.isEmpty()
                ? ""
                : Text.format(
                        " %s is behind in %s, but these runs cannot tell that from chance.",
                        name, String.join(" and ", gaps));
    }

    private String unclear(Comparison pair, Measure measure) {
        List<String> ofFirst = puzzlesLost(pair.second, pair.first, measure);
        List<String> ofSecond = puzzlesLost(pair.first, pair.second, measure);
        return "In " + noun(measure, pair.first)
                + (ofFirst.isEmpty() || ofSecond.isEmpty()
                        ? Text.format(
                                " they differ run by run, but not all figures of the table favour one (%s against %s).",
                                measure.figure(pair.firstPaired), measure.figure(pair.secondPaired))
                        : Text.format(
                                " the table favours %s on some puzzles (%s), and %s on others (%s).",
                                pair.first, some(ofFirst), pair.second, some(ofSecond)));
    }

    private List<String> puzzlesLost(String contestant, String other, Measure measure) {
        Map<PuzzleName, Group> theirs = observed.groupsOf(other);
        return observed.groupsOf(contestant).values().stream()
                .filter(own -> theirs.containsKey(own.puzzle())
                        && measure.isWorse(
                                observed.summary(List.of(own)),
                                observed.summary(List.of(requireNonNull(theirs.get(own.puzzle()))))))
                .map(own -> observed.label(own.puzzle()))
                .toList();
    }

    private String gain(Comparison pair, Measure measure, boolean ofFirst) {
        String winner = ofFirst ? pair.first : pair.second;
        List<String> exceptions = puzzlesLost(winner, ofFirst ? pair.second : pair.first, measure);
        Double p = pair.on(measure).p();
        return Text.format(
                "%s %s%s against %s, %s%s).",
                winner,
                measure.gain.replace("steps", noun(measure, winner)),
                measure.figure(ofFirst ? pair.firstPaired : pair.secondPaired),
                measure.figure(ofFirst ? pair.secondPaired : pair.firstPaired),
                p == null ? "exact for these seeds" : p < 0.001 ? "p < 0.001" : Text.format("p = %.3f", p),
                exceptions.isEmpty() ? "" : "; but not on " + some(exceptions));
    }

    private String ofLeader(Measure measure, List<String> alike) {
        String leader = Collections.min(
                alike,
                Comparator.comparingDouble(
                        name -> measure.figures(observed.overall(name)).get(0).value()));
        List<String> close = alike.stream()
                .filter(other -> !other.equals(leader)
                        && new Comparison(observed, leader, other).on(measure).lead() != Lead.FIRST)
                .toList();
        // One that gives up at once takes the fewest steps and the least time.
        boolean answersFewer = observed.contestants.stream()
                .anyMatch(other -> Measure.ANSWERS.isFarWorse(observed.overall(leader), observed.overall(other)));
        return Text.format(
                "The %s %s in the table: %s (%s)%s. %s",
                measure == Measure.ANSWERS ? "most" : "lowest median",
                noun(measure, leader),
                leader,
                measure.figure(observed.overall(leader)),
                answersFewer ? ", but it answers only " + Measure.ANSWERS.figure(observed.overall(leader)) : "",
                close.isEmpty()
                        ? "On this measure it leads all the others."
                        : "No lead over " + some(close) + " is shown.");
    }

    private String noun(Measure measure, String contestant) {
        return Text.id(measure == Measure.WORK ? observed.unit(contestant) : measure);
    }

    private static String some(List<String> names) {
        return names.size() <= 4
                ? String.join("; ", names)
                : String.join("; ", names.subList(0, 3)) + Text.format(" and %,d more", names.size() - 3);
    }
}
