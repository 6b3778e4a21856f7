package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's logic, on a tiny project whose "Maven" copies the real jar into place. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {

    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void layOutAProject() throws IOException {
        Path project = folder.resolve("my project");
        source = Files.createDirectories(project.resolve("api/src/main")).resolve("A.java");
        Files.writeString(source, "good");
        Files.copy(Path.of("../../nqueens"), project.resolve("nqueens"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/nqueens"));
        Path maven = Files.writeString(folder.resolve("mvn"), """
                #!/bin/sh
                echo built >>"$BUILD_LOG"; echo noise; cat >>"$BUILD_LOG"; sleep 0.5
                grep -q good api/src/main/A.java && mkdir -p tools/cli/target && cp "$JAR" tools/cli/target
                """);
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    private ProcessBuilder launcher() {
        ProcessBuilder builder = new ProcessBuilder(folder.resolve("link").toString(), "count", "6");
        builder.environment().put("PATH", folder + ":" + System.getenv("PATH"));
        builder.environment().put("BUILD_LOG", folder.resolve("log").toString());
        builder.environment().put("JAR", Jar.FILE.toString());
        return builder.directory(new File("/")).redirectInput(source.toFile());
    }

    @Test
    void twoAtOnceBuildOnceAndOnlyAChangeBuildsAgain() throws Exception {
        for (Process process : List.of(launcher().start(), launcher().start())) {
            assertThat(Jar.finish(process).out()).isEqualTo("4\n");
        }
        assertThat(Jar.run(launcher()).answer()).isEqualTo("4\n");
        assertThat(folder.resolve("log")).hasContent("built");
        Files.writeString(source, "good too");
        assertThat(Jar.run(launcher()).out()).isEqualTo("4\n");
        assertThat(folder.resolve("log")).hasContent("built\nbuilt");
    }

    @Test
    void aFailedBuildNeverRunsTheOldJar() throws Exception {
        assertThat(Jar.run(launcher()).code()).isZero();
        Files.writeString(source, "broken");
        for (int attempt = 0; attempt < 2; attempt++) {
            Result result = Jar.run(launcher());
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("noise", "the build failed");
            assertThat(result.code()).isEqualTo(3);
        }
    }

    @Test
    void passesOnJavaOptions() throws Exception {
        ProcessBuilder builder = launcher();
        builder.environment().put("JAVA_OPTS", "-Xmx64m -showversion");
        assertThat(Jar.run(builder).err()).contains("Runtime Environment");
    }
}
