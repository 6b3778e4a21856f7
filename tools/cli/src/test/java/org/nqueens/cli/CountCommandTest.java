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

class CountCommandTest {

    @TempDir
    Path folder;

    @Test
    void twoMethodsAgreeOnAnyNumberOfThreads() {
        assertThat(Result.of("count 13 --threads 3").answer()).isEqualTo("73712\n");
        assertThat(Result.of("count 13 --threads 1 -a bitmask").answer()).isEqualTo("73712\n");
        assertThat(Result.of("count 13 --unique").answer()).isEqualTo("9233\n");
    }

    /** These files were written by format version 1, part of the way through. They must open for ever. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            even.checkpoint        | 14                           | 365596
            odd.checkpoint         | 13                           | 73712
            constrained.checkpoint | 13 --block 0,1 --queen 6,6   | 4175
            white-rows.checkpoint  | 16                           | 14772512
            white-odd.checkpoint   | 15                           | 2279184
            first-rows.checkpoint  | 13                           | 73712
            """)
    void aStoredCheckpointResumes(String name, String puzzle, String count) throws IOException {
        Path file = Files.copy(Path.of("src/test/resources/checkpoints-v1", name), folder.resolve(name));
        String before = Files.readString(file);
        assertThat(before).contains("\ndone ");
        assertThat(Result.of("count " + puzzle + " --checkpoint", file).answer())
                .isEqualTo(count + "\n");
        assertThat(Files.readString(file)).startsWith(before).isNotEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            empty-one.csv,      16
            empty-one.tsv,      16
            empty-x.csv,        7
            empty-cells.csv,    2
            dash.txt,           2
            footer.txt,         2
            labels.txt,         2
            md.txt,             2
            blocked-column.txt, 0
            """)
    void countsAPuzzleAsPeopleSaveIt(String name, String count) {
        assertThat(Result.of("count src/test/resources/puzzles/" + name).out()).isEqualTo(count + "\n");
    }

    @Test
    void aCountResumesWithTheAlgorithmThatBeganItAndNotTheDefault() {
        Path file = folder.resolve("begun");
        assertThat(Result.of("count 22 --timeout 50ms -a meet-in-the-middle --checkpoint", file)
                        .code())
                .isEqualTo(3);
        assertThat(Result.of("count 22 --timeout 50ms -v --checkpoint", file).err())
                .contains("algorithm: meet-in-the-middle", "the same command resumes it");
    }

    @Test
    @Tag("full")
    void aHopelessCountNamesEstimate() {
        assertThat(Result.of("count 60 --threads 1 --timeout 6s").err()).containsOnlyOnce("'nqueens estimate'");
    }

    @Test
    void theResultMayNotReplaceTheCheckpoint() {
        Path file = folder.resolve("new");
        Result.of("count 8 --checkpoint", file, "-o", file).isRefused("also reads it");
    }
}
