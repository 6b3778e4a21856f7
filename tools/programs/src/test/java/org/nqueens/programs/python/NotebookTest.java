package org.nqueens.programs.python;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Source;

class NotebookTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Built.assumeInstalled("python3");
    }

    @Test
    void jupytersCommandsAreLegal() throws Exception {
        Source notebook = notebook(
                "! pip install numpy \\\n    scipy\n!echo it's (\npip install pandas\n%matplotlib inline",
                "\n%%bash\necho hello\nprint it\nexit(1)",
                "%%time\ndef twice(n):\n    !ls\n    return 2 * n",
                "twice?\n??twice\nfiles = !ls",
                "  t = %timeit -n 1 -r1 twice(1)\n  a, b = %time twice(2), 1",
                "%time print(twice(a))");
        assertThat(Built.of(folder, notebook).run(4).printed().ends()).isEqualToIgnoringNewLines("8");
    }

    @Tag("full")
    @Test
    void pythonThatLooksLikeACommandIsKept() throws Exception {
        Source notebook = notebook("!ls\nn = 4\nprint('''\n!a\n%b\nc?\n''', (9\n%n), (1\n!= n))");
        assertThat(Built.of(folder, notebook).run(4).printed().ends()).isEqualToIgnoringWhitespace("!a %b c? 1 True");
    }

    @Tag("full")
    @Test
    void aCrashIsAtItsLineThroughAllTheCells() throws Exception {
        Crash crash = Built.of(folder, notebook("%%bash\nls", "!a \\\nb\nprint(1 / 0)"))
                .run(4)
                .crash();
        assertThat(crash.kind()).isEqualTo(Crash.Kind.OTHER);
        assertThat(crash.frames().get(0)).contains("line 7", "1 / 0");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"%run solver.py", "ls", "%%cython\ncpdef int solve(int n): return n"})
    void aNameThatJupyterMayKnowIsNoFault(String cell) throws Exception {
        Crash crash = Built.of(folder, notebook(cell, "solve(4)")).run(4).crash();
        assertThat(crash.kind()).isEqualTo(Crash.Kind.MACHINE);
        assertThat(crash.message()).startsWith("Jupyter").endsWith("is not defined");
    }

    @Tag("full")
    @Test
    void aSemicolonHidesTheValueOfACell() throws Exception {
        assertThat(Built.of(folder, notebook("abs(1);  # hidden", "abs(2)"))
                        .run(4)
                        .printed()
                        .ends())
                .isEqualToIgnoringNewLines("2");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"cd /content/drive/My Drive", "await solve(4)"})
    void whatCannotBeRunIsNoCompileError(String cell) throws Exception {
        BuildFailure failure = Built.failure(folder, notebook(cell));
        assertThat(failure.reason()).isEqualTo(BuildFailure.Reason.UNREADABLE_FILE);
        assertThat(failure.detail()).contains("line 2");
    }

    private Source notebook(String... cells) throws IOException {
        String json = new Gson()
                .toJson(Map.of(
                        "cells",
                        Stream.of(cells)
                                .map(cell -> Map.of("cell_type", "code", "source", cell))
                                .toList()));
        return Notebook.asPython(Files.writeString(folder.resolve("a.ipynb"), json), "a.ipynb");
    }
}
