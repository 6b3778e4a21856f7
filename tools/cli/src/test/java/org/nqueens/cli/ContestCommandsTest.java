package org.nqueens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command lines of compare, experiment and generate. What they do is tested in their own modules. */
class ContestCommandsTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compare --sizes 9..8                              | must run upwards
            compare --threads 2                               | --threads needs --task count
            compare --work --task count --threads 2           | --work measures none
            compare -o no/such/report.html                    | cannot write
            experiment --runs 0                               | give a number of runs from 1
            experiment --generate blocked:n=8,blocks=30..40   | give blocks from 0 to 32
            generate completion:n=8,queens=1..3               | give each key one value
            generate completion:n=8,queens=1 -o puzzle.json   | Choose from: grid
            find 8 -a hill-climbing:sideway=1                 | Choose from: sideways, restarts
            """)
    void badUsageIsRefusedBeforeAnyWork(String line, String message) {
        Result.of(line).isRefused(message);
    }

    @Test
    @Tag("full")
    void anExperimentWarnsOfRowsThatTheirSeedsDoNotRepeat() throws IOException {
        Path usual = Path.of("../../examples/plugins/RandomWalkFinder.java");
        Path own = Files.writeString(
                folder.resolve("OwnFinder.java"),
                Files.readString(usual)
                        .replace("RandomWalk", "Own")
                        .replace("search.random()", "new java.util.Random()"));
        assertThat(Result.of("experiment --sizes 6 --runs 2", usual, own).out())
                .contains("does not set the random numbers of own.");
    }

    /** The widths are those of OEIS A319284, without the root. */
    @Test
    void workIsCountedAndNothingIsTimed() {
        Result result = Result.of(
                "compare backtracking-validity-scan bitmask hill-climbing --work --task solve --sizes 3,8 --format json");

        assertThat(result.rows())
                .map(row -> Stream.of("status", "seconds", "checks", "placements_by_depth")
                        .map(key -> row.get(key).toString())
                        .collect(joining(" ")))
                .containsExactly(
                        "\"ok\" null 17 \"3 2 0\"",
                        "\"ok\" null null \"3 2 0\"",
                        "\"refused\" null null null",
                        "\"ok\" null 46752 \"8 42 140 344 568 550 312 92\"",
                        "\"ok\" null null \"8 42 140 344 568 550 312 92\"",
                        "\"refused\" null null null");
        assertThat(result.code()).isZero();
    }

    @Test
    void eachCountOfWorkHasItsOwnLeader() {
        assertThat(Result.of("compare backmarking forward-checking bitmask --work --sizes 7,8")
                        .answer())
                .contains(
                        "On n = 8, forward-checking reports the fewest placements (1,724); backmarking reports the fewest checks (12,308). Nothing was timed.");
    }

    @Test
    void anExperimentKeepsTheChecksAndTheSquaresTestedAlsoThroughAFile() {
        Path file = folder.resolve("runs.csv");
        Result.of("experiment backmarking --task count --sizes 8 --runs 1 -o", file)
                .answer();

        JsonObject row =
                Result.of("experiment --format json --from", file).rows().get(0);
        assertThat(row.get("checks").getAsLong()).isEqualTo(12_308);
        assertThat(row.get("squares_tested").getAsLong()).isEqualTo(15_720);
    }

    @Test
    @Tag("full")
    void aPluginWithTheNameOfABuiltInAlgorithmIsTheOneThatRaces() throws IOException {
        Path own = Files.writeString(
                folder.resolve("SymmetrySolver.java"),
                Files.readString(Path.of("../../examples/plugins/RightToLeftSolver.java"))
                        .replace("RightToLeft", "Symmetry"));

        for (String line : List.of(
                "compare --work --sizes 8 --format json", "compare symmetry --work --sizes 8 --format json --plugin")) {
            assertThat(Result.of(line, own).rows())
                    .map(row -> row.get("algorithm").getAsString() + " " + row.get("placements"))
                    .containsExactly("symmetry 2056");
        }
    }

    @Test
    void aReportNamesThePuzzleThatWasLeftOut() throws IOException {
        Files.writeString(folder.resolve("good.txt"), "x...\n....\n....\n....\n");
        Files.writeString(folder.resolve("ragged.txt"), "....\n..\n....\n....\n");
        assertThat(Result.of("compare construction --task count --puzzle", folder)
                        .out())
                .contains("left out: ", "ragged.txt")
                .doesNotContain("\\x0a");
    }

    @Test
    @Tag("full")
    void twoFilesWithOneNameAreToldApartByTheirPaths() throws Exception {
        String text = Files.readString(Path.of("../../examples/plugins/RandomWalkFinder.java"));
        Path before = Files.writeString(
                Files.createDirectory(folder.resolve("old")).resolve("RandomWalkFinder.java"),
                text.replace("= 1000", "= 999"));
        Path after = Files.writeString(folder.resolve("RandomWalkFinder.java"), text);

        List<JsonObject> rows = Result.of("experiment --sizes 6 --runs 1 --format json", before, after + ":max-tries=9")
                .rows();
        assertThat(rows)
                .map(row -> row.get("algorithm").getAsString())
                .containsExactly("random-walk (" + before + ")", "random-walk (" + after + "):max-tries=9");
        assertThat(rows.get(1).get("file").getAsString()).isEqualTo(after.toString());
        assertThat(HexFormat.of().parseHex(rows.get(1).get("sha256").getAsString()))
                .isEqualTo(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(after)));
    }

    @Test
    void generateAndFindRunARowAgain() {
        JsonObject row = Result.of(
                        "experiment hill-climbing:sideways=9 --generate blocked:n=8,blocks=9 --seed 7 --runs 3 --format json")
                .rows()
                .get(2);
        Path file = folder.resolve("puzzle.txt");
        Result.of("generate", row.get("puzzle").getAsString(), "--seed", row.get("seed"), "-o", file)
                .answer();
        Result trace = Result.of("trace", file, "-a", row.get("algorithm").getAsString(), "--seed", row.get("seed"));

        assertThat(trace.out()
                        .lines()
                        .filter(line -> line.strip().startsWith("moved"))
                        .count())
                .isPositive()
                .isEqualTo(row.get("moves").getAsLong());
    }
}
