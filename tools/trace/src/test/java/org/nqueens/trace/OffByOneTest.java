package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.BadInput;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.recording.BoardFinder;

/** A trace shows the queens that a program says it placed, or none, whether it counts from 0 or from 1 and whichever bound is off. */
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class OffByOneTest {
    private static final String PROGRAM = """
            import os, sys
            def solveNQueens(n):
                board, out = %2$s, []
                def place(row, queens):
                    if row == n + %1$d + END:
                        out.append(["".join("Q" if (r, c) in eval(queens) else "." for c in range(%1$d, n + %1$d)) for r in range(%1$d, n + %1$d)])
                        return
                    for col in range(%1$d + LOW, n + %1$d + HIGH):
                        if all(c != col and abs(c - col) != row - r for r, c in eval(queens)):
                            if "NQUEENS_SEED" not in os.environ:
                                print(row - %1$d, col - %1$d)
                            %3$s
                            place(row + 1, queens + " + [(%%d, %%d)]" %% (row, col))
                            %4$s
                place(%1$d + START, "[]")
                return out
            """;

    /** How the board is made, how a queen is placed, and how she is taken off. */
    private static final List<List<String>> BOARDS = List.of(
            List.of("[0] * (n + %d + ROOM)", "board[row + INDEX] = col", "pass"),
            List.of("[-1] * (n + %d)", "board[row] = col", "board[row] = -1"),
            List.of("[] * %d", "board.append(col)", "board.pop()"),
            List.of("[[0] * (n + %1$d) for _ in range(n + %1$d)]", "board[row][col] = 1", "board[row][col] = 0"));

    static Stream<String> programs() {
        List<String> all = new ArrayList<>();
        for (int origin = 0; origin < 2; origin++) {
            for (List<String> board : BOARDS) {
                String text = PROGRAM.formatted(origin, board.get(0).formatted(origin), board.get(1), board.get(2));
                for (String slip :
                        List.of("LOW=1", "LOW=-1", "HIGH=1", "HIGH=-1", "END=-1", "START=1", "ROOM=-1", "INDEX=-1")) {
                    String[] parts = slip.split("=", 2);
                    boolean wrapsRound =
                            origin == 0 && slip.equals("LOW=-1") && text.contains("[col]"); // as Python's index -1 does
                    if (text.contains(parts[0])
                            && !wrapsRound
                            && !(slip.equals("START=1") && text.contains("append(col)"))) {
                        all.add(text.replace(parts[0], parts[1]).replaceAll("LOW|HIGH|END|START|INDEX|ROOM", "0"));
                    }
                }
            }
        }
        return all.stream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("programs")
    void itsOwnPlacementsAreDrawnOrNone(String source, @TempDir Path folder) throws IOException {
        Process python = new ProcessBuilder("python3", "-c", source + "solveNQueens(5)").start();
        List<String> own = python.inputReader().lines().toList();
        Requirements asked = new Requirements(null, List.of(4, 5), Duration.ofSeconds(10), null, null);
        Tracing tracing = new Tracing(
                Catalog.installed(),
                asked,
                BoardFinder.Choice.NONE,
                20_000,
                Long.MAX_VALUE,
                false,
                Run::of,
                () -> false);
        Path file = Files.writeString(folder.resolve("planted.py"), source);
        try {
            List<String> drawn =
                    tracing.record(Puzzle.of(5), List.of(file.toString()), Map.of()).get(0).steps().stream()
                            .filter(step -> step.kind() == Step.Kind.PLACED)
                            .map(step ->
                                    step.square().row() + " " + step.square().column())
                            .toList();

            assertThat(drawn).as(source).isEqualTo(own.subList(0, Math.min(own.size(), drawn.size())));
        } catch (BadInput refused) {
            assertThat(refused).hasMessageContaining("cannot be traced");
        }
    }
}
