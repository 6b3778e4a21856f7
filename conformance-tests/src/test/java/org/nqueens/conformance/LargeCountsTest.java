package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;

/** Meet in the middle where its words are fullest, against backtracking. */
@Tag("plugins")
class LargeCountsTest {

    private static long count(String algorithm, Puzzle puzzle) {
        Counter counter = Discovered.all(Counter.class).stream()
                .filter(c -> c.name().equals(algorithm))
                .findFirst()
                .orElseThrow();
        return Run.of(puzzle).count(counter).value();
    }

    static IntStream sizes() {
        return IntStream.rangeClosed(13, 25);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void agreesWithBacktrackingOnHeavilyConstrainedPuzzles(int size) {
        Random random = new Random(size);
        List<Square> queens = new ArrayList<>(LargePuzzles.nearlyFinished(size).fixedQueens());
        Collections.shuffle(queens, random);
        List<Square> blocked = new ArrayList<>();
        for (Square queen : queens.subList(0, 3)) {
            blocked.add(new Square(queen.row(), (queen.column() + 1) % size));
        }
        Puzzle puzzle = Puzzle.of(size)
                .withQueens(queens.subList(0, size - 12 - size / 20 * 2))
                .withBlocked(blocked);
        assertThat(count("meet-in-the-middle", puzzle)).isPositive().isEqualTo(count("bitmask", puzzle));
    }
}
