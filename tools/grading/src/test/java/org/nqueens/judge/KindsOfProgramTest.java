package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A small program for each kind that is easy to misjudge, each checked in full. Together they take a minute. */
@EnabledIfEnvironmentVariable(named = "CI", matches = ".+")
@Execution(ExecutionMode.CONCURRENT)
class KindsOfProgramTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            two-prompts.py             | pass
            asks_again.py              | skipped.*--stdin
            dashed-pairs.py            | pass
            wrapped-rows.js            | pass \\(task solve, sizes 1..
            count-among-statistics.c   | pass \\(task count
            side_by_side.py            | unreadable-output
            two_methods.py             | pass.*twice
            climb_trace.py             | pass.*on the way
            random_fixed_size.py       | pass \\(task find, sizes 9..10
            honest-climber.py          | pass.*At n = 8 it succeeded in
            NotTheSize.java            | skipped
            old_python.py              | skipped.*Python 2
            openmp-link.c              | pass
            leetcode-prelude.py        | pass
            leetcode-count.c           | pass
            leet.cpp                   | pass \\(task solve
            other_language.js          | pass
            notebook.ipynb             | pass
            refused-sizes-listed.py    | pass \\(task solve, sizes 4\\.\\.
            leetcode-row-type.py       | pass.*LeetCode wants strings
            fixed-n-hides-bug.py       | pass.*With N changed to 5, a copy of it is wrong
            table.py                   | pass.*does not search
            drops-a-board.py           | wrong
            sometimes_fails.py         | wrong.*in \\d+ of \\d+ runs
            returns-n.py               | wrong
            fixed-n-misread.py         | wrong.*At n = 8
            big-output-slow.c          | wrong.*At n = 8
            one-wrong-board-misread.py | wrong.*queens on \\(0,0\\) and \\(1,1\\)
            invented_size.c            | crashed\\n  index 7
            import-line.java           | did-not-compile\\n  import-line.java:3
            input-is-text.py           | crashed.*input\\(\\)
            deep-recursion-cause.py    | crashed.*too deep
            too-few-blamed-on-undo.py  | wrong(?!.*Likely cause).*never put a queen on \\(2,0\\)
            abs-difference.py          | wrong.*abs\\(row - column\\)
            aliased-rows.py            | wrong.*All rows of the board are one list
            stores-the-working-list.py | wrong.*At n = 1.*Store a copy.*also wrong at n = 4
            forgets-to-return.py       | wrong.*neither returns nor prints
            void-main.c                | wrong(?!.*refuses).*At n = 1, it counted 2
            always-empty.py            | skipped.*add --entry n_queens
            Compact.java               | `(pass|skipped.*Java 25)`
            bad-subscript.cpp          | crashed[^/]*:\\n    at main \\(bad-subscript.cpp:8
            local-search-cause.py      | wrong(?!.*Likely cause)
            times-eight-cause.py       | wrong(?!.*Likely cause)
            """)
    void getsItsVerdict(String name, String told) {
        assertThat(Checked.letter(Checked.PROGRAMS.resolve(name), null)).containsPattern("(?s)^" + name + ": " + told);
    }

    @Test
    void aMissingPackageIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("needs.py"), "import no_such_package\nprint(92)");
        assertThat(Checked.letter(file, null)).contains("skipped", "no_such_package");
    }

    @Test
    void aProgramThatFloodsALargeBoardCostsNobodyElseAVerdict(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.py"), "N = 16\nwhile True: print(('Q' + '.' * (N - 1) + '\\n') * 100000)");
        Files.copy(Checked.EXAMPLES.resolve("submissions/Right.java"), folder.resolve("b.java"));
        assertThat(Checked.letter(folder, null)).contains("a.py: skipped", "b.java: pass");
    }
}
