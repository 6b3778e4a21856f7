package org.nqueens.formats.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.formats.BadInput;

class PuzzleFileTest {

    private static final Puzzle SAMPLE =
            Puzzle.of(4).withQueen(0, 1).withBlocked(1, 0).withBlocked(2, 3);

    private static Puzzle read(String text) {
        return read(text.replace('/', '\n').getBytes(UTF_8));
    }

    private static Puzzle read(byte[] bytes) {
        return PuzzleFile.read(new ByteArrayInputStream(bytes), "p", note -> {});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".Q../x.../...x/....",
                "n = 4//.q../#.../...#/....///",
                "#########/# Q is fixed/#/#########/. Q . .  # the queen/# . . ./. . . X/. . . .",
                "My puzzle,,,/\".\",\"Q\",\".\",\".\"/x;.;.;./,,,/\u2026x/.\t.\u00a0.\t.",
                "Title/----/# ----/.Q../x.../...x/..../----/Source: a book",
                "Padded,,,,/,.,Q,.,./,x,.,.,./,.,.,.,x/,.,.,.,./,,,,",
                ".,Q,.,.,/x,.,.,.,/.,.,.,x,/.,.,.,.,/,,,,",
                "Title/-----/# ------/-Q--/x---/---x/----",
                "4x4/1: _ Q _ _/2: x _ _ _/3: _ _ _ x/4: _ _ _ _",
                "[['.' 'Q' '.' '.']/ ['x' '.' '.' '.']/ ['.' '.' '.' 'x']/ ['.' '.' '.' '.']]",
                "[[\"\", \"Q\", \"\", \"\"],/[\"#\", \"\", \"\", \"\"],/[\"\", \"\", \"\", \"#\"],/[\"\", \"\", \"\", \"\"]]",
                "Puzzle (hard/['.Q..', '#...', '...#', '....']",
                "\u00b7\u265b\u00b7\u00b7/x\u00b7\u00b7\u00b7/\u00b7\u00b7\u00b7x/\u00b7\u00b7\u00b7\u00b7",
                "My puzzle;;;/# a comment/;Q;;/\"x\";\"\";;/ ; ; ;#/;;;",
                "| | Q | | |/|-|-|-|-|/| x | | | |/| | | | x |/| | | | |",
                "```/letting n = 4/letting blocks = [[2,1],[3,4]]/letting init = [[0,1]]/```",
                "language ESSENCE' 1.0/$ a comment/letting n be 4/letting blocks = [[2,1],/[3,4],/]/LETTING init = [[0, 1]]"
            })
    void readsAPuzzleHoweverItIsTyped(String text) {
        assertThat(read(text)).isEqualTo(SAMPLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,Q,/x,x,", ",x,Q/,x,x", "|x|Q/|x|x", "x,Q/x,x/,"})
    void aGridWithNoOpenSquareMayBePaddedToo(String text) {
        assertThat(read(text)).isEqualTo(read("xQ/xx"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q,", ",Q", "Q,,", "\tQ"})
    void aSingleSquareMayBePaddedToo(String text) {
        assertThat(read(text)).isEqualTo(Puzzle.of(1).withQueen(0, 0));
    }

    @Test
    void aVeryLongLineIsRefused() {
        assertThatThrownBy(() -> read("Title/" + ",".repeat(1_000_001)))
                .hasMessageContainingAll("line 2", "up to 1,000,000 characters");
    }

    @Test
    void aLineOfHashesAsWideAsTheGridIsARow() {
        assertThat(read("##/..")).isEqualTo(Puzzle.of(2).withBlocked(0, 0).withBlocked(0, 1));
    }

    @Test
    void onlyTheFirstNumdiagsDiagonalsAreExcluded() {
        assertThat(read("n = 4/numdiags = 2/diags = [[1, 1], [5, 0], [3, 1]]").blockedSquares())
                .containsExactly(new Square(0, 1), new Square(1, 0), new Square(2, 0), new Square(3, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ..../.../..../....                     | line 2, column 4: this row has 3 cells where the others have 4
            ..../. . o ./..../....                 | line 2, column 5: 'o' is not a cell
            ['...', '.o.', '...']                  | line 1, column 11: 'o' is not a cell
            .o../..../..../....                    | line 1, column 2: 'o' is not a cell
            ..../..../....                         | line 3, column 1: the grid ends after 3 rows
            ###/.../.../...                        | a line of only # counts as a row
            ,,Q,,,,,                               | line 1, column 1: the grid ends after 1 row
            ,,Q,/x,,,                              | A spreadsheet may leave out empty rows
            ,Q,/,,/,,/,,                           | a line of empty cells counts as a row
            ,Q,/,/,,                               | line 2, column 2: this row has 2 cells
            ,Q,/,QQ,/,,                            | line 2, column 1: a cell of this row has several signs
            .,Q,,/,,x,./,,,/,,,                    | line 1, column 1: this grid has both . and empty cells
            .Q../----/..../....                    | the grid ends after 3 rows
            .Q../-x--/..../..../....               | line 2, column 1: '-' is not a cell
            ..o../.Q../..../..../....              | line 1, column 3: 'o' is not a cell
            .Q../..../..../....//.o..              | line 6, column 2: 'o' is not a cell
            .Q./.../...//The end/...               | line 6, column 1: this is row 4
            1 .Q./3 .../2 ...                      | line 2, column 1: the label 3 follows 1
            1 .Q./.../3 ...                        | line 2, column 1: this row has no label
            Title/0 1 0/0 0 0/0 0 0                | line 2, column 1: in a grid of 0 and 1
            My puzzle/#/0 1 0/0 0 0/0 0 0          | line 3, column 1: in a grid of 0 and 1
            A list/-/of things                     | there is no puzzle
            hello                                  | there is no puzzle
            letting n = 4/letting blocks = [[0,1]] | line 2, column 20: a row in blocks is from 1 to 4, not 0
            letting n = 4/letting init = [[1,4]]   | a column in init is from 0 to 3, not 4
            letting n = 4/letting init = [[1,2],   | expected '[' but found the end of the file
            letting n = 4/letting queens = []      | expected one of n, blocks
            letting n = 4/letting n = 5            | n is given twice
            letting init = []                      | the size is missing
            n = 4/diags = [[1,1]]                  | diags needs numdiags
            letting n = 99999999999999999999999    | n is from 0 to 100000000
            n = 9000000/numdiags = 1/diags = [[8999999,1]] | up to 1,000,000
            """)
    void aFaultGetsItsPlaceAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void fenIsRefusedWithTheFormsThatWork() {
        assertThatThrownBy(() -> PuzzleFile.parse("Nauck\n8/8/8/3Q4/1Q6/8/8/8 w - - 0 1"))
                .hasMessageContainingAll("line 2", "FEN", "square grid", ".param");
    }

    @Property(seed = "1", tries = 300)
    void anyPuzzleReadsBackFromAnyForm(@ForAll @IntRange(min = 2, max = 11) int size, @ForAll long seed) {
        DrawnPuzzle drawn = new DrawnPuzzle(size, seed);
        assertThatCode(() -> assertThat(read(drawn.bytes())).isEqualTo(drawn.puzzle()))
                .as(drawn.text())
                .doesNotThrowAnyException();
        assertThat(PuzzleFile.parse(PuzzleFile.text(drawn.puzzle()))).isEqualTo(drawn.puzzle());
    }

    @Property(seed = "3", tries = 300)
    void aGridWithADamagedCellIsRefused(@ForAll @IntRange(min = 3, max = 11) int size, @ForAll long seed) {
        DrawnPuzzle drawn = new DrawnPuzzle(size, seed);
        drawn.damageOneCell();
        assertThatThrownBy(() -> read(drawn.bytes()), "%s", drawn.text()).isInstanceOf(BadInput.class);
    }

    @Property(seed = "2", tries = 300)
    void aMangledFileIsReadOrRefusedWithItsPlace(@ForAll boolean grid, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = (grid
                        ? "Title\n.Q..\nx...\n...#\n....\n"
                        : "n = 4\nnumdiags = 1\ndiags = [[1,1]]\ninit = [[0,1]]")
                .getBytes(UTF_8);
        for (int i = 0; i < 2; i++) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 128 : 256);
        }
        try {
            assertThat(read(bytes).size()).isBetween(0, 999);
        } catch (BadInput e) {
            assertThat(e).hasMessageMatching("(?s)p, line \\d+, column \\d+: .+");
        }
    }
}
