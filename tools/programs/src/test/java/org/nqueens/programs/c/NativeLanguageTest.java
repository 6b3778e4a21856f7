package org.nqueens.programs.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Built;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.Source;

class NativeLanguageTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsACompiler() {
        Built.assumeInstalled("gcc");
    }

    @Test
    void aVoidMainExitsWithZero() throws Exception {
        Reply reply = run("void main() { printf(\"%150s\\n\", \"done\"); }");
        assertThat(reply.exitCode()).isZero();
        assertThat(reply.printed().ends()).contains("done");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3   | void main(int count, char **words) { exit(count + 2); }
            3   | int main() { return 3; }
            143 | void main() { raise(SIGTERM); }
            """)
    void anEndThatIsRealIsKept(int exitCode, String main) throws Exception {
        assertThat(run(main).exitCode()).isEqualTo(exitCode);
    }

    @Tag("full")
    @Test
    void aWarningIsNotShownAsAnError() {
        Source file = new Source("a.c", "void main() {\n  int *p = \"error: one\";\n  return missing;\n}\n");
        assertThat(Built.failure(folder, file).detail()).startsWith("a.c:3").doesNotContain("error: one");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.c   | main() { printf("%d", twice(46)); } twice(n) { return 2 * n; }
            a.c   | int show(int *row) { puts("92"); return; } int main() { int rows[2][2], *p = 1; show(rows); }
            a.cpp | #include <bits/stdc++.h>~int main() { std::cout << std::setw(2) << std::vector<int>(92).size(); }
            a.cpp | #include <cstdio>~int main() { printf("%zu", std::set<int>{1, 2}.size() * 46); }
            a.cpp | #include <cstdio>~int main() { long n = 92; register int all[] = {n}; printf("%d", all[0]); }
            """)
    void whatGccAcceptsIsBuiltByAnyCompiler(String name, String text) throws Exception {
        assertThat(Built.of(folder, new Source(name, text.replace('~', '\n')))
                        .run(4)
                        .printed()
                        .ends()
                        .strip())
                .isEqualTo("92");
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.c   | int main() { int zero() { return 0; } return zero(); }
            a.cpp | int main(int n, char **) { int rows[n] = {0}; return rows[0]; }
            """)
    void anExtensionOfGccIsBuiltOrElseTheErrorNamesClang(String name, String text) {
        assertThat(Built.failure(folder, new Source(name, text)))
                .satisfiesAnyOf(
                        failure -> assertThat(failure).isNull(),
                        failure -> assertThat(failure).hasMessageFindingMatch("The compiler was .*clang version \\d"));
    }

    @Tag("full")
    @Test
    void aCompilerWithoutOpenMpIsNoFaultOfTheAuthors() {
        assertThat(Optional.ofNullable(
                                Built.failure(folder, new Source("a.c", "int main() {\n#pragma omp parallel\n{} }")))
                        .map(BuildFailure::reason))
                .isNotEqualTo(Optional.of(BuildFailure.Reason.COMPILE_ERRORS));
    }

    @Tag("full")
    @Test
    void aMissingBraceIsTheAuthorsFault() {
        assertThat(Built.failure(folder, new Source("a.c", "void f() {\nint main() { return 0; }\n"))
                        .reason())
                .isEqualTo(BuildFailure.Reason.COMPILE_ERRORS);
    }

    @Tag("full")
    @Test
    void aSeedFromTheClockGivesWayToThatOfTheRun() throws Exception {
        Build build = Built.of(
                        folder, new Source("a.c", "int main() { srand(getpid() + 1000000); printf(\"%d\", rand()); }"))
                .build();
        List<String> printed = new ArrayList<>();
        for (int seed : List.of(1, 1, 2)) {
            printed.add(Invocation.of(Invocation.Way.NOT_AT_ALL, "")
                    .call(build, Duration.ofSeconds(30), List.of(4), seed)
                    .get(0)
                    .printed()
                    .ends());
        }
        assertThat(printed.get(0)).isEqualTo(printed.get(1)).isNotEqualTo(printed.get(2));
    }

    private Reply run(String main) throws Exception {
        String headers = "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
        return Built.of(folder, new Source("a.c", headers + main)).run(4);
    }
}
