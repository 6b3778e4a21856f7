package org.nqueens.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** With more rows open, a tree search seldom finishes a hard puzzle. */
    private static final int MOST_ROWS_FOR_A_TREE = 64;

    /** Local search needs about so many open squares in a row. */
    private static final int FEWEST_OPTIONS_TO_REPAIR = 20;

    private static final int ROWS_SAMPLED = 32;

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
        boolean inOrder = puzzle.isPlain() && promisesOrder(puzzle.size());
        String name = puzzle.size() <= TINY_SIZE || (inOrder && task != Task.COUNT)
                ? "bitmask"
                : switch (task) {
                    case SOLVE -> "fewest-options";
                    case COUNT -> counter(catalog, puzzle);
                    case FIND -> puzzle.isPlain() ? "construction" : "fewest-options";
                };
        Algorithm algorithm = catalog.named(name);
        Optional<Finder> finder =
                task == Task.FIND && name.equals("fewest-options") ? finder(puzzle) : Optional.empty();
        Optional<String> refusal = algorithm.refusal(puzzle);
        if (finder.isEmpty() && refusal.isPresent()) {
            throw new BadInput(
                    "no algorithm can " + Text.id(task) + " this puzzle; " + name + " refuses: " + refusal.get()
                            + (task == Task.FIND ? "" : "\n'nqueens find' gives one solution of far larger boards."));
        }
        return finder.isPresent() ? finder.get() : algorithm;
    }

    /** Combines those finders that take a constrained puzzle. */
    private static Optional<Finder> finder(Puzzle puzzle) {
        int rows = Math.max(1, puzzle.size() - puzzle.fixedQueens().size());
        double share = rows <= MOST_ROWS_FOR_A_TREE ? 1 / 2000.0 : 4;
        Optional<Finder> turns = Stream.of("fewest-options", "belief-propagation")
                .flatMap(name -> willing(name, puzzle))
                .reduce((tree, beliefs) -> new TakingTurns(tree, beliefs, share, 4L * rows));
        double options = OpenSquares.openRows(puzzle)
                .limit(ROWS_SAMPLED)
                .mapToLong(row -> OpenSquares.options(puzzle, row)
                        .limit(2L * FEWEST_OPTIONS_TO_REPAIR)
                        .count())
                .average()
                .orElse(0);
        return Stream.concat(
                        willing("min-conflicts", puzzle)
                                .filter(any -> turns.isEmpty() || options >= FEWEST_OPTIONS_TO_REPAIR),
                        turns.stream())
                .reduce(Fallback::new);
    }

    private static Stream<Finder> willing(String name, Puzzle puzzle) {
        return Stream.of((Finder) Catalog.installed().named(name))
                .filter(finder -> finder.refusal(puzzle).isEmpty());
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

    /** Tries a quick finder that may give up, and then a more thorough one. */
    private record Fallback(Finder quick, Finder thorough) implements Finder {

        @Override
        public Optional<Board> find(Puzzle puzzle, Search search) {
            Outcome<Optional<Board>> attempt = Run.of(puzzle).within(search).find(quick);
            return attempt.isAnswered() ? attempt.value() : thorough.find(puzzle, search);
        }

        @Override
        public String name() {
            return quick.name() + ", and if it gives up, " + thorough.name();
        }
    }
}
