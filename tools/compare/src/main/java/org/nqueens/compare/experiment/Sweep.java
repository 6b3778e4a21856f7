package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.nqueens.engine.settings.Spec;

/** A number that differs among an experiment's puzzles, or among its contestants' settings. Charts run along it. */
record Sweep(String key, boolean isOfPuzzles) {

    /** Returns those of some contestants: first those of the puzzles, and of each kind the one with most values first. */
    static List<Sweep> of(Observations observed, List<String> names) {
        List<Spec> puzzles = observed.puzzles.stream().map(PuzzleName::spec).toList();
        List<Spec> contestants = names.stream().map(Observations::spec).toList();
        return Stream.concat(
                        varied(puzzles)
                                .filter(key -> puzzles.stream()
                                        .allMatch(spec -> number(spec, key).isPresent()))
                                .map(key -> new Sweep(key, true)),
                        varied(contestants).map(key -> new Sweep(key, false)))
                .toList();
    }

    /** Returns the keys that have several numbers among specs that are otherwise the same. */
    private static Stream<String> varied(List<Spec> specs) {
        ToLongFunction<String> variety = key -> specs.stream()
                .filter(spec -> number(spec, key).isPresent())
                .collect(groupingBy(spec -> spec.without(key), counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
        return specs.stream()
                .flatMap(spec -> spec.values().keySet().stream())
                .distinct()
                .filter(key -> variety.applyAsLong(key) > 1)
                .sorted(Comparator.comparingLong(variety).reversed());
    }

    private static Optional<Double> number(Spec spec, String key) {
        return Optional.ofNullable(spec.values().get(key))
                .filter(value -> value.matches("[+-]?\\d*\\.?\\d+([eE][+-]?\\d+)?"))
                .map(Double::valueOf);
    }

    /** Returns nothing for a contestant that lacks the setting. */
    Optional<Double> valueOf(Group group) {
        return number(isOfPuzzles ? group.puzzle().spec() : Observations.spec(group.contestant()), key);
    }

    /** Returns what names the line or the heat map of a group: all that differs among groups, besides the axes. */
    static Function<Group, String> names(Observations observed, List<Sweep> axes) {
        Map<PuzzleName, String> puzzles = observed.puzzles.stream()
                .collect(toMap(
                        puzzle -> puzzle,
                        puzzle -> axes.stream().anyMatch(Sweep::isOfPuzzles)
                                ? without(axes, true, puzzle.spec()).toString()
                                : observed.label(puzzle)));
        boolean puzzlesDiffer = !axes.isEmpty() && Set.copyOf(puzzles.values()).size() > 1;
        return group -> {
            Spec contestant = Observations.spec(group.contestant());
            Spec rest = without(axes, false, contestant);
            String puzzle = requireNonNull(puzzles.get(group.puzzle()));
            return rest
                    + (rest.equals(contestant) ? "" : " by setting")
                    + (puzzlesDiffer ? " on " + (puzzle.isEmpty() ? "plain boards" : puzzle) : "");
        };
    }

    private static Spec without(List<Sweep> axes, boolean ofPuzzles, Spec spec) {
        Spec rest = spec;
        for (Sweep axis : axes) {
            rest = axis.isOfPuzzles == ofPuzzles ? rest.without(axis.key) : rest;
        }
        return rest;
    }
}
