package org.nqueens.programs.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A small process that kills our children once we have gone, even by {@code kill -9}. Its stdin is a pipe from us, which
 * any system closes when we end. Each child is named there twice, by its id and its mark: at its start and at its end.
 */
final class Watchdog {
    private static @Nullable PrintStream pipe;

    private Watchdog() {}

    static synchronized void tell(Process child, String mark) throws IOException {
        if (pipe == null) {
            pipe = new PrintStream(ChildProcess.startWatchdog().getOutputStream(), true, UTF_8);
            Runtime.getRuntime().addShutdownHook(new Thread(pipe::close)); // Java is slow to exit while a child runs
        }
        pipe.println(child.pid() + " " + mark);
    }

    public static void main(String[] args) throws IOException {
        Set<String> running = new HashSet<>();
        BufferedReader children = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String child = children.readLine(); child != null; child = children.readLine()) {
            if (!running.remove(child)) {
                running.add(child);
            }
        }
        for (String child : running) {
            String[] idAndMark = child.split(" ", 2);
            ProcessTree.kill(ProcessHandle.of(Long.parseLong(idAndMark[0])).stream(), idAndMark[1]);
        }
    }
}
