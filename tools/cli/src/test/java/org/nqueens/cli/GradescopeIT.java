package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the example's script in a folder that is laid out as Gradescope's is. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class GradescopeIT {
    private static final Path EXAMPLES = Path.of("../../examples");

    @ParameterizedTest
    @CsvSource({"submissions/Right.java, 10", "assignments/backtracking/Solution.java, 0"})
    void theAutograderSucceedsWhateverTheScore(String program, int score, @TempDir Path folder) throws Exception {
        Path source = Files.createDirectory(folder.resolve("source"));
        Files.copy(Jar.FILE, source.resolve("nqueens.jar"));
        Files.copy(EXAMPLES.resolve("assignments/backtracking/assignment.toml"), source.resolve("assignment.toml"));
        Files.copy(
                EXAMPLES.resolve(program),
                Files.createDirectory(folder.resolve("submission")).resolve("Solution.java"));
        Path results = Files.createDirectory(folder.resolve("results")).resolve("results.json");
        ProcessBuilder script = new ProcessBuilder(
                "bash", EXAMPLES.resolve("gradescope/run_autograder").toString());
        script.environment().put("AUTOGRADER", folder.toString());

        assertThat(Jar.run(script).code()).isZero();
        assertThat(JsonParser.parseString(Files.readString(results))
                        .getAsJsonObject()
                        .get("score")
                        .getAsInt())
                .isEqualTo(score);
    }
}
