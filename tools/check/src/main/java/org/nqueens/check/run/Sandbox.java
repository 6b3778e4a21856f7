package org.nqueens.check.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.api.Outcome;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.plugins.Scratch;

/**
 * Runs commands in a scratch folder, within limits on time, memory and output, and leaves no process behind. It guards
 * against accidents, not against attacks: the commands have the user's rights.
 */
public record Sandbox(Path folder, Duration timeout, BooleanSupplier cancelled) {

    private static final long MOST_OUTPUT = 128L << 20;
    private static final long MOST_KILOBYTES = 2L << 20;
    private static final String MARK = "NQUEENS_CHILD";

    public Sandbox withTimeout(Duration other) {
        return new Sandbox(folder, other, cancelled);
    }

    /** Returns the start of a command that runs Java within the limits, and writes nothing outside the folder. */
    public static List<String> java(String classPath) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=.",
                "-Dfile.encoding=UTF-8",
                "-cp",
                classPath);
    }

    public static boolean isInstalled(String command) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(requireNonNullElse(System.getenv("PATH"), ""))
                .anyMatch(directory -> new File(directory, command).canExecute()
                        || new File(directory, command + ".exe").canExecute());
    }

    /** Runs a command. After {@code input}, its stdin is at an end, so it cannot wait there. */
    public Execution run(List<String> command, String input) throws IOException {
        Path streams = Files.createTempDirectory(folder, ".streams");
        File out = streams.resolve("out").toFile();
        File err = streams.resolve("err").toFile();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(streams.resolve("in"), input).toFile())
                .redirectOutput(out)
                .redirectError(err);
        String mark = streams.getFileName().toString();
        builder.environment()
                .putAll(Map.of(
                        MARK,
                        mark,
                        "TMPDIR",
                        folder.toString(),
                        "LC_ALL",
                        "C.UTF-8",
                        "PYTHONUTF8",
                        "1",
                        "PYTHONDONTWRITEBYTECODE",
                        "1",
                        "ASAN_OPTIONS",
                        "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1"));
        long started = System.nanoTime();
        Process process = builder.start();
        try {
            Execution.Ending ending = watch(process, out, err);
            double seconds = (System.nanoTime() - started) / 1e9;
            int exitCode = ending == Execution.Ending.EXITED ? process.exitValue() : -1;
            return new Execution(
                    ending,
                    exitCode,
                    read(out, ending == Execution.Ending.EXITED ? MOST_OUTPUT : 1 << 16),
                    read(err, 1 << 20),
                    seconds);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Unfinished.because(Outcome.Status.CANCELLED, "the report is incomplete");
        } finally {
            killAll(process, mark);
            Scratch.delete(streams);
        }
    }

    private Execution.Ending watch(Process process, File out, File err) throws InterruptedException {
        long started = System.nanoTime();
        while (true) {
            boolean exited = process.waitFor(50, TimeUnit.MILLISECONDS);
            if (exited && process.exitValue() != 0) {
                Thread.sleep(20); // Ctrl-C may reach the child just before it reaches us, and is no crash
            }
            if (cancelled.getAsBoolean()) {
                throw Unfinished.because(Outcome.Status.CANCELLED, "the report is incomplete");
            } else if (out.length() + err.length() > MOST_OUTPUT) {
                return Execution.Ending.TOO_MUCH_OUTPUT;
            } else if (exited) {
                return Execution.Ending.EXITED;
            } else if (Duration.ofNanos(System.nanoTime() - started).compareTo(timeout) > 0) {
                return Execution.Ending.OUT_OF_TIME;
            } else if (tree(process).mapToLong(Sandbox::residentKilobytes).sum() > MOST_KILOBYTES) {
                return Execution.Ending.OUT_OF_MEMORY;
            }
        }
    }

    private static Stream<ProcessHandle> tree(Process process) {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants());
    }

    /** Kills the tree, and on Linux also the orphans that left it, which still carry its mark in their environment. */
    private static void killAll(Process process, String mark) {
        List<ProcessHandle> left = process.isAlive() ? tree(process).toList() : List.of();
        for (int round = 0; round < 50 && (round == 0 || !left.isEmpty()); round++) {
            left.forEach(ProcessHandle::destroyForcibly);
            left = ProcessHandle.allProcesses()
                    .filter(other -> proc(other, "environ").contains(MARK + "=" + mark + "\0"))
                    .toList();
        }
        process.onExit().join();
    }

    private static long residentKilobytes(ProcessHandle process) {
        Matcher resident = Pattern.compile("VmRSS:\\s*(\\d+)").matcher(proc(process, "status"));
        return resident.find() ? Long.parseLong(resident.group(1)) : 0;
    }

    private static String proc(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), file), ISO_8859_1);
        } catch (IOException goneOrNotLinux) {
            return "";
        }
    }

    private static String read(File file, long most) throws IOException {
        if (!file.exists()) { // the program emptied its own folder
            return "";
        }
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readNBytes((int) most), UTF_8);
        }
    }
}
