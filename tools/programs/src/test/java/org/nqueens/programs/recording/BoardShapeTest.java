package org.nqueens.programs.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Square;

/** Each case is one way in which people keep the queens on (0,1) and (1,3) of a 4 x 4 board. */
class BoardShapeTest {
    /** Returns three nested calls, in the last of which the variable has taken a new value. */
    private static List<Call> calls(String first, String last) {
        return Call.parse(List.of(
                        "['f',0,'f.py',1,{'v':" + first + "}]",
                        "['f',1,'f.py',1,{}]",
                        "['f',2,'f.py',1,{'v':" + last + "}]"))
                .byFunction()
                .get("f");
    }

    private static Stream<List<Square>> readings(BoardShape.Kind kind, String first, String last) {
        List<Call> calls = calls(first, last);
        return BoardShape.all(calls, 4).stream()
                .filter(shape -> shape.kind() == kind)
                .map(shape -> shape.queens().apply(calls.get(2), 4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GRID    | []            | [[0,1,0,0],[0,0,0,1],[0,0,0,0],[0,0,0,0]]
            GRID    | []            | ['.Q..','...Q','....','....']
            GRID    | []            | [0,1,0,0, 0,0,0,1, 0,0,0,0, 0,0,0,0]
            GRID    | []            | ['-----','--#--','----#','-----','-----']
            SQUARES | []            | [[0,1],[1,3]]
            SQUARES | []            | [[1,2],[2,4]]
            LIST    | []            | [1,3]
            LIST    | []            | [2,4]
            LIST    | ''            | '13'
            LIST    | []            | [3,1]
            ARRAY   | [0,0,0,0]     | [1,3,2,2]
            ARRAY   | [-1,-1,-1,-1] | [1,3,-1,-1]
            ARRAY   | [0,0,0,0,0]   | [0,2,4,0,0]
            """)
    void aVariableThatHoldsTheBoardGivesBothSquares(BoardShape.Kind kind, String first, String last) {
        assertThat(readings(kind, first, last))
                .anySatisfy(queens -> assertThat(queens).containsExactlyInAnyOrder(new Square(0, 1), new Square(1, 3)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FLAGS | [false,false,false,false] | [false,true,false,true]
            FLAGS | [1,1,1,1]                 | [1,0,1,0]
            SET   | []                        | [1,3]
            SET   | [0,1,2,3]                 | [0,2]
            MASK  | 0                         | 10
            MASK  | 15                        | 5
            """)
    void aVariableThatHoldsTheTakenOrTheFreeLinesGivesBothColumns(BoardShape.Kind kind, String first, String last) {
        assertThat(readings(kind, first, last)).contains(List.of(new Square(-1, 1), new Square(-1, 3)));
    }

    @Test
    void aNumberMayBeTheColumnOfTheLatestQueen() {
        assertThat(readings(BoardShape.Kind.LAST_QUEEN, "0", "3")).contains(List.of(new Square(1, 3)));
    }

    @Test
    void theSevenFlagsOfAFamilyOfDiagonalsAreNotColumns() {
        assertThat(readings(BoardShape.Kind.FLAGS, "[0,0,0,0,0,0,0]", "[0,1,0,0,1,0,0]"))
                .containsOnlyNulls();
    }

    @Test
    void aVariableThatNeverChangesIsNoBoard() {
        assertThat(BoardShape.all(calls("[1,3]", "[1,3]"), 4)).isEmpty();
    }
}
