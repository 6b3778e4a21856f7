package org.nqueens.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/** The random puzzles that the kit asks about. */
final class Puzzles {

    /** Of the contract's random puzzles. */
    static final int LARGEST_RANDOM = 8;

    private static final Map<Integer, List<Board>> PLAIN_SOLUTIONS = new ConcurrentHashMap<>();

    private Puzzles() {}

    /**
     * Returns random puzzles. Random constraints seldom leave a solution, so three puzzles in four are built around
     * one. Every choice shrinks separately, towards a small board with no constraints.
     */
    static Arbitrary<Puzzle> upTo(int maxSize) {
        return upTo(maxSize, size -> true);
    }

    static Arbitrary<Puzzle> upTo(int maxSize, IntPredicate isWanted) {
        boolean anyIsWanted = IntStream.rangeClosed(0, maxSize).anyMatch(isWanted);
        Arbitrary<Integer> sizes = Arbitraries.frequency(IntStream.rangeClosed(0, maxSize)
                .filter(size -> anyIsWanted ? isWanted.test(size) : size == 0)
                .mapToObj(size -> Tuple.of(1 + size * size / 8, size))
                .toList());
        Arbitrary<Integer> lines =
                Arbitraries.of(IntStream.range(0, maxSize).boxed().toList());
        Arbitrary<Square> squares = Combinators.combine(lines, lines).as(Square::new);
        return Combinators.combine(
                        sizes,
                        Arbitraries.of(false, true, true, true),
                        Arbitraries.integers().between(0, 1000),
                        squares.list().ofMaxSize(2),
                        squares.list().ofMaxSize(3 * maxSize))
                .as(Puzzles::build);
    }

    private static Puzzle build(int size, boolean solvable, int pick, List<Square> queens, List<Square> blocked) {
        List<Square> fixed = onBoard(size, queens);
        List<Square> closed = onBoard(size, blocked);
        List<Board> solutions = PLAIN_SOLUTIONS.computeIfAbsent(size, n -> Oracle.solutions(Puzzle.of(n)));
        if (solvable && !solutions.isEmpty()) {
            Board kept = solutions.get(pick % solutions.size());
            fixed.replaceAll(queen -> new Square(queen.row(), kept.column(queen.row())));
            closed.removeIf(square -> kept.column(square.row()) == square.column());
        }
        return Puzzle.of(size).withQueens(fixed).withBlocked(closed);
    }

    private static List<Square> onBoard(int size, List<Square> squares) {
        List<Square> kept = new ArrayList<>(squares);
        kept.removeIf(square -> square.row() >= size || square.column() >= size);
        return kept;
    }
}
