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
}
