package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {

    @TempDir
    Path folder;

    @Test
    void writesEachTextFormat() {
        assertThat(Result.of("solve 4").answer()).isEqualTo(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
        assertThat(Result.of("solve 4 --format columns").answer()).isEqualTo("1 3 0 2\n2 0 3 1\n");
        assertThat(Result.of("solve 4 --format json").answer()).isEqualTo("""
                [[".Q..","...Q","Q...","..Q."],
                 ["..Q.","Q...","...Q",".Q.."]]
                """);
    }

    @Test
    void tellsNoSolutionFromTheEmptySolution() {
        assertThat(Result.of("solve 3 --format json").answer()).isEqualTo("[]\n");
        assertThat(Result.of("solve 0 --format json").answer()).isEqualTo("[[]]\n");
    }

    @Test
    void honoursConstraintsAndALimit() {
        assertThat(Result.of("solve 4 --block 0,1 --format columns").answer()).isEqualTo("2 0 3 1\n");
        assertThat(Result.of("solve 8 --queen 3,3 --queen 4,1 --format columns").answer())
                .hasLineCount(2);
        assertThat(Result.of("solve 8 --limit 1 --format columns").answer()).isEqualTo("0 4 7 5 2 6 1 3\n");
    }

    @Test
    void theLimitCountsUniqueSolutions() {
        assertThat(Result.of("solve 8 --unique --format columns").answer()).hasLineCount(12);
        assertThat(Result.of("solve 8 --unique --limit 11 --format columns").answer())
                .hasLineCount(11);
    }

    @Test
    void takesTheFormatFromTheExtension() throws Exception {
        Path picture = folder.resolve("boards.SVG");
        assertThat(Result.of("solve 6 -o", picture).answer()).isEmpty();
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(picture.toFile())
                        .getDocumentElement()
                        .getTagName())
                .isEqualTo("svg");
        assertThat(Files.readString(picture).split("href=\"#queen\"", -1)).hasSize(4 * 6 + 1);
    }

    @Test
    void refusesToWriteTextUnderASpreadsheetsName() {
        Path sheet = folder.resolve("boards.xlsx");
        Result result = Result.of("solve 1 -o", sheet);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("no command writes .xlsx", ".csv");
        assertThat(sheet).doesNotExist();
    }

    @Test
    void aTimeoutLeavesJsonOpenBetweenBoards() {
        Result result = Result.of("solve 18 --format json --timeout 300ms");
        assertThat(result.code()).isEqualTo(3);
        assertThat(result.err()).contains("timed out", "incomplete");
        assertThat(result.out()).endsWith("\"]");
    }

    @Test
    void aTimeoutLeavesAnExistingFileAsItWas() throws IOException {
        Path file = Files.writeString(folder.resolve("old.txt"), "old");
        assertThat(Result.of("solve 18 --timeout 50ms -o", file).code()).isEqualTo(3);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.txt");
    }
}
