package org.nqueens.compare.experiment;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The leader among some contestants, over all puzzles together.
 *
 * @param rivals how it did against each of the others, the closest first
 */
record Ranking(String leader, List<PairedTests> rivals) {

    /** Returns nothing unless two can be ranked. Those that gave a wrong answer, or never ran, cannot. */
    static Optional<Ranking> of(Observations observed, List<String> contestants) {
        int tests = tests(observed);
        List<String> ranked =
                contestants.stream().filter(name -> isRanked(observed, name)).toList();
        return ranked.stream()
                .reduce((leader, next) ->
                        PairedTests.of(observed, next, leader, tests).isAhead() ? next : leader)
                .filter(any -> ranked.size() > 1)
                .map(leader -> new Ranking(
                        leader,
                        ranked.stream()
                                .filter(rival -> !rival.equals(leader))
                                .map(rival -> PairedTests.of(observed, leader, rival, tests))
                                .sorted(Comparator.comparing(PairedTests::isClearlyAhead)
                                        .thenComparingDouble(
                                                each -> each.success().value())
                                        .thenComparingDouble(each -> -each.stepRatio()))
                                .toList()));
    }

    /** Counts two tests for every two contestants, since the rows themselves choose which of them are reported. */
    static int tests(Observations observed) {
        return observed.contestants.size() * (observed.contestants.size() - 1);
    }

    private static boolean isRanked(Observations observed, String contestant) {
        Set<RunOutcome> outcomes = observed.outcomes(contestant);
        return !outcomes.contains(RunOutcome.WRONG) && outcomes.stream().anyMatch(RunOutcome::hasCost);
    }

    boolean isAheadOfAll() {
        return rivals.stream().allMatch(PairedTests::isAhead);
    }

    /** Counts the rivals that may be as good as the leader. */
    long close() {
        return rivals.stream().filter(rival -> !rival.isClearlyAhead()).count();
    }
}
