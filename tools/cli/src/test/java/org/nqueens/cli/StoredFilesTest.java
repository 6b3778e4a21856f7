package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release that a folder is named after read the assignment in it, and wrote the other files. None may be edited. */
class StoredFilesTest {
    private static final Path STORED = Path.of("src/test/resources/release-617016f");

    /** The command that made the stored rows. */
    private static final String EXPERIMENT = "experiment bitmask hill-climbing:sideways=9 construction"
            + " --sizes 3,8 --generate blocked:n=8,blocks=24 --seed 7 --runs 2";

    @Test
    void aCheckpointResumesWhereItStopped(@TempDir Path folder) throws IOException {
        Path stored = STORED.resolve("colour-split.checkpoint");
        Path file = Files.copy(stored, folder.resolve("15"));
        assertThat(Result.of("count 15 --checkpoint", file).answer()).isEqualTo("2279184\n");
        assertThat(file).content().startsWith(Files.readString(stored) + "done ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"release-617016f", "release-ac4f48f"})
    void anAssignmentGivesTheSamePoints(String release) throws IOException {
        Path folder = STORED.resolveSibling(release);
        Result now = Result.of(
                "check ../../examples/submissions/Halved.java --format json --assignment",
                folder.resolve("assignment.toml"));
        List<String> keys = List.of("name", "verdict", "score", "max_score", "points_to_review");
        assertThat(values(now.rows(), keys))
                .hasSize(1)
                .isEqualTo(values(storedRows(folder.resolve("grades.json")), keys));
    }

    @Test
    void anExperimentGivesTheSameJsonRows() throws IOException {
        List<JsonObject> stored = storedRows(STORED.resolve("experiment.json"));
        List<JsonObject> now = Result.of(EXPERIMENT + " --format json").rows();
        List<String> asked = List.of("algorithm", "size", "puzzle", "seed", "task", "generated", "timeout_seconds");
        assertThat(values(now, asked)).hasSize(18).isEqualTo(values(stored, asked));
        List<String> answered = List.of("outcome", "placements", "moves", "solutions", "complete");
        assertThat(values(ofBitmask(now), answered)).hasSize(6).isEqualTo(values(ofBitmask(stored), answered));
    }

    @Test
    void anExperimentGivesTheSameCsvRows() throws IOException {
        List<String> stored = untimedLinesOfBitmask(Files.readString(STORED.resolve("experiment.csv")));
        assertThat(untimedLinesOfBitmask(Result.of(EXPERIMENT + " --format csv").out()))
                .hasSize(6)
                .zipSatisfy(stored, (now, before) -> assertThat(now).startsWith(before)); // new columns go last
    }

    private static List<JsonObject> storedRows(Path file) throws IOException {
        return Result.rows(Files.readString(file));
    }

    private static List<List<JsonElement>> values(List<JsonObject> rows, List<String> keys) {
        return rows.stream().map(row -> keys.stream().map(row::get).toList()).toList();
    }

    /** Only a core solver promises to do the same work in every release. */
    private static List<JsonObject> ofBitmask(List<JsonObject> rows) {
        return rows.stream()
                .filter(row -> row.get("algorithm").getAsString().equals("bitmask"))
                .toList();
    }

    private static List<String> untimedLinesOfBitmask(String csv) {
        return csv.lines()
                .filter(line -> line.startsWith("bitmask,"))
                .map(line -> line.replaceFirst("[^,]*,find,", ",find,"))
                .toList();
    }
}
