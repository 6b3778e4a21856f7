package org.nqueens.check;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Choice;
import org.nqueens.runner.Question;

/** The right answers, computed once by this suite's own algorithms. */
public final class Truth {

    private static final Map<Integer, Set<Board>> SOLUTIONS = new ConcurrentHashMap<>();
    private static final Map<Integer, Long> COUNTS = new ConcurrentHashMap<>();

    private Truth() {}

    static int largestFor(Question task) {
        return switch (task) {
            case SOLVE -> 13;
            case COUNT -> 17;
            case FIND -> 1000;
        };
    }

    /** Returns the solutions in lexicographic order. */
    static Set<Board> solutions(int size) {
        return SOLUTIONS.computeIfAbsent(size, n -> {
            Set<Board> boards = new LinkedHashSet<>();
            Run.of(Puzzle.of(n))
                    .forEach((Solver) chosen(Question.SOLVE, n), boards::add)
                    .value();
            return boards;
        });
    }

    public static long count(int size) {
        return COUNTS.computeIfAbsent(
                size,
                n -> Run.of(Puzzle.of(n))
                        .count((Counter) chosen(Question.COUNT, n))
                        .value());
    }

    static Optional<Board> example(int size) {
        return Run.of(Puzzle.of(size))
                .find((Finder) chosen(Question.FIND, size))
                .value();
    }

    private static Algorithm chosen(Question question, int size) {
        return Choice.of(Catalog.installed(), question, Puzzle.of(size));
    }
}
