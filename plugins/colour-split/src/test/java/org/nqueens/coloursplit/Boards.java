package org.nqueens.coloursplit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;
import org.nqueens.api.Square;

/** Slow and plain ways to get what the tests expect. */
final class Boards {
    private Boards() {}

    static Stream<Kernel> kernels() {
        return Stream.of(new ScalarKernel(), Kernels.vector().orElseThrow());
    }

    static <T> T searching(Function<Search, T> work) {
        List<T> result = new ArrayList<>();
        Run.of(Puzzle.of(1)).count((puzzle, search) -> result.add(work.apply(search)) ? 0 : 1);
        return result.get(0);
    }

    /** Returns the sets of so many members, out of so many lines. */
    static int[] sets(int lines, int members) {
        return IntStream.range(0, 1 << lines)
                .filter(set -> Integer.bitCount(set) == members)
                .toArray();
    }

    /** Returns the squares of the whole board on which a placement's queens stand. */
    static List<Square> squares(Placements placements, int placement) {
        return IntStream.range(0, placements.rows.length)
                .mapToObj(queen ->
                        square(placements.quarter, placements.rows[queen], placements.column(placement, queen)))
                .toList();
    }

    static Square square(Quarter quarter, int row, int column) {
        return new Square(2 * row + quarter.rowParity(), 2 * column + quarter.columnParity());
    }
}
