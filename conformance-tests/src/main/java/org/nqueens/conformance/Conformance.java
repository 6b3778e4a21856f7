package org.nqueens.conformance;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;

/** Runs the {@link Contract} from a program, for an algorithm that is known only at run time. */
public final class Conformance {

    // jqwik makes the test object itself and shrinks on a thread of its own, so the subject has to be static.
    private static volatile @Nullable Algorithm subject;

    private Conformance() {}

    /**
     * All that a check found.
     *
     * @param violations those on small boards first, by rule and then by size; empty if the algorithm conforms
     * @param sizes the plain boards that were tried in full
     * @param outOfReach the sizes at which it could not finish some board, or gave nothing to judge within its budget
     * @param skipped the rules that do not apply to it
     */
    public record Report(
            List<Violation> violations, List<Integer> sizes, List<Integer> outOfReach, List<Rule> skipped) {}

    /**
     * Checks every rule.
     *
     * @param algorithm a finder, a counter, a solver or an estimator
     * @return the violations, those on small boards first, by rule and then by size; empty if the algorithm conforms
     */
    public static List<Violation> check(Algorithm algorithm) {
        return report(algorithm, size -> true).violations;
    }

    /**
     * Checks every rule, at some sizes.
     *
     * @param algorithm a finder, a counter, a solver or an estimator
     * @param isWanted chooses the sizes at which answers are judged
     * @return what was found, and what was left out
     */
    public static synchronized Report report(Algorithm algorithm, IntPredicate isWanted) {
        Reach reach = Reach.afresh(algorithm, isWanted);
        Runnable askAgain = IndependenceChecks.sameLater(Subject.of(algorithm, Rule.INDEPENDENT));
        List<Violation> violations = check(algorithm, DiscoverySelectors.selectClass(SubjectContract.class));
        try {
            if (violations.isEmpty()) {
                askAgain.run();
            }
        } catch (Violation changed) {
            violations = List.of(changed);
        }
        List<Integer> missed = reach.missed();
        return new Report(
                violations.stream()
                        .filter(Violation::isAboutASharedSearch)
                        .findAny()
                        .map(List::of)
                        .orElse(violations),
                IntStream.rangeClosed(0, AnswerChecks.LARGEST_PLAIN)
                        .filter(size -> isWanted.test(size)
                                && !missed.contains(size)
                                && algorithm.refusal(Puzzle.of(size)).isEmpty())
                        .boxed()
                        .toList(),
                missed,
                Stream.of(Rule.values())
                        .filter(rule -> !rule.appliesTo(algorithm))
                        .toList());
    }

    /** Checks the chosen properties of {@link SubjectContract}. */
    static synchronized List<Violation> check(Algorithm algorithm, DiscoverySelector properties) {
        List<Throwable> failures = new ArrayList<>();
        subject = algorithm;
        try {
            LauncherFactory.create().execute(request(properties), new TestExecutionListener() {
                @Override
                public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                    result.getThrowable()
                            .filter(any -> result.getStatus() == TestExecutionResult.Status.FAILED)
                            .ifPresent(failures::add);
                }
            });
        } finally {
            subject = null;
        }
        return failures.stream()
                .map(Conformance::violation)
                .sorted(Comparator.comparing((Violation v) -> v.puzzle().size() > AnswerChecks.LARGEST_PLAIN)
                        .thenComparing(Violation::rule)
                        .thenComparingInt(v -> v.puzzle().size()))
                .toList();
    }

    private static LauncherDiscoveryRequest request(DiscoverySelector properties) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(properties)
                .filters(EngineFilter.includeEngines("jqwik"))
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build();
    }

    private static Violation violation(Throwable failure) {
        if (failure instanceof Violation violation) {
            return violation;
        }
        throw new IllegalStateException("the contract could not be run", failure);
    }

    static final class SubjectContract implements Contract {
        @Override
        public Algorithm algorithm() {
            return requireNonNull(subject);
        }
    }
}
