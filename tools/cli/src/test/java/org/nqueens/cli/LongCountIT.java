package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
@EnabledOnOs(OS.LINUX)
class LongCountIT {

    @TempDir
    Path folder;

    @Test
    void aKilledCountResumesAndIsLockedWhileItRuns() throws Exception {
        Path file = folder.resolve("count");
        Process process = Jar.command("count 18 --threads 1 --checkpoint", file).start();
        try {
            while (process.isAlive()
                    && !(Files.exists(file) && Files.readString(file).contains("\ndone "))) {
                Thread.sleep(20);
            }
            assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + process.pid())
                            .start()
                            .waitFor())
                    .isZero();
            Result.of("count 18 --checkpoint", file).isRefused("is in use by another run");
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(Result.of("count 18 --threads 2 --checkpoint", file).answer())
                .isEqualTo("666090624\n");
    }

    @Test
    void aFullDiskIsAClearError() throws Exception {
        ProcessBuilder builder = Jar.command("count 12 --checkpoint", folder.resolve("count"));
        builder.command().add(1, "-XX:-UsePerfData");
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 0; exec \"$@\"", "sh"));
        Result result = Jar.run(builder);
        assertThat(result.err()).startsWith("nqueens: cannot write the checkpoint");
        assertThat(result.code()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"24 -a meet-in-the-middle, 512", "27, 4096"})
    void aHeapTooSmallIsToldHowMuchToGive(String count, int megabytes) throws Exception {
        ProcessBuilder builder = Jar.command("count " + count + " --threads 1");
        builder.command().add(1, "-Xmx64m");
        assertThat(Jar.run(builder).err()).contains("needs up to " + megabytes + " MB for each thread", "JAVA_OPTS");
    }

    @Test
    void theJarCountsWithVectorsAndKeepsStderrClean() throws Exception {
        Path log = folder.resolve("classes");
        ProcessBuilder builder = Jar.command("count 17");
        builder.command().add(1, "-Xlog:class+load:file=" + log);
        Result result = Jar.run(builder);
        assertThat(result.out()).isEqualTo("95815104\n");
        assertThat(result.err()).isEmpty();
        assertThat(log).content().contains("jdk.incubator.vector.LongVector");
    }
}
