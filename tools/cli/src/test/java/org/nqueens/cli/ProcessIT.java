package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: pipes, signals, devices and small heaps. */
@EnabledOnOs(OS.LINUX)
class ProcessIT {

    @Test
    void aClosedPipeEndsTheRunQuietly() throws Exception {
        Process process = Jar.command("solve 20").start();
        assertThat(process.getInputStream().read()).isEqualTo('Q');
        process.getInputStream().close();
        assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(process.exitValue()).isZero();
        assertThat(process.getErrorStream()).isEmpty();
    }

    @Test
    void aSignalStopsBetweenBoards() throws Exception {
        Process process = Jar.command("solve 20 --format json").start();
        assertThat(process.getInputStream().read()).isEqualTo('[');
        Jar.terminate(process);
        Result result = Jar.finish(process);
        assertThat(result.out()).endsWith("\"]");
        assertThat(result.err()).isEqualTo("nqueens: interrupted; the output is incomplete\n");
        assertThat(result.code()).isEqualTo(128 + 15);
    }

    @Test
    void aFullDiskIsNoSuccess() throws Exception {
        Result result = Jar.run(Jar.command("solve 8").redirectOutput(new File("/dev/full")));
        assertThat(result.err()).startsWith("nqueens: cannot write");
        assertThat(result.code()).isEqualTo(3);
    }

    @Test
    void writesStraightToADevice() throws Exception {
        assertThat(Jar.run(Jar.command("count 8 -o /dev/stdout")).answer()).isEqualTo("92\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve 14 -o /dev/null", "solve 12 -a functional -o /dev/null"})
    void solutionsStreamThroughASmallHeap(String line) throws Exception {
        ProcessBuilder builder = Jar.command(line);
        builder.command().add(1, "-Xmx16m");
        assertThat(Jar.run(builder).answer()).isEmpty();
    }
}
