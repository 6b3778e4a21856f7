package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command's own part. What programs are told is tested in the judge module. */
class CheckCommandTest {
    private static final Path EXAMPLES = Path.of("../../examples");

    @TempDir
    Path folder;

    @Tag("full")
    @Test
    void aFolderGetsARowAndALetterForEachSubmission() throws IOException {
        Path submissions = Files.createDirectories(folder.resolve("class"));
        Files.writeString(
                submissions.resolve("=1+1 it's.java"),
                Files.readString(EXAMPLES.resolve("submissions/Right.java")).replace("file[c] || ", ""));
        Files.writeString(submissions.resolve("essay.pdf"), "");
        Result result =
                Result.of("check --trust --format csv --sizes 4", submissions, "--feedback", folder.resolve("letters"));
        assertThat(result.out()).contains("\n'=1+1 it's.java,wrong,solve,4,4,", "\nessay.pdf,skipped,");
        assertThat(folder.resolve("letters/_1_1 it's.java.txt"))
                .content()
                .contains("[Q]", "/=1+1 it's.java\" --task solve --sizes 4");
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void aClassThatIsWrittenToAFileIsSummedUpOnStderr() {
        Result result = Result.of("check pom.xml ../../README.md -o", folder.resolve("grades.csv"));
        assertThat(result.err()).isEqualTo("2 submissions: 2 skipped\n");
    }

    @Test
    void anAssignmentGivesPointsAndThePageOfAMistake() throws IOException {
        Path download = Files.createDirectories(folder.resolve("class"));
        Files.copy(EXAMPLES.resolve("submissions/Halved.java"), download.resolve("doe_LATE_1_2_Solution-1.java"));
        Path file = Files.writeString(folder.resolve("a.toml"), """
                task = "solve"
                criterion = [{name = "Even", points = 2, sizes = "4"}, {name = "Odd", points = 3, sizes = "5"}]
                """);
        Result result = Result.of("check --trust --format csv", download, "--assignment", file, "--feedback", folder);
        assertThat(result.out())
                .contains("\ndoe,wrong,", "marked as late", ",2,5,0,")
                .endsWith(",1,2,0\n");
        assertThat(result.code()).isEqualTo(1);
        assertThat(folder.resolve("doe.txt")).content().contains("Score: 2 of 5.", "doe.html");
        assertThat(folder.resolve("doe.html")).content().contains("Solution.java");

        Result.of("check --sizes 4", download, "--assignment", file).isRefused("leave out --task and --sizes");
        Result.of("check", download, "--assignment", Files.writeString(file, "\ntsk = 1"))
                .isRefused("line 2");
    }

    @Tag("full")
    @Test
    void aMistypedScriptIsNamed() {
        Installed.require("python3");
        Result result = Result.of("check --run", "python3 qeens.py {n}");
        assertThat(result.out()).contains("not found here", "can't open file", "qeens.py");
        assertThat(result.code()).isEqualTo(3);
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mine(int tries) {}              | the class Mine needs a constructor without arguments
            @Setting static int tries = 10; | the setting Mine.tries must be an int
            """)
    void anAlgorithmThatCannotBeLoadedIsToldWhy(String member, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), """
                import org.nqueens.api.*;
                class Mine implements Counter { %s public long count(Puzzle puzzle, Search search) { return 0; } }
                """.formatted(member));
        assertThat(Result.of("check", file).out()).contains("skipped", reason);
        Result.of("count 4 -a mine --plugin", file).isRefused(reason);
    }

    @Tag("full")
    @Test
    void aWrongCounterIsStillToldThatBoardsAreWanted() throws IOException {
        Path file = Files.writeString(
                folder.resolve("Solution.java"),
                "class Solution { int totalNQueens(int n) { return n == 1 ? 1 : 0; } }");
        assertThat(Result.of("check --task solve --sizes 1..3", file).out()).contains("wrong", "only a count");
    }

    @Test
    void aPluginServesTheOtherCommands() {
        Path plugin = EXAMPLES.resolve("plugins/RightToLeftSolver.java");
        assertThat(Result.of("solve 4 --format columns -a right-to-left --plugin", plugin)
                        .answer())
                .isEqualTo("2 0 3 1\n1 3 0 2\n");
        assertThat(Result.of("trace 4 --plugin", plugin).answer()).startsWith("placed (0,3)");
        Result.of("list --plugin", plugin, "--plugin", plugin).isRefused("two algorithms are named 'right-to-left'");
        Result.of("list --plugin", EXAMPLES.resolve("submissions/Right.java")).isRefused("no class that implements");
    }

    @Test
    void aPluginWithTheNameOfABuiltInAlgorithmIsMeantByThatNameButIsNoDefault() throws IOException {
        Path own = Files.writeString(
                folder.resolve("BitmaskSolver.java"),
                Files.readString(EXAMPLES.resolve("plugins/RightToLeftSolver.java"))
                        .replace("RightToLeft", "Bitmask"));

        assertThat(Result.of("solve 4 --format columns -a bitmask --plugin", own)
                        .answer())
                .startsWith("2 0 3 1");
        assertThat(Result.of("solve 4 --format columns --plugin", own).answer()).startsWith("1 3 0 2");
    }

    @Test
    void nothingToCheckIsBadUsage() {
        Result.of("check --trust", folder).isRefused("nothing to check");
        Result.of("check nowhere.java").isRefused("no such file");
    }
}
