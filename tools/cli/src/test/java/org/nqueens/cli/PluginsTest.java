package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Algorithms as developers really write them, through the commands. */
class PluginsTest {
    private static final String FOLDER = "src/test/resources/plugins/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @Tag("full")
    @CsvSource(delimiter = '|', textBlock = """
            BfsSolver.java               | pass  | Out of its reach
            BfsSolver.java --sizes 4     | pass  | its work is not ranked
            PermSolver.java --sizes 4..8 | pass  | sizes 4..8
            PermSolver.java              | pass  | Out of its reach
            StreamSolver.java            | pass  | sizes 0..
            SymSolver.java               | wrong | puzzle.isPlain(), or turn other puzzles down in refusal
            SymPlainSolver.java          | wrong | n = 32: it says that there is no solution
            ParSolver.java               | wrong | it uses its Search from several threads
            ParCollectSolver.java        | wrong | Start them with search.inParallel
            NoLogEstimator.java          | wrong | Rule 8
            """)
    void checkIsFairAndStrict(String arguments, String verdict, String words) {
        assertThat(Result.of("check " + FOLDER + arguments).out()).contains(".java: " + verdict + " (", words);
    }

    @Test
    @Tag("full")
    void aRightEstimatorPasses() {
        assertThat(Result.of("check ../../examples/plugins/RowByRowEstimator.java --sizes 4..7")
                        .answer())
                .contains("pass (task estimate", "Not applicable, and so skipped: Rule 1 (", "Rule 4 (count and find");
    }

    @Test
    @Tag("full")
    void workThatCannotBeReplayedIsNotRanked() {
        JsonObject row = Result.of("compare --work --sizes 8 --format json " + FOLDER + "BfsSolver.java")
                .rows()
                .get(0);

        assertThat(row.get("status").getAsString()).isEqualTo("ok");
        assertThat(row.get("placements").isJsonNull()).isTrue();
        assertThat(row.get("note").getAsString()).contains("cannot be replayed");
    }

    @Test
    void norIsItDrawn() {
        Result.of("trace 9 --plugin " + FOLDER + "BfsSolver.java").isRefused("boards that it never held");
    }

    @ParameterizedTest
    @CsvSource({"NoLogEstimator, no-log, 8", "HugeEstimator, huge, 27"})
    void anImpossibleEstimateIsRefused(String file, String name, int size) {
        Result.of("estimate " + size + " -a " + name + " --plugin " + FOLDER + file + ".java")
                .isRefused("more than " + size + "! solutions");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve 4 --block 0,2 -a sym | SymSolver      | a queen stands on the blocked square (0,2)
            solve 32 -a sym-plain      | SymPlainSolver | it gave no solution
            count 32 -a sym-plain      | SymPlainSolver | it gave no solution
            find 32 -a sym-plain       | SymPlainSolver | it gave no solution
            """)
    void aPluginsWrongAnswerIsNotPrintedAsRight(String line, String file, String fault) {
        Result result = Result.of(line + " --plugin " + FOLDER + file + ".java");

        assertThat(result.err()).contains("is wrong", fault);
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void aPluginsAttackedBoardIsNotPrinted() throws IOException {
        Path file = Files.writeString(folder.resolve("Lazy.java"), """
                import org.nqueens.api.*;
                public class Lazy implements Solver {
                    public void solve(Puzzle puzzle, Search search) { search.found(new int[puzzle.size()]); }
                }""");
        for (String command : List.of("solve", "solve --unique", "find")) {
            Result result = Result.of(command + " 4 -a lazy --plugin", file);
            assertThat(result.err()).contains("attack each other");
            assertThat(List.of(result.out(), result.code())).containsExactly("", 1);
        }
    }

    @Test
    void newRefusesWhatCannotBeAClass() {
        Result.of("new solver ../mine").isRefused("letters, digits or hyphens");
        Result.of("new solve mine").isRefused("Did you mean 'solver'?");
    }
}
