package org.nqueens.coloursplit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nqueens.coloursplit.Quarter.EVEN;
import static org.nqueens.coloursplit.Quarter.ODD;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Square;

class PlacementsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 8, 27, 28})
    void eachDiagonalOfAColourHasANumberOfItsOwn(int size) {
        for (int colour = 0; colour < 2; colour++) {
            Map<String, Integer> numbers = new HashMap<>();
            for (Quarter quarter : List.of(new Quarter(size, EVEN, colour), new Quarter(size, ODD, 1 - colour))) {
                for (int row = 0; row < Quarter.lines(size, quarter.rowParity()); row++) {
                    for (int column = 0; column < quarter.width(); column++) {
                        Square square = Boards.square(quarter, row, column);
                        Map.of(
                                        "/" + (square.row() + square.column()), quarter.risingDiagonal(row, column),
                                        "\\" + (square.row() - square.column()), quarter.fallingDiagonal(row, column))
                                .forEach((name, number) -> assertThat(numbers.computeIfAbsent(name, same -> number))
                                        .isEqualTo(number)
                                        .isBetween(0, quarter.diagonals() - 1));
                    }
                }
            }
            assertThat(Set.copyOf(numbers.values())).hasSameSizeAs(numbers.keySet());
        }
    }

    @Test
    void aFullQuarterHoldsTheSolutionsOfASmallerBoard() {
        Placements all =
                Boards.searching(search -> new Placements(new Quarter(16, EVEN, EVEN), 255, new int[] {255}, search));
        assertThat(all.count).isEqualTo(92);
    }

    @Test
    void blackTakesTheLinesThatAreNotWhiteAndOnlyTheColumnsAskedFor() {
        Placements black = Boards.searching(
                search -> new Placements(new Quarter(6, EVEN, ODD), 0b100, new int[] {0b001, 0b010}, search));
        List<List<Square>> found = new ArrayList<>();
        IntStream.range(0, black.count).forEach(placement -> found.add(Boards.squares(black, placement)));
        assertThat(found)
                .containsExactly(
                        List.of(new Square(0, 1), new Square(2, 5)), List.of(new Square(0, 5), new Square(2, 1)));
        assertThat(black.groupedBy(placement -> black.columnSet[placement], 2)).isDeepEqualTo(new int[][] {{}, {1, 0}});
    }
}
