package org.nqueens.meetinthemiddle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HalfTest {

    private static Half list(int size, boolean isTop, int columns, int leanBound) {
        Crossing crossing = new Crossing(size);
        crossing.rank(columns, ((1 << size) - 1) ^ columns, 0);
        int[] open = new int[size];
        Arrays.fill(open, (1 << (size / 2)) - 1);
        Half half = new Half(size, isTop, crossing);
        half.list(new Half.Shape(columns, open), leanBound);
        return half;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theHalvesAreTheMiddleLevelOfTheSearchTree(boolean isTop) {
        IntStream sets = IntStream.range(0, 1 << 12).filter(set -> Integer.bitCount(set) == 6);
        assertThat(sets.map(set -> list(12, isTop, set, Lean.UNBOUNDED).below.size)
                        .sum())
                .isEqualTo(52_856); // OEIS A319284
    }

    @Test
    void aHalfWhollyOnTheLeftLeansAsFarAsAnyCan() {
        assertThat(list(16, true, 0xFF, 256).below.size).isEqualTo(92); // it is the eight queens problem
        assertThat(list(16, true, 0xFF, 255).tied.size).isEqualTo(92);
        assertThat(list(16, true, 0xFF, 255).below.size + list(16, true, 0xFF, 254).tied.size)
                .isZero();
    }

    /** OEIS A000170: each quarter of the largest board is a 12 x 12 board. */
    @ParameterizedTest
    @CsvSource({"true, 0", "true, 13", "false, 0", "false, 13"})
    void aFullQuarterOfTheLargestBoardFitsAWord(boolean isTop, int firstColumn) {
        assertThat(list(25, isTop, 0xFFF << firstColumn, Lean.UNBOUNDED).below.size)
                .isEqualTo(14_200);
    }

    @Test
    void theSideEdgesLeanByWhichHalfHoldsTheirColumns() {
        int top = 0b0110_1011;
        assertThat(Lean.ofLeftEdge(8, top, top ^ 0xFF)).isEqualTo(8 + 4 - 2 + 1);
        assertThat(Lean.ofRightEdge(8, top, top ^ 0xFF)).isEqualTo(-8 + 4 + 2 - 1);
    }

    @Test
    void theMiddleQueenClosesHerDiagonals() {
        assertThat(MiddleQueen.spare(1 << 1, new int[] {3, 3, 3, 3, 3})).containsExactly(2, 3, 2, 1, 3);
        assertThat(MiddleQueen.rowsFurtherOut(9, 1 << 2) & 0b1111).isEqualTo(0b1100);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 9, 22, 25})
    void aTopAndABottomSquareShareAContestedBitExactlyWhenTheyShareADiagonal(int size) {
        Crossing crossing = new Crossing(size);
        crossing.rank((1 << size) - 1, (1 << size) - 1, 0);
        long contested = BitMatrix.lowest(crossing.contested());
        for (int top = 0; top < size / 2 * size; top++) {
            for (int bottom = (size - size / 2) * size; bottom < size * size; bottom++) {
                long shared = crossing.through(top / size, top % size) & crossing.through(bottom / size, bottom % size);
                assertThat((shared & contested) != 0)
                        .isEqualTo(bottom / size - top / size == Math.abs(top % size - bottom % size));
            }
        }
    }
}
