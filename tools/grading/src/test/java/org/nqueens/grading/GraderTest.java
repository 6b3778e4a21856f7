package org.nqueens.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.judge.Requirements;

class GraderTest {
    private static final Path RIGHT = Graded.EXAMPLES.resolve("submissions/Right.java");

    @TempDir
    Path folder;

    private List<String> verdicts() {
        Requirements four = new Requirements(null, List.of(4), Duration.ofSeconds(10), null, null);
        return Graded.grades(folder, four, null).stream()
                .map(grade -> grade.submission().name() + ": "
                        + Text.id(grade.result().verdict()))
                .toList();
    }

    @Tag("full")
    @Test
    void nothingInAClassIsDroppedInSilence() throws IOException {
        Files.copy(RIGHT, Files.createDirectories(folder.resolve("Bin/src")).resolve("Solution.java"));
        Files.writeString(
                folder.resolve("Jose.java"),
                "// caf\u00e9\n" + Files.readString(RIGHT).replace("queens", "se\u00f1oras"),
                ISO_8859_1);
        for (String name : List.of("essay.pdf", "Makefile", ".hidden", ".DS_Store")) {
            Files.writeString(folder.resolve(name), "");
        }
        assertThat(verdicts())
                .containsExactly(
                        ".hidden: skipped", "Bin: pass", "Jose.java: pass", "Makefile: skipped", "essay.pdf: skipped");
    }

    @Tag("full")
    @Test
    void eachCriterionCallsItsOwnEntry() {
        Assignment assignment = Assignment.read(Path.of("src/test/resources/assignments/two-parts.toml"));
        Grade grade = Graded.grades(Graded.PROGRAMS.resolve("twopart.py"), Graded.NOTHING_ASKED, assignment)
                .get(0);
        assertThat(grade.earned()).isEqualByComparingTo("10");
    }

    @Test
    void nobodyGetsAGradeAfterAnInterruption() throws IOException {
        Files.writeString(folder.resolve("essay.pdf"), "");
        List<Grade> grades = new ArrayList<>();
        try (Grader grader = new Grader(List.of(folder), false, true, List.of(), null)) {
            assertThatThrownBy(() -> grader.run(Graded.NOTHING_ASKED, null, () -> true, line -> {}, grades::add))
                    .isInstanceOf(Unfinished.class);
        }
        assertThat(grades).isEmpty();
    }

    @Tag("full")
    @Test
    void aProgramThatFloodsALargeBoardCostsNobodyElseAVerdict() throws IOException {
        Files.writeString(folder.resolve("a.py"), "N = 16\nwhile True: print(('Q' + '.' * (N - 1) + '\\n') * 100000)");
        Files.copy(RIGHT, folder.resolve("b.java"));
        assertThat(verdicts()).containsExactly("a.py: wrong", "b.java: pass");
    }
}
