package org.nqueens.runner;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Solver;

/** The three things that can be asked of a puzzle. */
public enum Question {
    SOLVE(Solver.class),
    COUNT(Counter.class),
    FIND(Finder.class);

    private final Class<? extends Algorithm> answerer;

    Question(Class<? extends Algorithm> answerer) {
        this.answerer = answerer;
    }

    public boolean isAnsweredBy(Algorithm algorithm) {
        return answerer.isInstance(algorithm);
    }

    /** Lists the questions that an algorithm answers, as in {@code solve, count, find}. */
    public static String answeredBy(Algorithm algorithm) {
        return Stream.of(values())
                .filter(question -> question.isAnsweredBy(algorithm))
                .map(Text::id)
                .collect(joining(", "));
    }

    /** Says why an algorithm cannot be asked this about a puzzle. */
    public Optional<String> refusal(Algorithm algorithm, Puzzle puzzle) {
        return isAnsweredBy(algorithm)
                ? algorithm.refusal(puzzle)
                : Optional.of("it cannot " + Text.id(this) + ", only " + answeredBy(algorithm));
    }
}
