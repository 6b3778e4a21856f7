package org.nqueens.programs.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Source;
import org.nqueens.programs.recording.Call;

class PythonLanguageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Built.assumeInstalled("python3");
    }

    @Test
    void aSyntaxErrorIsGivenWithTheVersionThatWasUsed() {
        BuildFailure failure = Built.failure(folder, new Source("a.py", "print 92"));

        assertThat(failure.reason()).isEqualTo(BuildFailure.Reason.COMPILE_ERRORS);
        assertThat(failure.detail()).contains("line 1", "The compiler was that of Python 3.");
    }

    @Tag("full")
    @Test
    void aFunctionIsOfferedIfItsOtherParametersHaveDefaults() throws Exception {
        Built built = Built.of(folder, new Source("a.py", """
                def place(n, row, board=None): pass
                def show(board): print(board[0])
                def twice(n, board=None, *, by=2): return by * n
                """));
        assertThat(built.build().functions()).map(Build.Entry::name).containsExactly("twice");
        assertThat(built.call("twice", 4).returned()).isEqualTo("8");
    }

    @Tag("full")
    @Test
    void aFunctionIsNotBlamedForANameThatOnlyInputWouldSet() throws Exception {
        Built built = Built.of(folder, new Source("a.py", """
                n = int(input())
                x = [0] * n
                def uses_x(k): return x[k]
                def misspelt(k): return y[k]
                """));
        assertThat(built.call("uses_x", 4).crash().kind()).isEqualTo(Crash.Kind.INPUT);
        assertThat(built.call("misspelt", 4).crash().kind()).isEqualTo(Crash.Kind.OTHER);
    }

    @Tag("full")
    @Test
    void theRecorderOpensTheAuthorsObjectsAndNoOthers() throws Exception {
        Build build = Built.of(
                        folder, new Source("src/a.py", """
                import argparse
                from state import State
                class Search:
                    def __init__(self):
                        self.state, self.options = State(), argparse.Namespace(quiet=1)
                    def place(self, row):
                        return row == 2 or self.place(row + 1)
                Search().place(0)
                """), new Source("src/state.py", "class State: queens = [1, 3]"))
                .build();
        Call.Log log = Call.parse(Invocation.of(Invocation.Way.NOT_AT_ALL, "")
                .record(build, Duration.ofSeconds(30), 4, 100)
                .calls());
        assertThat(log.byFunction().get("place/6"))
                .hasSize(3)
                .allSatisfy(call ->
                        assertThat(call.variables()).containsOnlyKeys("row", "self.state.queens", "self.options"));
    }
}
