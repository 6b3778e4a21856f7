package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What is wrong with the machine is never the author's fault. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class BrokenMachineIT {
    @Test
    void aStubForACompilerAndOptionsForOtherJvmsFailNobody(@TempDir Path folder) throws Exception {
        assertThat(Files.writeString(folder.resolve("gcc"), "#!/bin/sh\necho 'error: no developer tools' >&2; exit 1\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        ProcessBuilder check = Jar.command(
                "check --sizes 4 ../../examples/submissions/Right.java",
                Files.writeString(folder.resolve("a.c"), "int main(void) {}"));
        check.environment().put("PATH", folder + ":" + System.getenv("PATH"));
        check.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        assertThat(Jar.run(check).out()).contains("Right.java: pass", "a.c: skipped", "known to be right");
    }

    @Test
    void aPythonThatOnlyPointsToTheStoreIsPassedOver(@TempDir Path folder) throws Exception {
        String script = """
          ln -s "$(python3 -c 'import sys; print(sys.executable)')" py
          printf '#!/bin/sh\\necho Python was not found >&2; exit 49\\n' | tee python >python3
          chmod +x python python3
          echo 'def totalNQueens(n): return [1, 1, 0, 0, 2, 10, 4][n]' >a.py
          PATH=$PWD "$0" -jar "$1" check a.py --task count --sizes 4
          """;
        assertThat(Jar.run(new ProcessBuilder("sh", "-c", script, Jar.JAVA, Jar.FILE.toString())
                                .directory(folder.toFile()))
                        .out())
                .contains("a.py: pass");
    }
}
