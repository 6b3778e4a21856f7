package org.nqueens.programs.c;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.programs.Built;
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
            137 | void main() { raise(SIGKILL); }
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

    private Reply run(String main) throws Exception {
        String headers = "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n";
        return Built.of(folder, new Source("a.c", headers + main)).run(4);
    }
}
