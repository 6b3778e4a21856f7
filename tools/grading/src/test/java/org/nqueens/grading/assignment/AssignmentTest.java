package org.nqueens.grading.assignment;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;

class AssignmentTest {
    private static final Path EVERY_KEY = Path.of("src/test/resources/assignments/every-key.toml");

    /** Six lines without a mistake. */
    private static final String START =
            "task = 'solve'; [[criterion]]; name = 'a'; points = 1; sizes = '8'; [[criterion]]; ";

    @TempDir
    Path folder;

    @Test
    void theStoredFileKeepsItsMeaning() {
        Assignment assignment = Assignment.read(EVERY_KEY);
        assertThat(assignment.criteria())
                .containsExactly(
                        new Criterion(
                                "Finds every board",
                                new BigDecimal("5"),
                                Task.SOLVE,
                                List.of(4, 5, 6, 8),
                                false,
                                null,
                                null,
                                null,
                                null),
                        new Criterion(
                                "Zählt mit Rückschritten",
                                new BigDecimal("2.5"),
                                Task.COUNT,
                                List.of(8),
                                true,
                                2056L,
                                Duration.ofMillis(1500),
                                null,
                                null),
                        new Criterion(
                                "Finds \"one\"",
                                BigDecimal.ZERO,
                                Task.FIND,
                                List.of(50),
                                false,
                                null,
                                null,
                                0.9,
                                null));
    }

    @Test
    void itReadsTheSameAsWindowsSavesIt() throws IOException {
        String text = "\uFEFF" + Files.readString(EVERY_KEY).replace("\n", "\r\n");
        for (Charset encoding : List.of(UTF_8, UTF_16LE)) {
            assertThat(Assignment.read(Files.writeString(folder.resolve("a.toml"), text, encoding)))
                    .isEqualTo(Assignment.read(EVERY_KEY));
        }
    }

    @Test
    void aNameInAnotherEncodingIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), Files.readString(EVERY_KEY), ISO_8859_1);
        assertThatThrownBy(() -> Assignment.read(file)).hasMessageEndingWith("save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            searches = True                       | in lower case
            sizes = 4..8                          | quotation marks
            cpu_time = “5s”                       | quotation marks
            points = 2                            | previously defined
            max_placement = 10                    | Did you mean 'max_placements'
            task = 'solv'                         | Did you mean 'solve'
            task = 1                              | task: it must be
            sizes = '8..4'                        | must run upwards
            sizes = '4-8'                         | not a list of sizes
            sizes = [4, 5]                        | write it like
            sizes = '0..4'                        | from 1 to 13
            sizes = '14'                          | from 1 to 13
            searches = 'yes'; sizes = 8           | true or false
            entry = ' '; sizes = 8                | must not be empty
            searches = true; sizes = '1..3'       | a size of 4 or more
            max_placements = 0; sizes = 8         | from 1 to 100000
            max_placements = 100001; sizes = 8    | from 1 to 100000
            max_placements = 2.5; sizes = 8       | a whole number
            max_placements = 99; sizes = 33; task = 'find'   | at sizes up to 32
            cpu_time = 5; sizes = 8               | a time in quotation marks
            cpu_time = 'soon'; sizes = 8          | not a length of time
            cpu_time = '999999999d'; sizes = 8    | at most 1h
            min_success_rate = 0.9; sizes = 8     | needs the task find
            min_success_rate = 90; sizes = 8; task = 'find'  | up to 1
            min_success_rate = nan; sizes = 8; task = 'find' | up to 1
            """)
    void aBadDemandIsRefusedAtItsLine(String lines, String told) throws IOException {
        assertRefused(START + "name = 'b'; points = 1; " + lines, 9, told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            points = 1; sizes = 8      | 6 | has no name
            name = 'b'; sizes = 8      | 6 | has no points
            name = 'b'; points = 1     | 6 | has no sizes
            name = 'a'                 | 7 | the same as an earlier one
            name = ' '                 | 7 | must not be empty
            name = 3                   | 7 | text in quotation marks
            name = 'b'; points = -1    | 8 | from 0 to
            name = 'b'; points = inf   | 8 | from 0 to
            name = 'b'; points = '3'   | 8 | must be a number
            """)
    void aCriterionNeedsANamePointsAndSizes(String lines, int line, String told) throws IOException {
        assertRefused(START + lines, line, told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                | 1 | there is no criterion
            task = 'solve'; [criterion]; name = 'a'           | 2 | each under [[criterion]]
            task = 'solve'; [[criteria]]                      | 2 | Choose from: task, criterion
            task = 'solve'; criterion = [1]                   | 2 | a criterion is a table
            task = 'solve'; sizes = 8                         | 2 | unknown key 'sizes'
            ; [[criterion]]; name = 'a'; points = 1; sizes = 8 | 2 | has no task
            """)
    void aBadOutlineIsRefusedAtItsLine(String lines, int line, String told) throws IOException {
        assertRefused(lines, line, told);
    }

    @Test
    void whatIsNoAssignmentIsRefused() throws IOException {
        Path large = Files.write(folder.resolve("large.toml"), new byte[2 << 20]);
        Path deep = Files.writeString(folder.resolve("deep.toml"), "task = " + "[".repeat(50_000));
        for (Path file : List.of(large, deep, folder, folder.resolve("missing.toml"))) {
            assertThatThrownBy(() -> Assignment.read(file))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining(file.toString());
        }
    }

    private void assertRefused(String lines, int line, String told) throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), lines.replace("; ", "\n"));
        assertThatThrownBy(() -> Assignment.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(file + ", line " + line + ": ")
                .hasMessageContaining(told);
    }
}
