package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCommandsTest {

    private static final String NAUCK = "../../examples/puzzles/nauck.txt";
    private static final String PUZZLES = "src/test/resources/puzzles/";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve 20 --limit 1                          | bitmask
            find 20                                     | bitmask
            solve 40 --limit 2                          | fewest-options
            solve 5000 --limit 1                        | construction
            find 300 --queen 0,0                        | min-conflicts, and if it gives up, fewest-options and belief-propagation
            find 5000 --queen 0,0                       | min-conflicts
            count 14                                    | meet-in-the-middle
            count 14 --block 0,0                        | meet-in-the-middle
            count ../../examples/puzzles/thicket.txt    | fewest-options
            """)
    void choosesAnAlgorithmThatSuits(String line, String algorithm) {
        Result result = Result.of(line + " -v");
        assertThat(result.err()).startsWith("algorithm: " + algorithm);
        assertThat(result.code()).isZero();
    }

    @Test
    void choosesTheFastestCounterForALongCount() {
        assertThat(Result.of("count 17 -v --timeout 1ms").err()).startsWith("algorithm: colour-split");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            find 3                               | 1
            find 3 -a construction               | 1
            find 1000000 --queen 0,0 --queen 5,5 | 1
            find 3 -a min-conflicts              | 3
            find 40 -a bitmask --timeout 50ms    | 3
            """)
    void findTellsNoSolutionFromNoAnswer(String line, int code) {
        Result result = Result.of(line);
        assertThat(result.code()).isEqualTo(code);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aWorkbookIsToBeSavedAsCsv() {
        for (String command : List.of("count", "validate")) {
            Result result = Result.of(command, PUZZLES + "workbook.xlsx");
            assertThat(result.code()).isEqualTo(2);
            assertThat(result.err()).contains("workbook or", "CSV");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            numpy-puzzle.txt  | 2 | ''
            glyphs.txt        | 2 | ''
            framed-puzzle.txt | 0 | '.*n = 10, with the whole border blocked.*\\n'
            margin.csv        | 5 | '.*n = 9, counting the empty first row and column.*\\n'
            """)
    void aPuzzleIsReadAsSavedWithANoteIfItsSizeIsInDoubt(String file, String count, String note) {
        Result result = Result.of("count", PUZZLES + file);
        assertThat(result.out()).isEqualTo(count + "\n");
        assertThat(result.err()).matches(note);
    }

    @Test
    void theSeedDecidesALocalSearch() {
        String line = "find 500 -a min-conflicts --seed";
        assertThat(Result.of(line, 1)).isEqualTo(Result.of(line, 1)).isNotEqualTo(Result.of(line, 2));
        assertThat(Result.withInput(Result.of(line, 1).answer(), "validate --puzzle 500")
                        .answer())
                .contains("It is a solution");
    }

    @Test
    void theConstructionHoldsForEveryRemainder() {
        for (int n = 96; n < 108; n++) {
            assertThat(Result.withInput(Result.of("find -a construction", n).answer(), "validate")
                            .answer())
                    .contains("n = " + n);
        }
    }

    @Test
    void aPuzzleComesFromAFileOrStdinAndIsNeverOverwritten() throws IOException {
        assertThat(Result.withInput(Files.readString(Path.of(NAUCK)), "count -").answer())
                .isEqualTo("2\n");
        Result.of("solve", NAUCK, "-o", NAUCK).isRefused("also reads it");
    }

    @Test
    void validateHoldsBoardsToAPuzzleAndLooksForMissingOnes() {
        String both = Result.of("solve", NAUCK).answer();
        assertThat(Result.withInput(both, "validate --complete --puzzle", NAUCK).answer())
                .endsWith("No solution is missing.\n");
        Result incomplete = Result.withInput(both, "validate --complete");
        assertThat(incomplete.out()).contains("A solution is missing: [0, 4, 7, 5, 2, 6, 1, 3]");
        assertThat(incomplete.code()).isEqualTo(1);
        assertThat(Result.withInput("0 4 7 5 2 6 1 3", "validate --puzzle", NAUCK)
                        .out())
                .contains("the fixed queen on (3,3) is missing");
    }
}
