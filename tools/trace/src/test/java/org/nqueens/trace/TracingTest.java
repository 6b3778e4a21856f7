package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.recording.BoardFinder;

/** Programs are recorded as they were written. The 152 placements of n = 6 are those of OEIS A319284. */
@Execution(ExecutionMode.CONCURRENT)
class TracingTest {
    private static final String SAFE = "all(abs(c - d) not in (0, r - k) for k, d in enumerate(q[:r]))";

    @TempDir
    Path folder;

    private Recording trace(String name, String source, Integer size, String variable) throws IOException {
        return trace(name, source, List.of(4), size, variable);
    }

    private Recording trace(String name, String source, List<Integer> checked, Integer size, String variable)
            throws IOException {
        assumeTrue(
                Boolean.getBoolean("nqueens.full") || ChildProcess.isInstalled("python3"), "python3 is not installed");
        Requirements brief = new Requirements(null, checked, Duration.ofSeconds(1), null, null);
        return new Tracing(
                        Catalog.installed(),
                        brief,
                        new BoardFinder.Choice(variable, null),
                        1000,
                        Long.MAX_VALUE,
                        false,
                        Run::of,
                        () -> false)
                .record(
                        size == null ? null : Puzzle.of(size),
                        List.of(Files.writeString(folder.resolve(name), source).toString()),
                        Map.of())
                .get(0);
    }

    private static String python(String body) {
        return "def totalNQueens(n):\n" + body.replace("SAFE", SAFE).indent(4);
    }

    static Stream<Arguments> rightPrograms() throws IOException {
        return Stream.of(
                arguments("Right.java", Files.readString(Path.of("../../examples/submissions/Right.java")), "queens"),
                arguments("stale.py", python("""
                        q = [0] * n
                        def go(r):
                            total = 0
                            for c in range(n):
                                if SAFE:
                                    q[r] = c
                                    total += 1 if r == n - 1 else go(r + 1)
                            return total
                        return go(0)"""), "q"),
                arguments("marks.py", python("""
                        def go(closed, r):
                            if r == n:
                                return 1
                            return sum(go([[closed[i][j] or i >= r and j - c in (0, i - r, r - i) for j in range(n)] for i in range(n)], r + 1)
                                       for c in range(n) if not closed[r][c])
                        return go([[False] * n] * n, 0)"""), "closed"),
                arguments("mask.py", python("""
                        def go(left, taken, right):
                            free = [1 << c for c in range(n) if not (left | taken | right) >> c & 1]
                            return sum(go((left | b) << 1, taken | b, (right | b) >> 1) for b in free) + (taken == 2**n - 1)
                        return go(0, 0, 0)"""), "taken"),
                arguments("flags.py", python("""
                        up, used, down = [0] * 2 * n, [0] * n, [0] * 2 * n
                        def go(r):
                            total = r == n
                            for c in range(n):
                                if r < n and not (used[c] or up[r + c] or down[r - c]):
                                    used[c] = up[r + c] = down[r - c] = 1
                                    total += go(r + 1)
                                    used[c] = up[r + c] = down[r - c] = 0
                            return total
                        return int(go(0))"""), "used"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rightPrograms")
    void aTextbookSearchHasTheTextbookSteps(String name, String source, String variable) throws IOException {
        Recording recording = trace(name, source, null, null);
        assertThat(recording.boardVariable().orElseThrow().name()).isEqualTo(variable);
        assertThat(recording.count(Step.Kind.PLACED)).isEqualTo(152);
        assertThat(recording.count(Step.Kind.FOUND)).isEqualTo(4);
        assertThat(recording.mistake()).isEmpty();
    }

    @Test
    void aDictionaryIsABoardInWhateverOrderItsRowsAreFilled() throws IOException {
        Recording recording = trace("mrv.py", python("""
                def go(placed, domains):
                    total = not domains
                    for r in sorted(domains, key=lambda r: len(domains[r]))[:1]:
                        for c in domains[r]:
                            placed[r] = c
                            total += go(placed, {k: [d for d in v if abs(c - d) not in (0, abs(r - k))] for k, v in domains.items() if k != r})
                            del placed[r]
                    return int(total)
                return go({}, {r: list(range(n)) for r in range(n)})"""), 6, null);

        assertThat(recording.boardVariable().orElseThrow().name()).isEqualTo("placed");
        assertThat(recording.count(Step.Kind.FOUND)).isEqualTo(4);
        assertThat(recording.steps(Step.Kind.PLACED))
                .anyMatch(step -> step.square().row() != step.depth());
    }

    @Tag("full")
    @Test
    void aSizeIsNotSaidToBeHardCodedIfNoBoardShowsIt() throws IOException {
        Recording recording = trace("unread.py", "def go(k):\n    return k and go(k - 1) / 0\ngo(3)", 6, null);

        assertThat(recording.isUnread()).isTrue();
    }

    @Tag("full")
    @Test
    void aQueenThatIsLeftBehindIsTheFirstMistake() throws IOException {
        Recording recording = trace("left.py", """
                def solveNQueens(n):
                    board, found = [["."] * n for _ in range(n)], []
                    def go(r, q):
                        if r == n:
                            found.append(["".join(row) for row in board])
                        for c in range(n if r < n else 0):
                            if SAFE:
                                board[r][c] = "Q"
                                go(r + 1, q + [c])
                    go(0, [])
                    return found
                """.replace("SAFE", SAFE), null, "board");
        assertThat(recording.mistake()).contains(new Mistake.LeftBehind(2, new Square(1, 2)));
        assertThat(recording.snapshots().places().at(2).line()).isEqualTo(9);
    }

    @Tag("full")
    @Test
    void aProgramThatPrintsNothingAndCrashesIsShownUpToThere() throws IOException {
        Recording recording = trace(
                "crash.py",
                "N = 4\ndef go(q):\n    r = len(q)\n    1 / (r - 3)\n    for c in range(N):\n        if " + SAFE
                        + ": go(q + [c])\ngo([])",
                null,
                null);
        assertThat(recording.ending()).isEqualTo(Recording.Ending.CRASHED);
        assertThat(recording.steps())
                .map(step -> String.valueOf(step.square()))
                .containsExactly("(0,0)", "(1,2)", "(1,3)", "(2,1)");
    }

    @Tag("full")
    @Test
    void aSlowProgramIsTracedThoughItsCheckRanOutOfTime() throws IOException {
        Recording recording =
                trace("slow.py", """
                import sys, time
                while time.process_time() < 0.8: pass
                n = int(input())
                def go(q):
                    r = len(q)
                    return r == n or sum(go(q + [c]) for c in range(n) if SAFE)
                print(int(go([])))
                """.replace("SAFE", SAFE), List.of(4, 5, 6, 1, 2, 3, 7, 8, 9, 10), 4, null);
        assertThat(recording.count(Step.Kind.FOUND)).isEqualTo(2);
    }

    @Test
    void aProgramWithNoSearchToSeeIsRefused() {
        assertThatThrownBy(() -> trace("table.py", python("return [1, 0, 0, 2, 10, 4][n - 1]"), 6, null))
                .hasMessageContaining("no recursive function");
        assertThatThrownBy(() -> trace("queens.rb", "puts 92", 6, null)).hasMessageContaining("its language");
    }

    @Tag("full")
    @Test
    void aQueenThatBlocksAllTheRestIsSeenAtTheEnd() throws IOException {
        Recording recording = trace(
                "Stuck.java",
                Files.readString(Path.of("../judge/src/test/resources/programs/NeverLifts.java")),
                null,
                null);
        assertThat(recording.mistake()).contains(new Mistake.LeftBehind(1, new Square(2, 1)));
    }
}
