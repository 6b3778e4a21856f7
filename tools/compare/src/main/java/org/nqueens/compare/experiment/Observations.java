package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;

/** The rows of an experiment, in an order that does not depend on the threads: by puzzle, by contestant, by seed. */
public final class Observations {

    private static final int MOST_DISAGREEMENTS_SHOWN = 10;

    final List<Group> groups;
    final List<String> contestants;
    final List<PuzzleName> puzzles;
    private final boolean complete;
    private final List<String> notes;
    private final List<String> disagreements;
    private final Map<String, Long> fileNames; // how many puzzles have each
    private final Map<String, Map<PuzzleName, Group>> byContestant = new LinkedHashMap<>();
    private final Set<Row.Conditions> conditions = new LinkedHashSet<>();
    private final Map<String, Set<Status>> outcomes = new HashMap<>(); // by contestant
    private final List<String> completeSolvers; // those that have shown a puzzle to have no solution, and never gave up
    private final Map<String, Summary> overall = new HashMap<>();
    private final Map<String, StepUnit> units = new HashMap<>();
    private final Map<List<Object>, String> firstNotes = new LinkedHashMap<>(); // by contestant and outcome

    /** Sorts the rows of each group, and marks those that the check shows to be wrong. */
    Observations(List<Group> groups, CrossCheck check, List<String> notes, boolean complete) {
        this.groups = groups;
        this.notes = notes;
        this.complete = complete;
        groups.forEach(group -> group.rows().sort(Row.BY_SEED));
        disagreements = check.run(groups);
        puzzles = groups.stream().map(Group::puzzle).distinct().toList();
        fileNames = puzzles.stream().collect(groupingBy(Observations::fileName, counting()));
        for (Group group : groups) {
            byContestant
                    .computeIfAbsent(group.contestant(), name -> new LinkedHashMap<>())
                    .put(group.puzzle(), group);
            group.rows().forEach(row -> add(group, row));
        }
        contestants = List.copyOf(byContestant.keySet());
        completeSolvers = contestants.stream()
                .filter(name -> outcomes(name).contains(Status.NO_SOLUTION)
                        && Collections.disjoint(outcomes(name), Set.of(Status.GAVE_UP, Status.WRONG)))
                .toList();
    }

    private void add(Group group, Row row) {
        Status outcome = row.result().outcome();
        outcomes(group.contestant()).add(outcome);
        conditions.add(row.conditions());
        units.merge(
                group.contestant(),
                StepUnit.of(row.result()),
                BinaryOperator.minBy(Comparator.<StepUnit>naturalOrder()));
        if (!outcome.hasCost()) {
            firstNotes.computeIfAbsent(
                    List.of(group.contestant(), outcome),
                    key -> group.contestant() + ": "
                            + (row.result().note().startsWith(Contestant.FailedCheck.NOTE)
                                    ? ""
                                    : Text.format(
                                            "%s, first on %s with seed %d: ",
                                            Figures.words(outcome), label(group.puzzle()), row.seed()))
                            + row.result().note() + ".");
        }
    }

    private static String fileName(PuzzleName puzzle) {
        return new File(puzzle.label()).getName();
    }

    /** Names a file without its folder, unless another has the same name. */
    String label(PuzzleName puzzle) {
        return fileNames.getOrDefault(fileName(puzzle), 0L) > 1 ? puzzle.label() : fileName(puzzle);
    }

    /** Splits an algorithm's name into its settings. A command is only a name, whatever signs it holds. */
    static Spec spec(String contestant) {
        try {
            return contestant.matches("[^:]+:[\\w-]+=\\S+") ? Spec.parse(contestant) : new Spec(contestant, Map.of());
        } catch (BadInput notSettings) {
            return new Spec(contestant, Map.of());
        }
    }

    StepUnit unit(String contestant) {
        return units.getOrDefault(contestant, StepUnit.NONE);
    }

    Map<PuzzleName, Group> groupsOf(String contestant) {
        return requireNonNull(byContestant.get(contestant));
    }

    Set<Status> outcomes(String contestant) {
        return outcomes.computeIfAbsent(contestant, none -> EnumSet.noneOf(Status.class));
    }

    Optional<Row> row(String contestant, PuzzleName puzzle, int seed) {
        return Optional.ofNullable(groupsOf(contestant).get(puzzle)).flatMap(group -> group.at(seed));
    }

    /** Lists the different values that the rows have for one of their conditions. */
    String all(Function<Row.Conditions, String> condition, String separator) {
        return conditions.stream().map(condition).distinct().collect(joining(separator));
    }

    /** Sums up some groups of one contestant. */
    Summary summary(Collection<Group> own) {
        return new Summary(
                own.stream().flatMap(Group::results).toList(),
                unit(own.iterator().next().contestant()));
    }

    /** Sums up all the runs of a contestant. */
    Summary overall(String contestant) {
        return overall.computeIfAbsent(
                contestant, name -> summary(groupsOf(name).values()));
    }

    /** Returns the success on the puzzles that a complete solver solved, if one is there to tell others which can be. */
    Optional<Summary.Rate> successOnSolvable(Collection<Group> own) {
        if (completeSolvers.isEmpty() || completeSolvers.size() == contestants.size()) {
            return Optional.empty();
        }
        Stream<Row> solvable = own.stream()
                .flatMap(group -> group.rows().stream()
                        .filter(row -> completeSolvers.stream()
                                .anyMatch(solver -> row(solver, group.puzzle(), row.seed())
                                        .filter(same -> same.result().isSolved())
                                        .isPresent())));
        return new Summary(solvable.map(Row::result).toList(), StepUnit.NONE).success();
    }

    public boolean isComplete() {
        return complete;
    }

    /** Giving up and timing out are what an experiment measures, so they are no reason to fail. */
    public int exitCode() {
        Set<Status> all = outcomes.values().stream().flatMap(Set::stream).collect(toSet());
        if (!disagreements.isEmpty() || all.stream().anyMatch(Status::isFault)) {
            return ExitCode.NEGATIVE_VERDICT;
        }
        return all.equals(Set.of(Status.REFUSED)) ? ExitCode.UNFINISHED : ExitCode.ANSWERED;
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(notes);
        if (!complete) {
            warnings.add("Incomplete: the experiment was interrupted, and these are the runs that had ended by then.");
        }
        disagreements.stream().limit(MOST_DISAGREEMENTS_SHOWN).forEach(warnings::add);
        if (disagreements.size() > MOST_DISAGREEMENTS_SHOWN) {
            warnings.add("Contestants disagree on " + Text.plural(disagreements.size(), "puzzle") + " in all.");
        }
        warnings.addAll(firstNotes.values());
        return warnings.stream().map(Text::oneLine).toList();
    }
}
