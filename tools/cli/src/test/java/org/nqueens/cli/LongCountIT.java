package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aHeapTooSmallIsToldHowMuchToGive() throws Exception {
        ProcessBuilder builder = Jar.command("count 24 --threads 1");
        builder.command().add(1, "-Xmx64m");
        assertThat(Jar.run(builder).err()).contains("needs up to 512 MB for each thread", "JAVA_OPTS");
    }
}
