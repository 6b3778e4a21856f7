package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nqueens.judge.Checked.EXAMPLES;
import static org.nqueens.judge.Checked.PROGRAMS;
import static org.nqueens.judge.Checked.changed;
import static org.nqueens.judge.Checked.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Submission;

/** What only a real compiler and a real process show. */
@Execution(ExecutionMode.CONCURRENT)
class RealProgramsTest {
    @TempDir
    Path folder;

    private static <T> T noteOf(Class<T> kind, CheckResult result) {
        return result.notes().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "variants/Inner.java, pass solve 4",
        "leetcode-prelude.py, pass",
        "void-main.c, pass solve 4",
        "leet.cpp, pass solve 4",
        "bare-js-function.js, pass count 4"
    })
    void eachLanguageIsBuiltAndRun(String name, String facts) throws IOException {
        assertThat(ShortResult.of(check(PROGRAMS.resolve(name), "4"))).startsWith(facts);
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            variants/Index.java | at Solution.place(Index.java:16)
            variants/index.cpp  | index.cpp:8
            variants/raises.py  | line 3
            bad-subscript.cpp   | at main (bad-subscript.cpp:8
            """)
    void aCrashIsShownAtItsAuthorsLine(String name, String frame) throws IOException {
        Finding.Crashed crashed =
                (Finding.Crashed) check(PROGRAMS.resolve(name), null).finding();
        assertThat(crashed.crash().frames())
                .anyMatch(line -> line.contains(frame))
                .noneMatch(line -> line.contains("org.nqueens"));
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            variants/Typo.java | Typo.java:6: cannot find symbol
            import-line.java   | course.tools
            variants/queens.go | go run
            """)
    void aProgramThatIsNotBuiltIsToldWhy(String name, String detail) throws IOException {
        assertThat(((Finding.NotBuilt) check(PROGRAMS.resolve(name), null).finding()).detail())
                .startsWith(detail);
    }

    @Test
    void aWrongSearchIsRecordedUpToItsFirstMistake() throws IOException {
        Note.FirstMistake first =
                noteOf(Note.FirstMistake.class, check(EXAMPLES.resolve("submissions/prompted.py"), "2..4"));
        assertThat(first.recording().stretch().orElseThrow().lines())
                .map(Snapshot::line)
                .contains(6);
        assertThat(first.mistake()).isInstanceOf(Mistake.UnderAttack.class);
        assertThat(first.recording().steps().get(first.mistake().step()).square())
                .isEqualTo(new Square(1, 0));
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"variants/Undo.java, 0, 1", "too-few-blamed-on-undo.py, 2, 0"})
    void aSafeSquareThatWasSkippedIsNamed(String name, int row, int column) throws IOException {
        Mistake mistake = noteOf(Note.FirstMistake.class, check(PROGRAMS.resolve(name), "4"))
                .mistake();
        assertThat(((Mistake.SkippedSquare) mistake).square()).isEqualTo(new Square(row, column));
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"variants/Typo.java, JDK", "old_python.py, Python 3"})
    void aCompileErrorNamesTheVersionThatWasUsed(String name, String version) throws IOException {
        assertThat(((Finding.NotBuilt) check(PROGRAMS.resolve(name), null).finding()).detail())
                .contains("The compiler was that of " + version);
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Table.java | class Table { static int[] counts = {1, 1, 0, 0, 2, 10}; } | Start.java | class Start { public static void main(String[] a) { System.out.println(Table.counts[Integer.parseInt(a[0])]); } }
            table.py   | counts = [1, 1, 0, 0, 2, 10]       | start.py | import sys, table; print(table.counts[int(sys.argv[1])])
            table.js   | exports.counts = [1, 1, 0, 0, 2, 10] | start.js | console.log(require('./table').counts[process.argv[2]])
            table.h    | int counts[] = {1, 1, 0, 0, 2, 10};  | start.c  | #include <stdio.h>~#include "table.h"~int main(int c, char **argv) { printf("%d", counts[argv[1][0] - 48]); }
            """)
    void aFileThatNeedsTheOneBesideItIsPointedToItsFolder(String other, String itsText, String name, String text)
            throws IOException {
        Files.writeString(folder.resolve(other), itsText);
        Path start = Files.writeString(folder.resolve(name), text.replace('~', '\n'));

        assertThat(ShortResult.verdict(check(start, "4..5"))).isEqualTo("skipped NEEDS_ITS_FOLDER");
        assertThat(ShortResult.verdict(check(folder, "4..5"))).isEqualTo("pass");
    }

    @Tag("full")
    @Test
    void aSubmissionIsNotToldWhetherAFileElsewhereExists() throws IOException {
        Files.writeString(folder.resolve("secret.h"), "");
        Path start = Files.createDirectory(folder.resolve("class")).resolve("start.c");
        Files.writeString(start, "#include \"../secret.h\"\nint main() {}");

        assertThat(check(start, "4").finding()).isInstanceOf(Finding.NotBuilt.class);
    }

    @Tag("full")
    @Test
    void anAlgorithmIsHeldToTheSizesThatAreAskedFor() throws IOException {
        String source = changed(
                EXAMPLES.resolve("plugins/RightToLeftSolver.java"),
                "place(puzzle, search, new int",
                "if (puzzle.size() != 13 || !puzzle.isPlain()) place(puzzle, search, new int");
        assertThat(ShortResult.of(check(Files.writeString(folder.resolve("Thirteen.java"), source), "8,13")))
                .isEqualTo("wrong BrokenRule@13 solve 8,13");
    }

    @Tag("full")
    @Test
    void aCommandThatHangsIsStoppedWithAllItsProcesses() throws IOException {
        Path pid = folder.resolve("pid");
        Submission hangs = new Submission("(sleep 600 & echo $! >" + pid + "); sleep 600 # {n}", null);
        assertThat(check(hangs, new Requirements(null, List.of(4), Duration.ofMillis(200), null, null))
                        .verdict())
                .isEqualTo(Verdict.TIMED_OUT);
        Path status = Path.of("/proc", Files.readString(pid).strip(), "status");
        assertThat(Files.exists(status) ? Files.readString(status) : "State:\tZ")
                .contains("State:\tZ");
    }

    @Tag("full")
    @Test
    void aCommandThatFloodsIsStopped() throws IOException {
        Finding finding =
                check(new Submission("yes {n}", null), Checked.sizes("4")).finding();
        assertThat(((Finding.LimitReached) finding).ending())
                .isEqualTo(org.nqueens.programs.process.Execution.Ending.TOO_MUCH_OUTPUT);
    }
}
