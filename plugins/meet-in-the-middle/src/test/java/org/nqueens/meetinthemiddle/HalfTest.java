package org.nqueens.meetinthemiddle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

class HalfTest {

    private static Half plainHalf(int size) {
        int[] rows = new int[size / 2];
        Arrays.fill(rows, (1 << size) - 1);
        List<Half> halves = new ArrayList<>();
        Run.of(Puzzle.of(size)).count((puzzle, search) -> {
            halves.addAll(Half.tabulate(new Diagonals(size), List.of(rows), search));
            return 0;
        });
        return halves.get(0);
    }

    private static Half.Listing list(Half half, int columns, int bound) {
        Half.Listing listing = new Half.Listing();
        half.list(columns, 0, bound, listing);
        return listing;
    }

    @Test
    void theHalvesAreTheMiddleLevelOfTheSearchTree() {
        Half half = plainHalf(12);
        IntStream sets = IntStream.range(0, 1 << 12).filter(set -> Integer.bitCount(set) == 6);
        assertThat(sets.map(set -> list(half, set, Lean.UNBOUNDED).below.size).sum())
                .isEqualTo(52_856); // OEIS A319284
    }

    @Test
    void aHalfWhollyOnTheLeftLeansAsFarAsAnyCan() {
        Half half = plainHalf(16);
        assertThat(list(half, 0xFF, 256).below.size).isEqualTo(92); // it is the eight queens problem
        assertThat(list(half, 0xFF, 255).tied.size).isEqualTo(92);
        assertThat(list(half, 0xFF, 255).below.size + list(half, 0xFF, 254).tied.size)
                .isZero();
    }

    @Test
    void theSideEdgesLeanByWhichHalfHoldsTheirColumns() {
        int top = 0b0110_011;
        int bottom = 0b1001_000; // the middle row's queen is in column 2
        assertThat(Lean.ofLeftEdge(7, top, bottom)).isEqualTo(4 + 2);
        assertThat(Lean.ofRightEdge(7, top, bottom)).isEqualTo(-4 + 2 + 1);
    }

    @Test
    void ranksNumberTheSetsOfOneSizeWithoutGaps() {
        IntStream sets = IntStream.range(0, 1 << 10).filter(set -> Integer.bitCount(set) == 4);
        assertThat(sets.map(Strip::rank).toArray())
                .isEqualTo(IntStream.range(0, 210).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 9, 22, 25})
    void renumberedQueensShareABitExactlyWhenTheyShareADiagonal(int size) {
        Diagonals diagonals = new Diagonals(size);
        Crossing crossing = new Crossing(diagonals);
        int everyColumn = (1 << size) - 1;
        crossing.rank(everyColumn, everyColumn, 0);
        Half.Listing tops = new Half.Listing();
        Half.Listing bottoms = new Half.Listing();
        int squares = size / 2 * size;
        for (int i = 0; i < squares; i++) {
            tops.below.add(diagonals.through(i / size, i % size));
            bottoms.below.add(diagonals.through(i / size, i % size));
        }
        crossing.renumber(tops, bottoms);
        for (int top = 0; top < squares; top++) {
            for (int bottom = 0; bottom < squares; bottom++) {
                boolean diagonal = size - 1 - bottom / size - top / size == Math.abs(top % size - bottom % size);
                assertThat((tops.below.array[top] & bottoms.below.array[bottom]) != 0)
                        .isEqualTo(diagonal);
            }
        }
    }
}
