package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;

/**
 * Holds the answers on each puzzle to each other. Boards have been verified already, but "there is no solution" and a count
 * cannot be verified by looking at them.
 */
final class CrossCheck {

    /** One contestant's answer to one trial. */
    private record Claim(String contestant, int trial, RunResult result) {}

    private CrossCheck() {}

    /** Marks the answers that are shown to be wrong, and returns a sentence for each puzzle with a disagreement. */
    static List<String> run(Design design, Map<String, @Nullable RunResult[]> results, BooleanSupplier cancelled) {
        List<Design.Trial> trials = results.isEmpty() ? List.of() : design.trials();
        List<String> disagreements = new ArrayList<>();
        int from = 0;
        while (from < trials.size()) {
            Design.Trial trial = trials.get(from);
            PuzzleSource source = design.sources().get(trial.source());
            int to = from + (source.isGenerated() ? 1 : source.runs());
            List<Claim> claims = claims(results, from, to);
            boolean disagree =
                    !claims.isEmpty() && !allSay(claims, claims.get(0).result.solutions());
            if (disagree) {
                boolean withItself =
                        claims.stream().map(Claim::contestant).distinct().count() == 1;
                disagreements.add((withItself ? "Disagreement between runs on " : "Disagreement on ")
                        + source.label()
                        + (source.isGenerated() ? " with seed " + trial.seed() : "") + ": "
                        + claims.stream()
                                .map(claim -> says(claim, design.task()))
                                .distinct()
                                .limit(8)
                                .collect(joining(", "))
                        + ".");
            }
            Optional<Long> right = known(source, design.task());
            if (right.isEmpty() && disagree) {
                right = design.task() == Task.FIND
                        ? Optional.of(1L) // someone has shown a board
                        : ExpectedAnswers.solutions(
                                source.open().apply(trial.seed()), design.task(), design.timeout(), cancelled);
            }
            for (Claim claim : claims) {
                if (right.isPresent() && claim.result.solutions() != right.get()) {
                    requireNonNull(results.get(claim.contestant))[claim.trial] = claim.result.as(
                            RunOutcome.WRONG, Contestant.mistake(design.task(), claim.result.solutions(), right.get()));
                }
            }
            from = to;
        }
        return disagreements;
    }

    private static List<Claim> claims(Map<String, @Nullable RunResult[]> results, int from, int to) {
        List<Claim> claims = new ArrayList<>();
        results.forEach((contestant, own) -> {
            for (int trial = from; trial < to; trial++) {
                RunResult result = own[trial];
                if (result != null && result.outcome().isAnswer()) {
                    claims.add(new Claim(contestant, trial, result));
                }
            }
        });
        return claims;
    }

    private static boolean allSay(List<Claim> claims, long solutions) {
        return claims.stream().allMatch(claim -> claim.result.solutions() == solutions);
    }

    /** Returns the answer for a plain board, if it is at hand. */
    private static Optional<Long> known(PuzzleSource source, Task task) {
        int size = source.size();
        if (!source.name().isEmpty() || (task != Task.FIND && size > ExpectedAnswers.LARGEST_PUBLISHED)) {
            return Optional.empty();
        }
        return Optional.of(task != Task.FIND ? ExpectedAnswers.count(size) : size == 2 || size == 3 ? 0 : 1);
    }

    private static String says(Claim claim, Task task) {
        long solutions = claim.result.solutions();
        return claim.contestant
                + (solutions == 0
                        ? " says that there is no solution"
                        : task == Task.FIND ? " found a solution" : " gives " + Text.plural(solutions, "solution"));
    }
}
