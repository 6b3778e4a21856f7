package org.nqueens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Real races, in which no time is held to a bound. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class CompareCommandTest {

    private static final String PLUGIN = "../../examples/plugins/RightToLeftSolver.java";

    @TempDir
    Path folder;

    private static List<String> summary(Result result, String... keys) {
        return result.rows().stream()
                .map(row -> Stream.of(keys)
                        .map(key ->
                                row.get(key).isJsonNull() ? "-" : row.get(key).getAsString())
                        .collect(joining(" ")))
                .toList();
    }

    @Test
    void timesTheRightAndNeverRanksTheWrong() {
        Result result = Result.of(
                "compare backtracking-arrays ../../examples/submissions/Right.java ../../examples/submissions/Halved.java construction --sizes 8 --format json");

        assertThat(summary(result, "algorithm", "status", "method", "placements", "squares_tested"))
                .containsExactly(
                        "backtracking-arrays ok jmh 2056 15720",
                        "Right.java ok jmh - -",
                        "Halved.java wrong - - -",
                        "construction refused - - -");
        assertThat(summary(result, "ratio")).contains("1.0").endsWith("-", "-");
        assertThat(result.rows().get(1).get("allocated_bytes").getAsLong())
                .as("its 92 boards of 8 rows are really made")
                .isGreaterThan(92 * 8 * 8);
        assertThat(result.code()).isEqualTo(1);
    }

    @Test
    void aCommandIsTimedAsAProcessAndDropsOutWhenItIsWrongOrLate() {
        String counts = "echo 1 0 0 2 10 4 40 92 352 724 2680 14200 | cut -d' ' -f{n}";
        Result late = Result.of(
                "compare --sizes 8,13,14 --timeout 1s --format json --run", "test {n} -lt 13 || sleep 600; " + counts);
        Result wrong = Result.of("compare --sizes 8,13 --format json --run", "test {n} -lt 13 || echo 7; " + counts);

        assertThat(summary(late, "size", "status", "method"))
                .containsExactly("8 ok process", "13 timed-out -", "14 not-tried -");
        assertThat(late.rows().get(0).get("startup_seconds").getAsDouble()).isPositive();
        assertThat(summary(wrong, "size", "status", "seconds")).containsExactly("8 wrong -", "13 wrong -");
    }

    @Test
    void aRandomisedFinderGetsSeveralSeeds() {
        Result result = Result.of(
                "compare min-conflicts construction --task find --puzzle ../../examples/puzzles/no-long-diagonals.param --format json");

        assertThat(summary(result, "puzzle", "status", "seeds", "placements"))
                .containsExactly("no-long-diagonals.param ok 8 -", "no-long-diagonals.param refused 1 -");
    }

    @Test
    void aPluginThatFailsOnlyOnLargerBoardsIsCaughtThere() throws IOException {
        String source = Files.readString(Path.of(PLUGIN))
                .replace("place(puzzle, search, new int", "if (puzzle.size() != 14) place(puzzle, search, new int");
        Result result = Result.of(
                "compare --task count --sizes 14,15 --format json",
                Files.writeString(folder.resolve("Late.java"), source));

        assertThat(summary(result, "status", "note"))
                .containsExactly("wrong it gave 0 solutions where there are 365,596", "not-tried wrong at n = 14");
    }

    @Test
    void badUsageIsRefusedBeforeAnyRace() {
        Result.of("compare bitmsk").isRefused("Did you mean 'bitmask'?");
        Result.of("compare --sizes 9..8").isRefused("must run upwards");
        Result.of("compare --threads 2").isRefused("--threads needs --task count");
        Result.of("compare -o no/such/report.html").isRefused("cannot write");
    }
}
