package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.Figures;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;

/** The rows of an experiment, in an order that does not depend on the threads: by source, by contestant, by seed. */
public final class Observations {

    private static final int MOST_DISAGREEMENTS_SHOWN = 10;

    record Row(int seed, RunResult result) {}

    /** One contestant's runs on one source. */
    record Group(PuzzleSource source, String contestant, List<Row> rows) {}

    final Design design;
    final List<String> contestants;
    final List<Group> groups = new ArrayList<>();
    final boolean complete;
    private final Set<String> withSettings; // the contestants whose names have settings
    private final List<String> withOwnRandomness;
    private final List<String> disagreements;
    private final Set<RunOutcome> outcomes = EnumSet.noneOf(RunOutcome.class);
    private final Map<String, StepUnit> units = new HashMap<>();
    private final Map<List<Object>, String> firstNotes = new LinkedHashMap<>(); // by contestant and outcome

    Observations(
            Design design,
            Map<String, @Nullable RunResult[]> results,
            Set<String> withSettings,
            List<String> withOwnRandomness,
            List<String> disagreements,
            boolean complete) {
        this.withSettings = withSettings;
        this.withOwnRandomness = withOwnRandomness;
        this.design = design;
        this.disagreements = disagreements;
        this.complete = complete;
        contestants = List.copyOf(results.keySet());
        results.forEach((contestant, own) -> units.put(contestant, StepUnit.of(own)));
        int first = 0;
        for (PuzzleSource source : design.sources()) {
            for (Map.Entry<String, @Nullable RunResult[]> own : results.entrySet()) {
                Group group = new Group(source, own.getKey(), new ArrayList<>());
                for (int run = 0; run < source.runs(); run++) {
                    RunResult result = own.getValue()[first + run];
                    if (result != null) {
                        add(group, new Row(design.firstSeed() + run, result));
                    }
                }
                groups.add(group);
            }
            first += source.runs();
        }
    }

    private void add(Group group, Row row) {
        RunOutcome outcome = row.result.outcome();
        group.rows.add(row);
        outcomes.add(outcome);
        if (!outcome.hasCost() || (row.result.seconds() == null)) {
            firstNotes.computeIfAbsent(
                    List.of(group.contestant, outcome),
                    key -> Text.format(
                            "%s: %s, first on %s with seed %d: %s.",
                            group.contestant,
                            Figures.words(outcome),
                            group.source.label(),
                            row.seed,
                            row.result.note()));
        }
    }

    /** Splits an algorithm's name into its settings. A command is only a name, whatever signs it holds. */
    Spec spec(String contestant) {
        return withSettings.contains(contestant) ? Spec.parse(contestant) : new Spec(contestant, Map.of());
    }

    StepUnit unit(String contestant) {
        return requireNonNull(units.get(contestant));
    }

    Summary summary(Group group) {
        return new Summary(group.rows.stream().map(Row::result).toList(), unit(group.contestant));
    }

    /** Sums up all of a contestant's runs. */
    Summary summary(String contestant) {
        return new Summary(
                groups.stream()
                        .filter(group -> group.contestant.equals(contestant))
                        .flatMap(group -> group.rows.stream())
                        .map(Row::result)
                        .toList(),
                unit(contestant));
    }

    /** Giving up and timing out are what an experiment measures, so they are no reason to fail. */
    public int exitCode() {
        if (!complete) {
            return ExitCode.INTERRUPTED;
        } else if (!disagreements.isEmpty() || outcomes.stream().anyMatch(RunOutcome::isFault)) {
            return ExitCode.NEGATIVE_VERDICT;
        }
        return outcomes.equals(Set.of(RunOutcome.REFUSED)) ? ExitCode.UNFINISHED : ExitCode.ANSWERED;
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!complete) {
            warnings.add("Incomplete: the experiment was interrupted, and these are the runs that had ended by then.");
        }
        disagreements.stream().limit(MOST_DISAGREEMENTS_SHOWN).forEach(warnings::add);
        if (disagreements.size() > MOST_DISAGREEMENTS_SHOWN) {
            warnings.add("Contestants disagree on " + Text.plural(disagreements.size(), "puzzle") + " in all.");
        }
        warnings.addAll(firstNotes.values());
        if (!withOwnRandomness.isEmpty()) {
            warnings.add("The seed of a row does not set the random numbers of "
                    + Text.shorten(String.join(", ", withOwnRandomness), 200)
                    + ". To make it do so, draw them from search.random().");
        }
        return warnings.stream().map(Text::printable).toList();
    }
}
