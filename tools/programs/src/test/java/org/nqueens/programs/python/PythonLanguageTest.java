package org.nqueens.programs.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Source;

class PythonLanguageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Built.assumeInstalled("python3");
    }

    @Test
    void aProgramThatRunsOnlyWithTheOldInputIsPython2() {
        BuildFailure failure =
                Built.failure(folder, new Source("a.py", "n = input('n? '); print(range(n + 1)); input()"));
        assertThat(failure.reason()).isEqualTo(BuildFailure.Reason.NEEDS_OTHER_VERSION);
        assertThat(failure.detail()).startsWith("Python 2");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TEXT_AS_NUMBER | n = input(); print(f'{range(n)}')
            TEXT_AS_NUMBER | n = input(); print(range(n), end='')
            TEXT_AS_NUMBER | n = input(); range(n); range('4')
            OTHER          | n = input().strip(); n = int(n); 'Queens: ' + n
            """)
    void anyOtherUseOfTextAsANumberIsAFault(Crash.Kind kind, String text) throws Exception {
        assertThat(Built.of(folder, new Source("a.py", text)).run(4).crash().kind())
                .isEqualTo(kind);
    }

    @Tag("full")
    @Test
    void aFunctionIsOfferedIfItsOtherParametersHaveDefaults() throws Exception {
        Built built = Built.of(folder, new Source("a.py", """
                def place(n, row, board=None): pass
                def twice(n, board=None, *, by=2): return by * n
                """));
        assertThat(built.build().functions()).map(Build.Entry::name).containsExactly("twice");
        assertThat(built.call("twice", 4).returned()).isEqualTo("8");
    }
}
