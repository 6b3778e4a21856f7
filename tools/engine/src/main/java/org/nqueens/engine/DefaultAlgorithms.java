package org.nqueens.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;

/** The one place where a tool knows algorithms by name. docs/algorithms.md gives the reasons for each choice. */
public final class DefaultAlgorithms {

    /** Up to this size, a plain board's solutions are promised in lexicographic order. */
    private static final int LEXICOGRAPHIC_SIZE = 20;

    /** What is traced when nothing is named: it reports the squares that it rejects. */
    public static final String TRACED = "backtracking-arrays";

    /** What is raced when nothing is named: the four core solvers. */
    public static final List<String> RACED =
            List.of("backtracking-validity-scan", "backtracking-arrays", "bitmask", "functional");

    private static final int TINY_SIZE = 12;

    /** Below this size, the colour split takes as long to warm up as meeting in the middle takes to finish. */
    private static final int SMALLEST_FOR_COLOURS = 17;

    private DefaultAlgorithms() {}

    /** Returns the algorithm that the user named, if any, having checked that it will answer. */
    public static Algorithm of(Catalog catalog, @Nullable String name, Task task, Puzzle puzzle) {
        if (name == null) {
            return of(task, puzzle);
        }
        task.refusal(catalog.named(name), puzzle).ifPresent(reason -> {
            throw new BadInput(name + " refuses: " + reason);
        });
        return catalog.named(name);
    }

    /** Returns the built-in algorithm that suits a puzzle. A plug-in of the same name never stands in for it. */
    public static Algorithm of(Task task, Puzzle puzzle) {
        Catalog catalog = Catalog.installed();
        boolean rowByRow = puzzle.size() <= TINY_SIZE;
        boolean inOrder = puzzle.isPlain() && promisesOrder(puzzle.size());
        List<String> names = rowByRow || (inOrder && task != Task.COUNT)
                ? List.of("bitmask")
                : switch (task) {
                    case SOLVE -> List.of("fewest-options");
                    case COUNT -> List.of(counter(catalog, puzzle));
                    case FIND ->
                        puzzle.isPlain() ? List.of("construction") : List.of("min-conflicts", "fewest-options");
                };
        List<Algorithm> willing = names.stream()
                .map(catalog::named)
                .filter(algorithm -> algorithm.refusal(puzzle).isEmpty())
                .toList();
        if (willing.isEmpty()) {
            String last = names.get(names.size() - 1);
            throw new BadInput("no algorithm can " + Text.id(task) + " this puzzle; " + last + " refuses: "
                    + catalog.named(last).refusal(puzzle).orElseThrow()
                    + (task == Task.FIND ? "" : "\n'nqueens find' gives one solution of far larger boards."));
        }
        if (task == Task.FIND && willing.size() == 2) { // local search is worth a try only where solutions abound
            return OpenSquares.of(puzzle).logSolutions() > 10
                    ? new Fallback((Finder) willing.get(0), (Finder) willing.get(1))
                    : willing.get(1);
        }
        return willing.get(0);
    }

    /** Returns the estimator that the user named, or else the usual one, having checked that it will answer. */
    public static Estimator estimator(Catalog catalog, @Nullable String name, Puzzle puzzle) {
        Algorithm algorithm = name == null ? Catalog.installed().named("random-probing") : catalog.named(name);
        if (!(algorithm instanceof Estimator estimator)) {
            throw new BadInput(name + " refuses: it cannot estimate, only " + Task.answeredBy(algorithm));
        }
        estimator.refusal(puzzle).ifPresent(reason -> {
            throw new BadInput(estimator.name() + " refuses: " + reason);
        });
        return estimator;
    }

    private static String counter(Catalog catalog, Puzzle puzzle) {
        if (puzzle.size() >= SMALLEST_FOR_COLOURS
                && catalog.named("colour-split").refusal(puzzle).isEmpty()) {
            return "colour-split";
        }
        return catalog.named("meet-in-the-middle").refusal(puzzle).isEmpty()
                        && CountForecast.favoursMeetingInTheMiddle(puzzle, estimator(catalog, null, puzzle))
                ? "meet-in-the-middle"
                : "fewest-options";
    }

    /** Tells whether solutions must come in order. Otherwise, when one is enough, a finder may have it far sooner. */
    public static boolean promisesOrder(int size) {
        return size <= LEXICOGRAPHIC_SIZE;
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
