package org.nqueens.conformance;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

/** Runs the {@link Contract} from a program, for an algorithm that is known only at run time. */
public final class Conformance {

    // jqwik makes the test object itself and shrinks on a thread of its own, so the subject has to be static.
    private static volatile @Nullable Algorithm subject;

    private Conformance() {}

    /**
     * Checks every rule.
     *
     * @param algorithm a finder, a counter, a solver or an estimator
     * @return the violations, by rule and then by board size; empty if the algorithm conforms
     */
    public static synchronized List<Violation> check(Algorithm algorithm) {
        Runnable askAgain = ConductChecks.sameLater(new Subject(algorithm, Rule.INDEPENDENT));
        List<Violation> violations = check(algorithm, DiscoverySelectors.selectClass(SubjectContract.class));
        try {
            if (violations.isEmpty()) {
                askAgain.run();
            }
            return violations;
        } catch (Violation changed) {
            return List.of(changed);
        }
    }

    /** Checks the chosen properties of {@link SubjectContract}. */
    static synchronized List<Violation> check(Algorithm algorithm, DiscoverySelector properties) {
        List<Throwable> failures = new ArrayList<>();
        subject = algorithm;
        try {
            LauncherFactory.create().execute(request(properties), new TestExecutionListener() {
                @Override
                public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                    result.getThrowable().ifPresent(failures::add);
                }
            });
        } finally {
            subject = null;
        }
        return failures.stream()
                .map(Conformance::violation)
                .sorted(Comparator.comparing(Violation::rule)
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
