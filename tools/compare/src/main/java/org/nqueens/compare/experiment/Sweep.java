package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.nqueens.engine.settings.Spec;

/**
 * The value that an experiment's charts run along: a number that differs among its puzzles, or else among its
 * contestants' settings. Whatever else differs gets a line of its own.
 */
record Sweep(String key, boolean isOfPuzzles, boolean puzzlesDifferOtherwise) {

    static Optional<Sweep> of(Observations observed) {
        List<Spec> puzzles = observed.puzzles.stream().map(PuzzleName::spec).toList();
        Optional<String> ofPuzzles = mostVaried(
                puzzles,
                key -> puzzles.stream().allMatch(spec -> number(spec, key).isPresent()));
        if (ofPuzzles.isPresent()) {
            String key = ofPuzzles.get();
            return Optional.of(new Sweep(
                    key,
                    true,
                    puzzles.stream().map(spec -> spec.without(key)).distinct().count() > 1));
        }
        List<Spec> contestants =
                observed.contestants.stream().map(Observations::spec).toList();
        return mostVaried(contestants, key -> true).map(key -> new Sweep(key, false, puzzles.size() > 1));
    }

    /** Returns the key with the most numbers among specs that are otherwise the same, if any has two. */
    private static Optional<String> mostVaried(List<Spec> specs, Predicate<String> isAllowed) {
        ToLongFunction<String> variety = key -> specs.stream()
                .filter(spec -> number(spec, key).isPresent())
                .collect(groupingBy(spec -> spec.without(key), counting()))
                .values()
                .stream()
                .mapToLong(Long::longValue)
                .max()
                .orElse(0);
        return specs.stream()
                .flatMap(spec -> spec.values().keySet().stream())
                .distinct()
                .filter(key -> isAllowed.test(key) && variety.applyAsLong(key) > 1)
                .max(Comparator.comparingLong(variety));
    }

    private static Optional<Double> number(Spec spec, String key) {
        return Optional.ofNullable(spec.values().get(key))
                .filter(value -> value.matches("[+-]?\\d*\\.?\\d+([eE][+-]?\\d+)?"))
                .map(Double::valueOf);
    }

    /** Returns nothing for a contestant that lacks the setting. */
    Optional<Double> valueOf(PuzzleName source, Spec contestant) {
        return number(isOfPuzzles ? source.spec() : contestant, key);
    }

    /** Names the line that a contestant's runs on a source belong to. */
    String lineOf(PuzzleName source, Spec contestant) {
        String puzzle = isOfPuzzles ? source.spec().without(key).toString() : source.label();
        Spec rest = isOfPuzzles ? contestant : contestant.without(key);
        return rest
                + (rest.equals(contestant) ? "" : " by " + key)
                + (puzzlesDifferOtherwise ? " on " + (puzzle.isEmpty() ? "plain boards" : puzzle) : "");
    }
}
