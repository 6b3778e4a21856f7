package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve -3                         | -3 is out of range; give a size from 0
            solve eight                      | 'eight'
            solve 99999999999999999999999    | out of range
            solve                            | PUZZLE
            solve 8 9                        | unexpected argument '9'
            solve 8 --queen 8,0              | (8,0) is off the board
            solve 8 --block 1                | '1' is not a square
            solve 8 -a bitmsk                | Did you mean 'bitmask'?
            solve 65 -a functional           | functional refuses: size 65 is outside its range, 0 to 64
            solve 8 -a backtracking          | Did you mean 'backtracking-arrays'?
            solve 8 --format jsn             | Did you mean 'json'?
            solve 8 --limt 3                 | Did you mean '--limit'?
            solve 8 --limit -1               | --limit: -1 is out of range
            solve 8 --timeout soon           | --timeout: 'soon' is not a length of time
            solve 8 --unique --queen 0,0     | --unique needs a plain board
            solve 8 -o no/such/folder/x.txt  | cannot write no/such/folder/x.txt: no such file or folder
            solve 8 -o .                     | it is a folder
            solve 8 -o boards.html           | unknown format 'html'
            solve 12 --format svg            | an svg holds up to 1000 boards
            solve 1000000 --format json      | too large for the format json
            count 8 -a min-conflicts         | min-conflicts refuses: it cannot count, only find
            find 8 -a construction --queen 0,0 | takes no fixed queens
            solve 5000                       | no algorithm can solve this puzzle
            find pom.xml                     | pom.xml, line 1, column 1: there is no puzzle
            validate nothing.txt             | cannot read nothing.txt: no such file
            solve @pom.xml                   | @pom.xml
            slove 8                          | Did you mean 'solve'?
            Student.java                     | nqueens check Student.java
            queens.py 8                      | nqueens trace queens.py
            """)
    void badInputGetsAShortErrorAndExitCode2(String line, String message) {
        Result result = Result.of(line);
        result.isRefused(message);
        assertThat(result.err().lines()).hasSizeLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"solve 5", "count 9", "find 30", "find 3", "count ../../examples/puzzles/nauck.txt", "solve x"})
    void aCommandWithoutOptionsDoesWhatTheParserWouldMakeOfIt(String line) {
        assertThat(Result.of(line)).isEqualTo(Result.of(line.replace(" ", " -- ")));
    }

    @Test
    void controlCodesInAnErrorAreSpelledOut() {
        Result.of("solve 8 -a", "\u001b[2J").isRefused("\\x1b[2J");
    }

    @Test
    void debugAddsTheStackTrace() {
        assertThat(Result.of("solve -3 --debug").err()).contains("\tat org.nqueens");
    }

    @Test
    void noCommandShowsTheUsage() {
        assertThat(Result.of("").err()).startsWith("Usage: nqueens");
        assertThat(Result.of("").code()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count", "find", "validate", "check", "compare", "trace", "list", "completion"})
    void everyCommandsHelpHasExamples(String command) {
        assertThat(Result.of(command + " --help").answer()).containsSubsequence("\nExamples:\n", "nqueens " + command);
    }

    @Test
    void listGivesEachAlgorithmsLimits() {
        assertThat(Result.of("list --format csv").answer())
                .startsWith("name,answers,max_size,constraints,summary,settings\n")
                .contains("\nbitmask,\"solve, count, find\",64,true,");
    }

    @Test
    void aCountPrintsTheBareNumberOrNothing() {
        assertThat(Result.of("count 8").answer()).isEqualTo("92\n");
        Result cut = Result.of("count 22 --timeout 50ms");
        assertThat(cut.out()).isEmpty();
        assertThat(cut.code()).isEqualTo(3);
    }
}
