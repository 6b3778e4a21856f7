package org.nqueens.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.nqueens.judge.Checked.EXAMPLES;
import static org.nqueens.judge.Checked.PROGRAMS;
import static org.nqueens.judge.Checked.changed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.grading.Grader;

/** What only a real compiler and a real process show. */
@Execution(ExecutionMode.CONCURRENT)
class RealProgramsTest {
    private static final Path RIGHT = EXAMPLES.resolve("submissions/Right.java");

    @TempDir
    Path folder;

    private String letter(String name, String source, String sizes) throws IOException {
        return Checked.letter(Files.writeString(folder.resolve(name), source), sizes);
    }

    static Stream<Arguments> programs() throws IOException {
        Path program = PROGRAMS.resolve("Program.java");
        return Stream.of(
                arguments(
                        "Twice.java",
                        "\uFEFF" + changed(RIGHT) + "import java.util.BitSet;\r\n" + changed(RIGHT),
                        "4",
                        "pass.*2 answers"),
                arguments(
                        "Inner.java",
                        "public class Outer { private Outer() {} Pair<Integer, String> pair = new Pair<>(1, \"\"); "
                                + changed(RIGHT) + "}",
                        "4",
                        "pass.*Solution.solveNQueens"),
                arguments(
                        "Other.java",
                        changed(RIGHT, "solveNQueens", "arrangements"),
                        "4",
                        "pass.*Solution.arrangements"),
                arguments(
                        "Menu.java",
                        changed(
                                program,
                                "/*START*/",
                                "Scanner in = new Scanner(System.in); System.out.print(\"Size? \"); n = in.nextInt();",
                                "/*SHOW*/",
                                "System.out.println(Arrays.toString(q));",
                                "/*END*/",
                                "System.out.print(\"Again? \"); while (!in.hasNext()) {}"),
                        "4",
                        "pass.*n on stdin"),
                arguments(
                        "Index.java",
                        changed(RIGHT, "+ n - 1]", "+ n]"),
                        "1",
                        "crashed.*At n = 1.*Solution.place\\(Index.java:16\\)"),
                arguments(
                        "Static.java",
                        changed(RIGHT, "private final", "private static"),
                        "4..5",
                        "wrong.*At n = 5.*Static or global state"),
                arguments(
                        "Undo.java",
                        changed(RIGHT, "file[c] = up[row + c] = down[row - c + n - 1] = false;", "file[c] = false;"),
                        "4",
                        "wrong.*never put a queen on \\(0,1\\).*nqueens trace 4 -a"),
                arguments(
                        "Exit.java",
                        changed(RIGHT, "return boards;", "System.exit(0); return boards;"),
                        "4",
                        "crashed.*exited before it returned"),
                arguments(
                        "Typo.java",
                        changed(RIGHT, "return boards;", "return bords;"),
                        null,
                        "did-not-compile.*Typo.java:6: cannot find symbol"),
                arguments(
                        "Table.java",
                        "class Solution { int totalNQueens(int n) { return n > 9 ? 0 : new int[] {1, 0, 0, 2, 10, 4, 40, 92, 352}[n - 1]; } }",
                        null,
                        "pass.*LeetCode's limit.*does not search"),
                arguments(
                        "index.cpp",
                        changed(PROGRAMS.resolve("leet.cpp"), "+ n - 1]", "+ n]"),
                        "1",
                        "crashed.*index.cpp:8"),
                arguments("first.c", changed(PROGRAMS.resolve("first.c")), "4", "pass \\(task find.*a count of tests"),
                arguments("count.js", changed(PROGRAMS.resolve("bare-js-function.js")), "4", "pass \\(task count"),
                arguments(
                        "prompted.py",
                        changed(EXAMPLES.resolve("submissions/prompted.py")),
                        "2..4",
                        "wrong.*One diagonal is not checked.*line 6.*put a queen on \\(1,0\\)"),
                arguments("raises.py", "import sys\nn = int(sys.argv[1])\nprint([0][n])", null, "crashed.*line 3"),
                arguments("queens.go", "package main", null, "skipped.*--run 'go run .*queens.go \\{n}'"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void isToldWhatItDid(String name, String source, String sizes, String told) throws IOException {
        assertThat(letter(name, source, sizes)).containsPattern("(?s): " + told).doesNotContain("org.nqueens");
    }

    @Test
    void aNewerJavaIsNoFaultOfTheAuthor() throws IOException {
        assertThat(letter(
                        "Last.java",
                        changed(RIGHT, "return boards;", "new ArrayList<>(List.of(1)).removeLast(); return boards;"),
                        "4"))
                .containsPattern(Runtime.version().feature() < 21 ? "(?s)skipped.*Java 21" : "pass");
    }

    @Test
    void anAlgorithmIsHeldToTheSizesThatAreAskedFor() throws IOException {
        String source = changed(
                EXAMPLES.resolve("plugins/RightToLeftSolver.java"),
                "place(puzzle, search, new int",
                "if (puzzle.size() != 13 || !puzzle.isPlain()) place(puzzle, search, new int");
        assertThat(letter("Thirteen.java", source, "8,13")).contains("wrong (task solve, sizes 8,13)", "At n = 13");
    }

    @Test
    void aCommandThatHangsOrFloodsIsStoppedWithAllItsProcesses() throws IOException {
        Path pid = folder.resolve("pid");
        Requirements brief = new Requirements(null, List.of(4), Duration.ofMillis(200), null, null);
        assertThat(Checked.letters(
                        new Grader(
                                List.of(), false, List.of("(sleep 600 & echo $! >" + pid + "); sleep 600 # {n}"), null),
                        brief))
                .contains("timed-out", "did not finish within 0.2 s");
        Path status = Path.of("/proc", Files.readString(pid).strip(), "status");
        assertThat(Files.exists(status) ? Files.readString(status) : "State:\tZ")
                .contains("State:\tZ");
        assertThat(Checked.letters(new Grader(List.of(), false, List.of("yes {n}"), null), Checked.sizes("4")))
                .contains("timed-out", "kept printing");
    }

    @Test
    void nothingInAClassIsDroppedInSilence() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("Bin/src")).resolve("Solution.java"), changed(RIGHT));
        Files.write(
                folder.resolve("Jose.java"),
                ("// caf\u00e9\n" + changed(RIGHT, "queens", "se\u00f1oras")).getBytes(ISO_8859_1));
        for (String name : List.of("essay.pdf", "Makefile", ".hidden", ".DS_Store")) {
            Files.writeString(folder.resolve(name), "");
        }
        assertThat(Checked.letter(folder, "4")
                        .lines()
                        .filter(line -> !line.startsWith(" "))
                        .map(line -> line.replaceFirst(" \\(.*", "")))
                .containsExactly(
                        ".hidden: skipped", "Bin: pass", "Jose.java: pass", "Makefile: skipped", "essay.pdf: skipped");
    }
}
