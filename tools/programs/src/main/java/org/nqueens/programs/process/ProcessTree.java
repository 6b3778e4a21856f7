package org.nqueens.programs.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A child and its descendants: what they use, and how they are ended. Away from Linux, only time is measured. */
final class ProcessTree {
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");

    /** How Linux shows a thread that is blocked in read(0), on x86-64 and on Arm. */
    private static final String READING_STDIN = System.getProperty("os.arch").equals("aarch64") ? "63 0x0 " : "0 0x0 ";

    private final Process root;
    private final long started = System.nanoTime();
    private final Map<Long, Double> processorSeconds = new HashMap<>(); // by process, also those that have ended
    private List<ProcessHandle> members = List.of();
    private double measuredAt;
    private double idleSeconds;

    ProcessTree(Process root) {
        this.root = root;
    }

    static boolean canTellWaitingForInput() {
        return !read(Path.of("/proc/self/syscall")).isEmpty()
                && Set.of("amd64", "aarch64").contains(System.getProperty("os.arch"));
    }

    void measure() {
        members = Stream.concat(Stream.of(root.toHandle()), root.descendants()).toList();
        double before = busySeconds();
        members.forEach(member -> member.info()
                .totalCpuDuration()
                .ifPresent(used -> processorSeconds.put(member.pid(), used.toMillis() / 1e3)));
        double now = seconds();
        if (ofEachThread("stat").noneMatch(stat -> stat.contains(") R "))) {
            idleSeconds += Math.max(0, now - measuredAt - (busySeconds() - before));
        }
        measuredAt = now;
    }

    double seconds() {
        return (System.nanoTime() - started) / 1e9;
    }

    /** Returns the processor time, but no more than the time on the clock, so that threads are not punished. */
    double busySeconds() {
        return Math.min(
                seconds(),
                processorSeconds.values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum());
    }

    /** Returns the time spent running or sleeping, which leaves out the time spent waiting for a processor. */
    double ownSeconds() {
        return Math.min(seconds(), busySeconds() + idleSeconds);
    }

    long residentBytes() {
        return members.stream()
                .flatMap(member ->
                        RESIDENT.matcher(read(folder(member).resolve("status"))).results())
                .mapToLong(kilobytes -> 1024 * Long.parseLong(kilobytes.group(1)))
                .sum();
    }

    boolean isWaitingForInput() {
        return ofEachThread("syscall").anyMatch(call -> call.startsWith(READING_STDIN));
    }

    /** Takes an entry of its environment that no other process has, or null if it can leave no orphans. */
    void kill(@Nullable String mark) {
        kill(Stream.of(root.toHandle()).filter(ProcessHandle::isAlive), mark);
        root.onExit().join();
    }

    /** Kills whole trees, and on Linux also the orphans that left them, which still carry their mark. */
    static void kill(Stream<ProcessHandle> roots, @Nullable String mark) {
        List<ProcessHandle> left = roots.flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
                .toList();
        for (int round = 0; round < 50 && (round == 0 || !left.isEmpty()); round++) {
            left.forEach(ProcessHandle::destroyForcibly);
            left = mark == null
                    ? List.of()
                    : ProcessHandle.allProcesses()
                            .filter(other ->
                                    read(folder(other).resolve("environ")).contains(mark + "\0"))
                            .toList();
        }
    }

    private Stream<String> ofEachThread(String file) {
        return members.stream()
                .flatMap(member -> Stream.ofNullable(
                        folder(member).resolve("task").toFile().listFiles()))
                .flatMap(Stream::of)
                .map(thread -> read(thread.toPath().resolve(file)));
    }

    private static Path folder(ProcessHandle process) {
        return Path.of("/proc/" + process.pid());
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException goneOrNotLinux) {
            return "";
        }
    }
}
