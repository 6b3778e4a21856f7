package org.nqueens.runner;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;

/** Picks the algorithm when the user names none. docs/algorithms.md gives the reasons. */
public final class Choice {

    /** Up to this size, a plain board's solutions are promised in lexicographic order. */
    public static final int LEXICOGRAPHIC_SIZE = 20;

    private static final int TINY_SIZE = 12;

    private Choice() {}

    /** Returns the algorithm that the user named, if any, having checked that it will answer. */
    public static Algorithm of(Catalog catalog, @Nullable String name, Question question, Puzzle puzzle) {
        if (name == null) {
            return of(catalog, question, puzzle);
        }
        question.refusal(catalog.named(name), puzzle).ifPresent(reason -> {
            throw new BadInput(name + " refuses: " + reason);
        });
        return catalog.named(name);
    }

    public static Algorithm of(Catalog catalog, Question question, Puzzle puzzle) {
        boolean rowByRow = puzzle.size() <= TINY_SIZE;
        boolean inOrder = puzzle.isPlain() && puzzle.size() <= LEXICOGRAPHIC_SIZE;
        List<String> names = rowByRow || (inOrder && question != Question.COUNT)
                ? List.of("bitmask")
                : switch (question) {
                    case SOLVE -> List.of("fewest-options");
                    case COUNT ->
                        catalog.named("meet-in-the-middle").refusal(puzzle).isEmpty()
                                        && CountForecast.favoursMeetingInTheMiddle(puzzle)
                                ? List.of("meet-in-the-middle")
                                : List.of("fewest-options");
                    case FIND ->
                        puzzle.isPlain() ? List.of("construction") : List.of("min-conflicts", "fewest-options");
                };
        List<Algorithm> willing = names.stream()
                .map(catalog::named)
                .filter(algorithm -> algorithm.refusal(puzzle).isEmpty())
                .toList();
        if (willing.isEmpty()) {
            String last = names.get(names.size() - 1);
            throw new BadInput("no algorithm can " + Text.id(question) + " this puzzle; " + last + " refuses: "
                    + catalog.named(last).refusal(puzzle).orElseThrow()
                    + (question == Question.FIND ? "" : "\n'nqueens find' gives one solution of far larger boards."));
        }
        if (question == Question.FIND
                && willing.size() == 2) { // local search is worth a try only where solutions abound
            return Openness.of(puzzle).logSolutions() > 10
                    ? new Fallback((Finder) willing.get(0), (Finder) willing.get(1))
                    : willing.get(1);
        }
        return willing.get(0);
    }

    /** Tries a quick finder that may give up, and then a complete one. */
    private record Fallback(Finder quick, Finder complete) implements Finder {

        @Override
        public Optional<Board> find(Puzzle puzzle, Search search) {
            Outcome<Optional<Board>> attempt = Run.of(puzzle).within(search).find(quick);
            return attempt.isAnswered() ? attempt.value() : complete.find(puzzle, search);
        }

        @Override
        public String name() {
            return quick.name() + ", then " + complete.name() + " if it gives up";
        }
    }
}
