package org.nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: pipes, signals, devices and small heaps. */
@Tag("full")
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
    void anInterruptedClassLeavesTheLastReportAsItWas(@TempDir Path folder) throws Exception {
        Path report = Files.writeString(folder.resolve("grades.csv"), "last week's");
        Process process = Jar.command("check -o", report, "--run", "sleep 60").start();
        while (process.isAlive() && process.children().findAny().isEmpty()) {
            Thread.sleep(20);
        }
        Jar.terminate(process);
        assertThat(Jar.finish(process).err()).isEqualTo("nqueens: interrupted; grades.csv was not written\n");
        assertThat(report).hasContent("last week's");
    }

    @Test
    void anInterruptedRaceKeepsItsRowsAndLeavesNoProcess(@TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        String counter = "if test {n} = 13; then echo $$ >" + pid
                + "; exec sleep 600; fi; echo 1 0 0 2 10 4 40 92 352 724 2680 14200 | cut -d' ' -f{n}";
        Process process =
                Jar.command("compare --sizes 8,13 --format json --run", counter).start();
        while (process.isAlive() && pid.toFile().length() == 0) {
            Thread.sleep(20);
        }
        Jar.terminate(process);
        Result result = Jar.finish(process);

        assertThat(result.rows()).singleElement().asString().contains("\"status\":\"ok\"", "\"complete\":false");
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())))
                .isEmpty();
    }

    @Test
    @Tag("full")
    void aKilledExperimentLeavesItsRowsInAPartialFileAndSparesAnEarlierOne(@TempDir Path folder) throws Exception {
        Path earlier = Files.writeString(folder.resolve("runs.partial.csv"), "earlier");
        Path partial = folder.resolve("runs.partial-2.csv");
        Process process = Jar.command(
                        "experiment genetic simulated-annealing --sizes 8 --runs 400000 -o",
                        folder.resolve("runs.json"))
                .start();
        while (process.isAlive() && partial.toFile().length() < 5000) {
            Thread.sleep(20);
        }
        process.destroyForcibly().waitFor();

        assertThat(folder.resolve("runs.json")).doesNotExist();
        assertThat(earlier).hasContent("earlier");
        assertThat(Result.of("experiment --from", partial).out())
                .contains("genetic", "simulated-annealing", "Incomplete");
    }

    @ParameterizedTest
    @CsvSource({
        "experiment genetic --sizes 8 --runs 900000, genetic",
        "compare bitmask --work --task count --sizes 4..30, bitmask"
    })
    void anInterruptedRunSparesAFileThatExistsAndNamesItsRows(String line, String contestant, @TempDir Path folder)
            throws Exception {
        Path finished = Files.writeString(folder.resolve("runs.csv"), "finished");
        Process process = Jar.command(line + " -o", finished).start();
        while (process.isAlive()
                && process.info().totalCpuDuration().orElseThrow().toSeconds() < 3) {
            Thread.sleep(20);
        }
        process.toHandle().destroy();

        assertThat(Jar.finish(process).err()).contains("runs.csv was left as it was", "runs.partial.csv");
        assertThat(finished).hasContent("finished");
        assertThat(folder.resolve("runs.partial.csv")).content().contains("\n" + contestant + ",");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check Loop.java --timeout 5m",
                "check --timeout 5m --run",
                "experiment loop --sizes 8 --timeout 5m --plugin Plugin.java"
            })
    void noChildOutlivesAKilledCommand(String line, @TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        String loop = """
            try { java.nio.file.Files.writeString(java.nio.file.Path.of("%s"), "" + ProcessHandle.current().pid()); }
            catch (java.io.IOException e) {}
            while (true) {}
            """.formatted(pid);
        Files.writeString(
                folder.resolve("Loop.java"), "class Loop { public static void main(String[] args) {" + loop + "} }");
        Files.writeString(
                folder.resolve("Plugin.java"),
                "import org.nqueens.api.*; public class Loop implements Solver { public void solve(Puzzle puzzle, Search search) {"
                        + loop + "} }");
        ProcessBuilder command =
                line.endsWith("--run") ? Jar.command(line, Jar.JAVA + " Loop.java {n} | cat") : Jar.command(line);
        Process process = command.directory(folder.toFile()).start();
        while (process.isAlive() && pid.toFile().length() == 0) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        try {
            assertThat(children).map(ProcessHandle::pid).contains(Long.valueOf(Files.readString(pid)));
            for (int tries = 0; tries < 600 && children.stream().anyMatch(ProcessIT::isRunning); tries++) {
                Thread.sleep(50);
            }
            assertThat(children).noneMatch(ProcessIT::isRunning);
        } finally {
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** In a container, an orphan that has ended may never be reaped. It counts as alive, but has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.info().command().isPresent();
    }

    @Test
    void studentsWhoseNamesReadAlikeInTheCLocaleEachGetARow(@TempDir Path folder) throws Exception {
        String script = """
                mkdir class
                for letter in '\\303\\250' '\\303\\251'; do
                  name=$(printf "Jos$letter")
                  echo text > "class/$name.txt"
                done
                echo text > "class/${name}_1_2_$name.txt"
                LC_ALL=C.UTF-8 "$(dirname "$0")/jar" cfM class.zip class
                LC_ALL=C "$0" -jar "$1" check class class.zip --format json
                """;
        Result result = Jar.run(
                new ProcessBuilder("sh", "-c", script, Jar.JAVA, Jar.FILE.toString()).directory(folder.toFile()));
        assertThat(result.rows()).hasSize(2 * 3);
    }

    @Test
    void aTimeoutEndsEvenAPluginThatNeverReports(@TempDir Path folder) throws Exception {
        Path plugin = Files.writeString(folder.resolve("Deaf.java"), """
            import org.nqueens.api.*;
            public class Deaf implements Solver { public void solve(Puzzle puzzle, Search search) { while (true) {} } }
            """);
        Result result = Jar.run(Jar.command("solve 8 -a deaf --timeout 100ms --plugin", plugin));

        assertThat(result.err()).contains("timed out");
        assertThat(result.code()).isEqualTo(3);
    }

    @Test
    void bashCompletesCommandsAndValues(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("script"), Result.of("completion").answer());
        String tab =
                "source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); COMP_LINE=$*; _complete_nqueens; echo \"${COMPREPLY[@]}\"";

        assertThat(Jar.run(new ProcessBuilder("bash", "-c", tab, script.toString(), "nqueens", "tr"))
                        .out())
                .isEqualTo("trace\n");
        assertThat(Jar.run(new ProcessBuilder("bash", "-c", tab, script.toString(), "nqueens", "solve", "-a", "bi"))
                        .out())
                .isEqualTo("bitmask\n");
    }

    @Test
    void aFullDiskIsNoSuccess() throws Exception {
        Result result = Jar.run(Jar.command("solve 8").redirectOutput(new File("/dev/full")));
        assertThat(result.err()).startsWith("nqueens: cannot write");
        assertThat(result.code()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count", "find", "trace"})
    void theResultMayNotReplaceTheFileOnStdin(String command, @TempDir Path folder) throws Exception {
        Path puzzle = Files.writeString(folder.resolve("puzzle.txt"), ".");
        Jar.run(Jar.command(command + " - -o", puzzle).redirectInput(puzzle.toFile()))
                .isRefused("also reads it");
        assertThat(puzzle).hasContent(".");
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
