package org.nqueens.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.boards.BoardFormat;
import org.nqueens.runner.boards.BoardWriter;
import org.nqueens.runner.input.BoardFile;
import org.nqueens.runner.output.Output;

class ValidationTest {

    private static Validation validate(String text) throws IOException {
        return new Validation(
                BoardFile.open(new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8))), null, () -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 3 0 2/2 0 3 1                                    | Read 2 boards as zero-based columns
            My answers/[2, 4, 1, 3]//3,1,4,2 # mirrored/       | Read 2 boards as one-based columns
            .Q../...Q/Q.../..Q./..Q./Q.../...Q/.Q..            | Read 2 boards as grids
            Solution 1:/. q . ./. . . q/q . . ./. . q .//Done/ | Read 1 board as grids
            [/["Q"]/]                                          | Read 1 board as JSON
            """)
    void saysHowItReadGoodBoards(String text, String report) throws IOException {
        assertThat(validate(text).report()).startsWith(report);
        assertThat(validate(text).foundFault()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 3 2 0                 | Board 1: the queens on (1,3) and (2,2) attack each other along a diagonal
            1 3 1 2                 | (0,1) and (2,1) attack each other along a column
            1 3 0 2/2 0 3 1/1 3 0 2 | Board 3: it is a duplicate of board 1
            1 3 0 2/2 4 1 3         | Board 2: row 1 has its queen in column 4, but columns run from 0 to 3
            1 3 0 2/0 2 4 1 3       | Board 2: it has 5 rows instead of 4
            .Q../..../Q.../..Q./    | row 1 has no queen
            .Q../Q..Q/Q.../..Q./    | row 1 has 2 queens
            .Q./...Q/Q.../..Q./     | row 0 has 3 squares, but there are 4 rows
            .Q../.o.Q/Q.../..Q./    | row 1 has 'o'
            [[".Q","Q"]]            | row 1 has 1 square
            """)
    void namesTheFault(String text, String report) throws IOException {
        assertThat(validate(text).report()).contains(report);
        assertThat(validate(text).foundFault()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "hello",
                "[]",
                "[[1]]",
                "[[\"Q\"]",
                "[[\"Q\"]] [",
                ".Q../...Q/",
                ".Q../...Q/Q.../..Q",
                "1 3 0 2/2 0",
                "1 3 5 7",
                "1 3 0 2/2 x"
            })
    void noBoardsOrACutOneIsBadInput(String text) {
        assertThatThrownBy(() -> validate(text)).isInstanceOf(BadInput.class);
    }

    @Property(seed = "1", tries = 200)
    void whateverIsWrittenReadsBack(
            @ForAll @IntRange(min = 1, max = 40) int size, @ForAll @IntRange(max = 2) int format, @ForAll long seed)
            throws IOException {
        int[] columns = new Random(seed).ints(size, 0, size).toArray();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Output output = Output.standard(bytes)) {
            BoardWriter writer = List.of(BoardFormat.GRID, BoardFormat.JSON, BoardFormat.COLUMNS)
                    .get(format)
                    .writer(Puzzle.of(size), output);
            writer.write(Board.of(columns));
            writer.write(Board.of(new int[size]));
            writer.finish();
        }
        BoardFile file = BoardFile.open(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(file.next().board()).isEqualTo(Board.of(columns));
        assertThat(file.next().board()).isEqualTo(Board.of(new int[size]));
        assertThat(file.next()).isNull();
    }
}
