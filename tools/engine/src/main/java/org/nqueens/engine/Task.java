package org.nqueens.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Solver;
import org.nqueens.formats.Text;

/** The three things that can be asked of a puzzle. */
public enum Task {
    SOLVE(Solver.class),
    COUNT(Counter.class),
    FIND(Finder.class);

    private final Class<? extends Algorithm> answerer;

    Task(Class<? extends Algorithm> answerer) {
        this.answerer = answerer;
    }

    public boolean isAnsweredBy(Algorithm algorithm) {
        return answerer.isInstance(algorithm);
    }

    public static List<Task> of(Algorithm algorithm) {
        return Stream.of(values()).filter(task -> task.isAnsweredBy(algorithm)).toList();
    }

    /** Lists what an algorithm can do, as in {@code solve, count, find}. To estimate is no task: it has no one right answer. */
    static String answeredBy(Algorithm algorithm) {
        return Stream.concat(
                        of(algorithm).stream().map(Text::id),
                        Stream.of("estimate").filter(word -> algorithm instanceof Estimator))
                .collect(joining(", "));
    }

    /** Says why an algorithm cannot be asked this about a puzzle. */
    public Optional<String> refusal(Algorithm algorithm, Puzzle puzzle) {
        return isAnsweredBy(algorithm)
                ? algorithm.refusal(puzzle)
                : Optional.of("it cannot " + Text.id(this) + ", only " + answeredBy(algorithm));
    }
}
