package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.judge.Requirements;
import org.nqueens.programs.recording.BoardFinder;

/** A program with one fault is shown at a true mistake, with the lines that made it. */
@Tag("full")
@Execution(ExecutionMode.CONCURRENT)
class BuggyProgramsTest {
    private static final Path BUGS = Path.of("../judge/src/test/resources/programs/bugs");
    private static final String SEARCH = """
            def go(q, n):
                if len(q) == n:
                    print(q)
                for c in range(n):
                    if all(abs(c - d) not in (0, len(q) - k) for k, d in enumerate(q)):
                        go(q + [c], n)
            """;

    @TempDir
    Path folder;

    static Recording trace(Path file, List<Integer> sizes) {
        return trace(file, null, sizes);
    }

    private static Recording trace(Path file, Task task, List<Integer> sizes) {
        Requirements asked = new Requirements(task, sizes, Duration.ofSeconds(30), null, null);
        return new Tracing(
                        Catalog.installed(),
                        asked,
                        BoardFinder.Choice.NONE,
                        20_000,
                        Long.MAX_VALUE,
                        false,
                        Run::of,
                        () -> false)
                .record(null, List.of(file.toString()), Map.of())
                .get(0);
    }

    private Recording trace(String source) throws IOException {
        return trace(source, null);
    }

    private Recording trace(String source, Task task) throws IOException {
        return trace(Files.writeString(folder.resolve("queens.py"), source), task, null);
    }

    /** The line is the faulty one, or for a crash the one that throws. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            Student.java,    4, UnderAttack,        8
            range_stop.py,   2, UnderAttack,        5
            indent_true.py,  2, UnderAttack,        11
            nearonly.py,     6, UnderAttack,        3
            rowstart.py,     8, SkippedSquare,      19
            early_return.py, 4, SkippedSquare,      20
            sets.py,         4, SkippedSquare,      20
            Count.java,      4, SkippedSquare,      10
            shared_rows.py,  4, SkippedSquare,      9
            wipeall.py,      4, TakenOff,           31
            base_case.py,    4, ReportedTooEarly,   14
            offone.py,       4, ReportedTooEarly,   11
            Off.java,        8, ReportedTooEarly,   10
            pycrash.py,      4, Threw,              13
            Crash.java,      4, Threw,              13
            alias.py,        4, StoredBoardChanged, 6
            alias4.py,       8, StoredBoardChanged, 6
            Dropped.java,    8, NotReported,        10
            """)
    void theLineIsAmongThoseShown(String name, int size, String kind, int line) {
        Recording recording = trace(BUGS.resolve(name), null);
        assertThat(recording.puzzle().size()).isEqualTo(size);
        assertThat(recording.mistake().orElseThrow().getClass().getSimpleName()).isEqualTo(kind);
        assertThat(recording.stretch().orElseThrow().lines())
                .map(Snapshot::line)
                .contains(line);
    }

    @Test
    void theTestThatWasWrongIsNamedAndMarked() {
        Recording recording = trace(BUGS.resolve("Student.java"), List.of(2, 4, 5));
        Stretch stretch = recording.stretch().orElseThrow();
        assertThat(recording.mistake())
                .contains(new Mistake.UnderAttack(
                        2, new Square(1, 0), new Square(0, 1), new Mistake.Test("isSafe(1, 0)", "true", 9)));
        assertThat(stretch.numbers()).isEqualTo("12 13 14 6 7 8 9 15 16");
        assertThat(stretch.lines().get(stretch.marked()).line()).isEqualTo(9);
        assertThat(stretch.lines().get(stretch.marked()).variables())
                .containsEntry("col", "0")
                .containsEntry("board", "[[0,1],[0,0]]");
    }

    @Test
    void aSearchThatStopsOneRowEarlyIsToldSoHoweverItPrints() throws IOException {
        String stale = """
                def go(q, r, n):
                    if r == n - 1:
                        return print(q)
                    for c in range(n):
                        if all(abs(c - q[k]) not in (0, r - k) for k in range(r)):
                            q[r] = c
                            go(q, r + 1, n)
                n = int(input())
                go([0] * n, 0, n)
                """;
        String tooShort =
                SEARCH.replace("== n:", "== n - 1:").replace("print(q)", "return print(q)") + "go([], int(input()))";
        assertThat(trace(stale).mistake().orElseThrow()).isInstanceOf(Mistake.ReportedTooEarly.class);
        assertThat(trace(tooShort).mistake().orElseThrow()).isInstanceOf(Mistake.ReportedTooEarly.class);
    }

    @Test
    void aTestOfAnotherSquareIsNotNamed() {
        assertThat(((Mistake.SkippedSquare)
                                trace(BUGS.resolve("Inc.java"), null).mistake().orElseThrow())
                        .test())
                .isNull();
    }

    @Test
    void anIndexToSwapIsNotTakenForTheColumnThatWasTested() throws IOException {
        Recording recording = trace("""
                def free(k):
                    return all(abs(p[i] - p[k]) != k - i for i in range(k))
                def go(k):
                    if k == len(p):
                        print(p)
                    for i in range(k, len(p)):
                        p[k], p[i] = p[i], p[k]
                        if free(k):
                            go(k + 1)
                p = list(range(6))
                go(0)
                """, Task.SOLVE);
        assertThat(((Mistake.SkippedSquare) recording.mistake().orElseThrow()).test())
                .isNull();
    }

    @Test
    void eachLastQueenIsPlacedThoughNoneHasACall() throws IOException {
        Recording recording = trace("""
                def go(q, n):
                    for c in range(n):
                        if len(q) == n - 1:
                            print(q + [c])
                        elif all(abs(c - d) not in (0, len(q) - k) for k, d in enumerate(q)):
                            go(q + [c], n)
                go([], int(input()))
                """);
        List<Step> steps = recording.steps();
        assertThat(IntStream.range(0, steps.size()).filter(i -> steps.get(i).kind() == Step.Kind.FOUND))
                .hasSize(16)
                .allMatch(i -> new Square(3, steps.get(i).board().column(3))
                        .equals(steps.get(i - 1).square()));
    }

    @Test
    void aBoardThatIsPrintedWronglyIsShownWhereASolutionStood() throws IOException {
        Recording recording = trace("""
                def go(q, n):
                    if any(abs(q[-1] - d) in (0, len(q) - 1 - k) for k, d in enumerate(q[:-1])):
                        return
                    if len(q) == n:
                        return print(q[1:2] + q[1:])
                    for c in range(n):
                        go(q + [c], n)
                go([], int(input()))
                """);
        assertThat(recording
                        .steps()
                        .get(recording.mistake().orElseThrow().step() - 1)
                        .square())
                .isEqualTo(new Square(3, 2));
    }

    /** The flag of column 4 stays set after the first solution, and is no queen of the second row. */
    @Test
    void aFlagThatTheLastQueenLeftBehindIsNotDrawn() throws IOException {
        Recording recording = trace("""
                def go(r):
                    for c in range(n):
                        if not used[c] and all(abs(c - d) != r - k for k, d in q):
                            q.append((r, c))
                            used[c] = 1
                            if r == n - 1:
                                print(q)
                            else:
                                go(r + 1)
                                q.pop()
                                used[c] = 0
                n, q, used = 6, [], [0] * 6
                go(0)
                """);
        assertThat(recording.boardVariable().orElseThrow().name()).isEqualTo("q");
    }

    @Test
    void aQueenIsSeenToStayEvenIfAnotherIsTakenOffInHerPlace() throws IOException {
        Recording recording = trace("""
                def go(b, r, n):
                    for c in range(n if r < n else 0):
                        if not any(b[i][j] for i in range(r) for j in range(n) if abs(j - c) in (0, r - i)):
                            b[r][c] = 1
                            if go(b, r + 1, n):
                                return True
                            b[c][r] = 0
                    return r == n
                n = int(input())
                b = [[0] * n for _ in range(n)]
                print(b if go(b, 0, n) else "No solution")
                """);
        assertThat(recording.mistake()).containsInstanceOf(Mistake.LeftBehind.class);
    }

    @Test
    void aDictionaryThatCountsFromOneIsABoard() throws IOException {
        Recording recording = trace("""
                def go(x, k, n):
                    return k > n or sum([go({**x, k: c}, k + 1, n) for c in range(1, n)
                                         if all(abs(c - x[i]) not in (0, k - i) for i in x)])
                print(go({}, 1, int(input())), "solutions")
                """);
        assertThat(recording.steps().get(0).square()).isEqualTo(new Square(0, 0));
    }

    @Test
    void aLongStretchIsCutAndSaysSo() throws IOException {
        Recording recording =
                trace(SEARCH.replace("print(q)", "for i in range(800):\n            n += 0\n        1 / 0")
                        + "go([], int(input()))");
        Stretch stretch = recording.stretch().orElseThrow();
        assertThat(stretch.cut()).isEqualTo(Stretch.Cut.START);
        assertThat(stretch.lines()).hasSize(1000);
        assertThat(stretch.lines().get(stretch.marked()).line()).isEqualTo(5);
        assertThat(Conclusion.cutOf(stretch)).contains("last 1,000");
    }

    @Test
    void aSearchThatNeverStartsIsShownByItsLines() throws IOException {
        Recording recording = trace("""
                def safe(q, c):
                    return c not in q + [c]
                def go(q, n):
                    total = len(q) // n
                    for c in range(n):
                        if safe(q, c):
                            total += go(q + [c], n)
                    return total
                print(go([], int(input())), "solutions")
                """);
        assertThat(recording.mistake())
                .contains(new Mistake.NeverRecursed("go", new Mistake.Test("safe(q, 0)", "False", 2)));
    }

    @Test
    void anAnswerThatWasNotJudgedDoesNotLookRight() throws IOException {
        Recording recording =
                trace(SEARCH.replace("print(q)", "print('a crown', chr(97 + q[0]))") + "go([], int(input()))");
        assertThat(recording.mistake()).isEmpty();
        assertThat(recording.unexplainedFault().orElseThrow()).startsWith("Its answer was not judged");
    }

    @Test
    void aRefusalGivesItsRealReason() {
        assertThatThrownBy(() -> trace(SEARCH + "go([], int(input()) + m)"))
                .hasMessageContaining("NameError", "line 7");
        assertThatThrownBy(() -> trace(SEARCH + "import sys\ngo([], int(sys.argv[2]))"))
                .hasMessageContaining("asks for input");
    }
}
