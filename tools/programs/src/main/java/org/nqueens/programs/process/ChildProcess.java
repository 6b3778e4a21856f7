package org.nqueens.programs.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Unfinished;

/**
 * Runs commands in a scratch folder, within limits on time, memory and output, and leaves no process behind. They get a
 * clean environment, and have the user's rights unless they are {@link #confined}.
 *
 * <p>Every harness answers in the same way. For each call it appends a line {@code {"returned":VALUE}} to the file that
 * {@link #REPLIES} names, so nothing that a program prints can be taken for an answer. While it records, it adds a line
 * {@code {"call":...}} for each call of a recursive function.
 *
 * @param timeout of processor time; a process that sleeps gets twice as long on the clock
 * @param outside null unless it is confined: a folder that it cannot see, around the one that it can
 */
public record ChildProcess(
        Path folder,
        Duration timeout,
        BooleanSupplier cancelled,
        @Nullable Path outside) {
    /** The environment variable that names the file for replies. It also marks the child's own children. */
    public static final String REPLIES = "NQUEENS_REPLIES";

    /** The environment variable that holds the seed for random numbers. */
    public static final String SEED = "NQUEENS_SEED";

    /** The environment variable that asks a harness to send so many calls of recursive functions, and then to stop. */
    public static final String MOST_CALLS = "NQUEENS_MOST_CALLS";

    /** The environment variable that asks for the lines run after so many of those calls, in place of the calls. */
    public static final String LINES_AFTER = "NQUEENS_LINES_AFTER";

    /** A harness stops when it has sent so many lines. */
    public static final int MOST_LINES = 5000;

    public static final int MOST_MEGABYTES_OF_OUTPUT = 128;
    public static final int MOST_GIGABYTES_OF_MEMORY = 2;

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Options that are meant for the user's own JVMs may clash with those of a child. */
    private static final Set<String> USERS_JAVA_OPTIONS =
            Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** What toolchains and Windows need of the user's environment. Any other variable may hold a secret. */
    private static final Pattern PASSED_ON =
            Pattern.compile("(?i)PATH|HOME|JAVA_HOME|LD_LIBRARY_PATH|PYENV_(ROOT|VERSION)|SDKROOT|DEVELOPER_DIR"
                    + "|PATHEXT|ComSpec|SystemRoot|SystemDrive|WINDIR|TE?MP|USERPROFILE|(LOCAL)?APPDATA");

    private static final String INSIDE = "inside";
    private static final int KILLED = 128 + 9;
    private static final int POLL_MILLIS = 25;

    /**
     * What a command is given.
     *
     * @param staysOpen whether stdin stays open after the text, as a keyboard would
     * @param mostCalls how many calls to record; 0 for none
     * @param linesAfter the number of calls after which to record lines; -1 for none
     */
    public record Input(String text, boolean staysOpen, int seed, int mostCalls, int linesAfter) {
        public static Input of(String text) {
            return new Input(text, false, 0, 0, -1);
        }
    }

    public ChildProcess(Path folder, Duration timeout, BooleanSupplier cancelled) {
        this(folder, timeout, cancelled, null);
    }

    /** Returns a child whose commands run under {@link Bubblewrap}. */
    public ChildProcess confined() throws IOException {
        return new ChildProcess(Files.createDirectory(folder.resolve(INSIDE)), timeout, cancelled, folder);
    }

    public ChildProcess withTimeout(Duration other) {
        return new ChildProcess(folder, other, cancelled, outside);
    }

    public ChildProcess inNewFolder() throws IOException {
        return new ChildProcess(Files.createTempDirectory(folder, ".build"), timeout, cancelled, outside);
    }

    /** Tells whether a file that is not hidden was written in its folder after some moment. */
    public boolean holdsAFileSince(long millis) {
        File[] files =
                folder.toFile().listFiles(file -> !file.getName().startsWith(".") && file.lastModified() > millis);
        return files != null && files.length > 0;
    }

    public static boolean isInstalled(String command) {
        return find(command).or(() -> find(command + ".exe")).isPresent();
    }

    static Optional<Path> find(String command) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(requireNonNullElse(System.getenv("PATH"), ""))
                .map(directory -> new File(directory, command))
                .filter(File::canExecute)
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }

    public Execution run(List<String> command) throws IOException {
        return run(command, Input.of(""));
    }

    public Execution run(List<String> command, Input input) throws IOException {
        long started = System.nanoTime();
        Path streams = Files.createTempDirectory(requireNonNullElse(outside, folder), ".streams");
        File out = streams.resolve("out").toFile();
        File err = streams.resolve("err").toFile();
        File replies = Files.createFile(streams.resolve("replies")).toFile();
        ProcessBuilder builder = new ProcessBuilder(
                        outside == null
                                ? command
                                : Bubblewrap.around(command, outside.resolve(INSIDE), replies.toPath()))
                .directory(folder.toFile())
                .redirectOutput(out)
                .redirectError(err);
        boolean staysOpen = input.staysOpen() && ProcessTree.canTellWaitingForInput();
        if (!staysOpen) {
            builder.redirectInput(
                    Files.writeString(streams.resolve("in"), input.text()).toFile());
        }
        setEnvironment(builder.environment(), replies, input);
        Process process = builder.start();
        String mark = REPLIES + "=" + replies;
        ProcessTree tree = new ProcessTree(process);
        Execution.Ending ending;
        double seconds;
        try {
            tellWatchdog(process, mark);
            if (staysOpen) {
                type(input.text(), process);
            }
            ending = watch(process, tree, staysOpen, () -> out.length() + err.length() + replies.length());
            seconds = tree.seconds();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Unfinished.interrupted();
        } finally {
            tree.kill(outside == null ? mark : null);
            tellWatchdog(process, mark);
        }
        ScratchDisk.requireRoom(streams, started);
        int exitCode = ending == Execution.Ending.EXITED ? process.exitValue() : 0;
        String errors = Printed.in(err.toPath()).ends();
        if (exitCode == KILLED) {
            throw new IOException("the system killed it, as it does when memory runs out");
        } else if (outside != null && exitCode != 0 && errors.startsWith("bwrap: ")) {
            throw new IOException(errors.strip());
        }
        return new Execution(
                ending,
                exitCode,
                Printed.in(out.toPath()),
                errors,
                ending == Execution.Ending.TOO_MUCH_OUTPUT ? List.of() : sent("returned", replies),
                input.mostCalls() == 0 ? List.of() : sent("call", replies),
                seconds,
                Math.min(seconds, tree.ownSeconds() + POLL_MILLIS / 1e3));
    }

    /** Bubblewrap itself ends all that it confines, when its command or its parent ends. */
    private void tellWatchdog(Process process, String mark) throws IOException {
        if (outside == null) {
            Watchdog.tell(process, mark);
        }
    }

    /** Runs a command of the suite's own, and no submission's. One that is not installed prints nothing. */
    static List<String> linesOf(List<String> command) {
        try (BufferedReader out = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .inputReader(UTF_8)) {
            return out.lines().toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    static Process startWatchdog() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                JAVA, "-Xmx32m", "-Xint", "-XX:+UseSerialGC", "-XX:-UsePerfData", Watchdog.class.getName());
        builder.environment().keySet().removeAll(USERS_JAVA_OPTIONS);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private void setEnvironment(Map<String, String> environment, File replies, Input input) {
        environment.keySet().removeIf(PASSED_ON.asMatchPredicate().negate());
        environment.put(REPLIES, replies.toString());
        environment.put(SEED, Integer.toString(input.seed()));
        environment.put(MOST_CALLS, Integer.toString(input.mostCalls()));
        environment.put(LINES_AFTER, Integer.toString(input.linesAfter()));
        environment.put("TMPDIR", folder.toString());
        environment.put("LC_ALL", "C.UTF-8");
        environment.put("PYTHONUTF8", "1");
        environment.put("PYTHONDONTWRITEBYTECODE", "1");
        environment.put("PYTHONHASHSEED", "0");
        environment.put("MPLBACKEND", "Agg");
    }

    private static void type(String text, Process process) {
        try {
            process.getOutputStream().write(text.getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It has ended already, without reading.
        }
    }

    private Execution.Ending watch(Process process, ProcessTree tree, boolean inputIsOpen, LongSupplier bytesWritten)
            throws InterruptedException {
        double limit = timeout.toMillis() / 1e3;
        while (true) {
            boolean exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (exited && process.exitValue() != 0) {
                Thread.sleep(20); // Ctrl-C may reach the child just before it reaches us, and is no crash
            }
            if (cancelled.getAsBoolean()) {
                throw Unfinished.interrupted();
            } else if (bytesWritten.getAsLong() > (long) MOST_MEGABYTES_OF_OUTPUT << 20) {
                return Execution.Ending.TOO_MUCH_OUTPUT;
            } else if (exited) {
                return Execution.Ending.EXITED;
            }
            tree.measure();
            if (inputIsOpen && tree.isWaitingForInput()) {
                return Execution.Ending.WANTED_MORE_INPUT;
            } else if (tree.residentBytes() > (long) MOST_GIGABYTES_OF_MEMORY << 30) {
                return Execution.Ending.OUT_OF_MEMORY;
            } else if (tree.busySeconds() > limit || tree.ownSeconds() > 2 * limit) {
                return Execution.Ending.OUT_OF_TIME;
            } else if (tree.seconds() > 3 * limit + 10) {
                return Execution.Ending.MACHINE_TOO_BUSY;
            }
        }
    }

    private static List<String> sent(String key, File replies) throws IOException {
        String start = "{\"" + key + "\":";
        try (BufferedReader lines =
                new BufferedReader(Printed.in(replies.toPath()).open())) {
            return lines.lines()
                    .filter(line -> line.startsWith(start) && line.endsWith("}"))
                    .map(line -> line.substring(start.length(), line.length() - 1))
                    .toList();
        }
    }
}
