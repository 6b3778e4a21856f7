package org.nqueens.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {

    private final Board board = Board.of(0, 2, 4, 1, 3);

    @Test
    void drawsItsRows() {
        assertThat(Board.of(1, 3, 0, 2).rows()).containsExactly(".Q..", "...Q", "Q...", "..Q.");
        assertThat(Board.of().rows()).isEmpty();
    }

    @Test
    void isAnImmutableValue() {
        int[] columns = {0, 2, 4, 1, 3};
        Board copy = Board.of(columns);
        columns[0] = 1;
        copy.columns()[1] = 1;
        assertThat(copy).isEqualTo(board).hasSameHashCodeAs(board).hasToString("[0, 2, 4, 1, 3]");
        assertThat(copy.column(2)).isEqualTo(4);
        assertThat(Board.of(0, 3, 1, 4, 2))
                .isNotEqualTo(board)
                .isGreaterThan(board)
                .doesNotHaveSameHashCodeAs(board);
    }

    @ParameterizedTest
    @CsvSource({
        "IDENTITY,0,1",
        "QUARTER_TURN,1,4",
        "HALF_TURN,4,3",
        "THREE_QUARTER_TURN,3,0",
        "MIRROR,0,3",
        "FLIP,4,1",
        "TRANSPOSE,1,0",
        "ANTI_TRANSPOSE,3,4"
    })
    void eachSymmetryMovesASquareAsItsNameSays(Symmetry symmetry, int row, int column) {
        assertThat(symmetry.apply(new Square(0, 1), 5)).isEqualTo(new Square(row, column));
    }

    @Test
    void allEightImagesShareTheLeastAsTheirCanonicalForm() {
        List<Board> images = Stream.of(Symmetry.values()).map(board::transform).toList();
        assertThat(images).doesNotHaveDuplicates().extracting(Board::canonical).containsOnly(board);
    }

    @Test
    void cannotBeTurnedWithTwoQueensInAColumn() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Board.of(1, 1).transform(Symmetry.TRANSPOSE))
                .withMessage("two queens share column 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void rejectsAColumnOffTheBoard(int column) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.of(0, column))
                .withMessage("the queen of row 1 is in column " + column + ", but columns run from 0 to 1");
    }
}
