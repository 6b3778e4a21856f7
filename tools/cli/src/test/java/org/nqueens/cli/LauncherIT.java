package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's logic, on a tiny project whose "Maven" takes a source file for the jar, and whose "Java" prints it. */
@Tag("full")
@EnabledOnOs(OS.LINUX)
class LauncherIT {

    @TempDir
    Path folder;

    private Path project;
    private Path source;
    private Path lock;

    @BeforeEach
    void layOutAProject() throws IOException {
        project = folder.resolve("my project");
        write("pom.xml", "<modules>\n  <module>api</module>\n  <module>plugins</module>\n</modules>");
        write("plugins/pom.xml", "<module>all</module>");
        source = write("api/src/main/A.java", "good");
        lock = Files.createDirectories(project.resolve("tools/cli/target/launcher"))
                .resolve("lock");
        Files.copy(Path.of("../../nqueens"), project.resolve("nqueens"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my project/nqueens"));
        command("java", "while [ \"$1\" != -jar ]; do shift || exit 1; done; cat \"$2\"");
        command("mvn", """
                echo built >>"$BUILD_LOG"; echo noise; cat >>"$BUILD_LOG"; sleep "${BUILD_SECONDS:-0}"
                grep -q good api/src/main/A.java && mkdir -p tools/cli/target &&
                  cp "${JAR:-api/src/main/A.java}" tools/cli/target/nqueens.jar
                """);
    }

    private Path write(String name, String text) throws IOException {
        Path file = project.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void command(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\n" + script);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private ProcessBuilder launcher() {
        ProcessBuilder builder = new ProcessBuilder(folder.resolve("link").toString(), "count", "6");
        builder.environment().keySet().removeAll(List.of("JAVA_HOME", "JAVA_OPTS", "JAR"));
        builder.environment().put("PATH", folder + ":" + System.getenv("PATH"));
        builder.environment().put("BUILD_LOG", folder.resolve("log").toString());
        return builder.directory(new File("/")).redirectInput(source.toFile());
    }

    private void assertRunsAfterBuilds(int builds) throws Exception {
        assertThat(Jar.run(launcher()).out()).isEqualTo(Files.readString(source));
        assertThat(folder.resolve("log")).hasContent("built\n".repeat(builds));
    }

    @Test
    void twoAtOnceBuildOnce() throws Exception {
        ProcessBuilder builder = launcher();
        builder.environment().put("BUILD_SECONDS", "0.5");
        for (Process process : List.of(builder.start(), builder.start())) {
            assertThat(Jar.finish(process).out()).isEqualTo("good");
        }
        assertThat(Jar.run(launcher()).answer()).isEqualTo("good");
        assertThat(folder.resolve("log")).hasContent("built");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "api/src/main/A.java",
                "api/src/main/resources/test/page.html",
                "plugins/all/pom.xml",
                ".mvn/jvm.config"
            })
    void aChangeToTheSourcesBuildsAgain(String file) throws Exception {
        assertRunsAfterBuilds(1);
        write(file, "good too");
        assertRunsAfterBuilds(2);
    }

    @Test
    void aProjectThatIsNoModuleDoesNotBuildAgain() throws Exception {
        assertRunsAfterBuilds(1);
        for (String student : List.of("ada", "examples/ada", "plugins/ada", "api/ada", "class of 2030/api")) {
            write(student + "/pom.xml", "<module>part</module>");
            write(student + "/src/main/java/Queens.java", "class Queens {}");
            write(student + "/.mvn/jvm.config", "-Xmx1g");
        }
        write("src/main/java/Queens.java", "class Queens {}");
        assertRunsAfterBuilds(1);
    }

    @Test
    void buildsWhereNoLinkCanBeMade() throws Exception {
        command("ln", "exit 1");
        assertRunsAfterBuilds(1);
    }

    @Test
    void buildsWhenACopyOfTheCheckoutHasTurnedTheLockIntoAFile() throws Exception {
        Files.writeString(lock, "1");
        assertRunsAfterBuilds(1);
    }

    @Test
    void doesNotWaitForAnOwnerThatHasEnded() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        Files.createSymbolicLink(lock, Path.of(Long.toString(ended.pid())));
        Result result = Jar.run(launcher());
        assertThat(result.out()).isEqualTo("good");
        assertThat(result.err()).doesNotContain("waiting");
    }

    @Test
    void stopsWaitingForAProcessThatNeverReleasesTheLock() throws Exception {
        long owner = ProcessHandle.current().pid();
        Files.createSymbolicLink(lock, Path.of(Long.toString(owner)));
        command("sleep", "");
        Result result = Jar.run(launcher());
        assertThat(result.out()).isEqualTo("good");
        assertThat(result.err()).containsOnlyOnce("waiting for the build in process " + owner);
    }

    @Test
    void aFailedBuildNeverRunsTheOldJar() throws Exception {
        assertRunsAfterBuilds(1);
        Files.writeString(source, "broken");
        for (int attempt = 0; attempt < 2; attempt++) {
            Result result = Jar.run(launcher());
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("noise", "the build failed");
            assertThat(result.code()).isEqualTo(3);
        }
    }

    @Test
    void keepsAnArchiveOfClassesAndSaysNothingIfItIsUnusable() throws Exception {
        ProcessBuilder builder = launcher();
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAR", Jar.FILE.toString());
        assertThat(Jar.run(builder).out()).isEqualTo("4\n");
        File[] archives = lock.getParent().toFile().listFiles((parent, name) -> name.endsWith(".jsa"));
        assertThat(archives).singleElement().extracting(File::length).isNotEqualTo(0L);
        Files.delete(archives[0].toPath());
        Files.writeString(archives[0].toPath(), "no archive ".repeat(1000));
        assertThat(Jar.run(builder).answer()).isEqualTo("4\n");
    }

    @Test
    void runsTheRealJarWithItsArgumentsAndJavaOptions() throws Exception {
        ProcessBuilder builder = launcher();
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("JAR", Jar.FILE.toString());
        builder.environment().put("JAVA_OPTS", "-Xmx64m -showversion");
        Result result = Jar.run(builder);
        assertThat(result.out()).isEqualTo("4\n");
        assertThat(result.err()).contains("Runtime Environment");
    }
}
