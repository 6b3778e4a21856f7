package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceCommandTest {

    @Test
    void tracesTheArraysUnlessAPluginIsGiven() {
        assertThat(Result.of("trace 2").answer()).endsWith("backtracking-arrays: 0 solutions in 6 steps\n");
        assertThat(Result.of("trace 4 --plugin ../../examples/plugins/RightToLeftSolver.java")
                        .answer())
                .startsWith("placed (0,3)\n  placed (1,1)\n");
    }

    @Test
    void settingsLeaveTheVariablesAndTheSourceOnThePage() {
        assertThat(Result.of(
                                "trace 6 --format html -a random-walk:max-tries=7 --plugin ../../examples/plugins/RandomWalkFinder.java")
                        .out())
                .contains("random-walk:max-tries", "gave up after", "tries before it gives up", "\"queens\"");
        Result.of("find 6 -a Mine.java:depth=2").isRefused("--plugin Mine.java.");
    }

    @Tag("full")
    @Test
    void aWrongAnswerIsNamedEvenIfNoStepIsToBlame(@TempDir Path folder) throws IOException {
        Installed.require("python3");
        Path program = Files.writeString(folder.resolve("doubled.py"), """
                def totalNQueens(n, q=()):
                    safe = [c for c in range(n) if all(abs(c - d) not in (0, len(q) - k) for k, d in enumerate(q))]
                    return 2 if len(q) == n else sum([totalNQueens(n, q + (c,)) for c in safe])
                """);
        assertThat(Result.of("trace", program).err()).contains("it counted", "No step of this search is marked");
    }

    @Tag("full")
    @Test
    void theCommandThatCheckOffersShowsTheSameMistake(@TempDir Path folder) throws IOException {
        Installed.require("python3");
        Path program = Files.writeString(folder.resolve("first.py"), """
                def go(q, n):
                    if len(q) == n:
                        print(q)
                        return True
                    for c in range(n):
                        if all(abs(c - d) not in (0, len(q) - k) for k, d in enumerate(q)) and go(q + [c], n):
                            return True
                go([], int(input()))
                """);

        assertThat(Result.of("check --task solve --sizes 6", program).out()).contains("mistake.html --task solve");
        assertThat(Result.of("trace 6 --task solve -a", program).out()).contains("The first mistake");
        assertThat(Result.of("trace 6 -a", program).out()).doesNotContain("mistake");
    }

    @Test
    void aCutRecordingSaysSo() {
        Result result = Result.of("trace 30 --steps 50 --format json");

        assertThat(result.err()).contains("the recording stops after 50 steps");
        assertThat(result.rows()).hasSize(51).last().asString().contains("\"ending\":\"steps-cut\"");
    }

    @Test
    void refusesWhatCannotBeTraced() {
        Result.of("trace 8 -a sat").isRefused("sat reports no steps");
        Result.of("trace 65").isRefused("0 to 64");
    }
}
