package org.nqueens.formats.reading;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Board;
import org.nqueens.formats.BadInput;

/** In these texts a tilde is a line break. */
class BoardReaderTest {
    private static final Board FOUR = Board.of(1, 3, 0, 2);
    private static final String GRID = ".Q..~...Q~Q...~..Q.~";

    private static List<Object> read(String text) {
        return Found.in(text.replace('~', '\n'), 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            empty.csv     | [0, 4, 7, 5, 2, 6, 1, 3]
            01.txt        | [0, 4, 7, 5, 2, 6, 1, 3]
            01.csv        | [1, 3, 0, 2]
            pairs.txt     | [0, 4, 7, 5, 2, 6, 1, 3]
            digits.txt    | [0, 4, 7, 5, 2, 6, 1, 3]
            dash.txt      | [0, 4, 7, 5, 2, 6, 1, 3]
            one.json      | [0, 4, 7, 5, 2, 6, 1, 3]
            pyrepr.txt    | [0, 4, 7, 5, 2, 6, 1, 3]
            listlist.json | [0, 4, 7, 5, 2, 6, 1, 3], [0, 5, 7, 2, 6, 3, 1, 4]
            sol.txt       | [0, 4, 7, 5, 2, 6, 1, 3], [0, 5, 7, 2, 6, 3, 1, 4]
            total.txt     | [0, 4, 7, 5, 2, 6, 1, 3], [0, 5, 7, 2, 6, 3, 1, 4]
            firstbad.txt  | [0, 4, 7, 5, 2, 6, 1, 1], [0, 5, 7, 2, 6, 3, 1, 4]
            secondbad.txt | [0, 4, 7, 5, 2, 6, 1, 3], [0, 1, 2, 3, 4, 5, 6, 7]
            pandas.csv    | [1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]
            numbered.csv  | [1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]
            framed.txt    | [1, 3, 5, 0, 2, 4]
            downwards.txt | [1, 3, 5, 0, 2, 4]
            """)
    void readsFilesAsPeopleSaveThem(String file, String boards) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/boards", file));
        assertThat(Found.in(text, 0)).hasToString("[" + boards + "]");
        assertThat(Found.in(text, boards.split("]", -1)[0].split(",", -1).length))
                .hasToString("[" + boards + "]");
    }

    @ParameterizedTest
    @CsvSource({"Q, '_ '", "Q, ' _'", "X, '- '", "Q, '. '"})
    void readsAQueenThatIsPrintedWithoutItsSpace(String queen, String empty) {
        for (Board board : List.of(FOUR, Board.of(0, 4, 7, 5, 2, 6, 1, 3), Board.of(0, 0, 3, 3))) {
            String text = String.join("\n", board.rows()).replace(".", empty).replace("Q", queen) + "\n";

            assertThat(Found.in(text, 0)).containsExactly(board);
            assertThat(Found.in(text, board.size())).containsExactly(board);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {". #", "\u25A1 \u25A0"})
    void readsAChequeredBoardThatAProgramPrints(String colours) {
        Board board = Board.of(0, 3, 1, 4, 2);
        StringBuilder text = new StringBuilder();
        for (int square = 0; square < 25; square++) {
            text.append(board.column(square / 5) == square % 5 ? 'Q' : colours.charAt(square % 2 * 2))
                    .append(square % 5 == 4 ? "\n" : " ");
        }
        assertThat(Found.in(text.toString(), 5)).containsExactly(board);
        assertThat(Found.in(". Q . #\n# . # Q\nQ # . #\n# . Q .\n", 4)).containsExactly(FOUR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N-Queens",
                "N Q U E E N S",
                "8 queens, 92 solutions, 12 unique",
                "Solution 1 of 2",
                "n = 4",
                "4x4",
                "Homework A1",
                "Q1",
                "Version 1.2.3",
                "Student 123456",
                "Saved 2024-01-15 10:30:00",
                "Counts: 2 10 4 40 92",
                "Boards (2):",
                "Time: 0.25 s",
                "=======",
                "*** Results ***",
                "```",
                "# 1 3 2 0",
                "#1 3 2 0",
                "# ...Q",
                "# Q at 1 2 3 4",
                "#",
                "Sorry :-("
            })
    void aTitleOrFooterIsNoBoard(String line) {
        assertThat(read(line + "~" + GRID + line + "~" + GRID + line)).containsExactly(FOUR, FOUR);
        assertThat(read(line + "~1 3 0 2~" + line + "~1 3 0 2~" + line)).containsExactly(FOUR, FOUR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "1", "1.", "(2)", "4 4", "4 x 4", "Exercises 1, 2, 3"})
    void aFewNumbersAreACaptionBesideAGridButNotAmongLists(String line) {
        assertThat(read(line + "~" + GRID + line + "~")).containsExactly(FOUR);
        assertThat(read("1 3 0 2~" + line + "~1 3 0 2~")).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1Q2/3Q/Q3/2Q1",
                "FEN: Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1",
                ".Q../...Q/Q.../..Q.",
                "<svg>",
                ".Q..~...Q",
                "....",
                "-X--",
                "Solution 2: 2 0 3",
                "Solution 2: [2, 0, 3]",
                "2 0 oops 1",
                "2 0 x 3 1",
                "2 0 3 x",
                "#DIV/0!,0,3,1",
                "#N/A,0,3,1",
                "(0,1) (1,3) (2,0)",
                "row 0 column 1~row 1 column 3",
                ". : Q : . : .",
                "[[\"Q\"]"
            })
    void whatLooksLikePartOfABoardIsReportedWithItsLine(String lines) {
        assertThat(read("1 3 0 2~" + lines + "~")).contains(FOUR, "fragment on line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q,~", ",Q~", "Q,,~", "Q\t~", "Title~Q;~", "0,~", "Homework 2013~0~", "Homework 2013~[1]~"})
    void theSmallestBoardMayHaveATitleOrAStraySeparator(String text) {
        assertThat(read(text)).containsExactly(Board.of(0));
    }

    @Test
    void gridsSideBySideAreNotTakenForOtherBoards() {
        assertThat(read(".Q.. ..Q.~...Q Q...~Q... ...Q~..Q. .Q..~"))
                .containsExactly("fragment on line 1", "fragment on line 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '  1 2 3 4~1 . Q . .~2 . . . .~3 Q . . .~4 . . Q .~' ; row 1 has no queen
            0 0 0 0 0~1 0 0 0 1~2 1 0 0 0~3 0 0 1 0~             ; row 0 has no queen
            a | 0 1 0 0~b | 0 0 0 1~c | 0 0 0 0~d | 0 0 1 0~     ; row 2 has no queen
            ',a,b,c,d~4,,Q,,~3,,,,~2,Q,,,~1,,,Q,~'               ; row 1 has no queen
            .Q..~Q~Q...~..Q.~                                    ; row 1 has 1 square, but the board has 4 rows
            0 1 0 0~0 0 0 2~1 0 0 0~0 0 1 0~                     ; row 1 has '2', which is neither a queen nor an empty square
            2 0 1 0 0~3 0 0 1 0~                                 ; [2, 0, 1, 0, 0], [3, 0, 0, 1, 0]
            b4 d3 a2 c1                                          ; [1, 3, 0, 2]
            [[]]                                                 ; []
            """)
    void saysWhatABoardHolds(String text, String found) {
        assertThat(read(text)).hasToString("[" + found + "]");
    }

    @Test
    void aRowMayHaveZerosRoundItsQueen() {
        assertThat(Found.in("[['0Q00','000Q','Q000','00Q0'],['00Q0','Q000','000Q','0Q00']]", 4))
                .containsExactly(FOUR, Board.of(2, 0, 3, 1));
    }

    @Test
    void aProgramMayNumberItsBoardsWithAHash() {
        assertThat(Found.in("#1 (after 11 tries): [2,4,1,3]\n", 4)).containsExactly(FOUR);
    }

    @ParameterizedTest
    @CsvSource({"4, 2", "5, 10", "8, 92"})
    void eachListWithNoQueenYetIsABoard(int size, int lists) {
        List<List<Integer>> unset = nCopies(lists, nCopies(size, -1));
        String fault = "row 0 has its queen in column -1, but columns run from 0 to " + (size - 1);
        assertThat(Found.in(unset.toString(), size)).isEqualTo(nCopies(lists, fault));
        assertThat(read((unset.get(0) + "~").repeat(lists))).isEqualTo(nCopies(lists, fault));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Width (at least 4 and at most 10): ",
                "From 4 to 10",
                "Up to 100?",
                "Enter n (4 - 10): ",
                "Size [1-9]:"
            })
    void aRepeatedPromptIsNoSmallBoard(String prompt) {
        for (int size = 1; size <= 3; size++) {
            assertThat(Found.in((prompt + "\n").repeat(size), size))
                    .allMatch(found -> found.toString().startsWith("fragment"));
        }
    }

    @Test
    void aHeaderWithoutAnIndexCouldBeABoard() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/boards/pandas-no-index.csv"));
        assertThatThrownBy(() -> read(text)).isInstanceOf(BadInput.class).hasMessageContaining("header");
    }

    @Test
    void theExpectedSizeSettlesWhatIsAmbiguous() {
        assertThat(Found.in("1 3 0 2 2 0 3 1\n", 4)).containsExactly(FOUR, Board.of(2, 0, 3, 1));
        assertThat(Found.in("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0\n", 4)).containsExactly(FOUR);
        assertThat(Found.in("Enter size. Q . .\n. . . Q\nQ . . .\n. . Q .\n", 4))
                .containsExactly(FOUR);
        assertThat(Found.in("[(0, 0)]\n", 1)).containsExactly(Board.of(0));
        assertThat(Found.in("0 0\n", 0)).containsExactly(Board.of(0, 0));
    }
}
