package org.nqueens.compare.experiment;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.nqueens.compare.contestants.Status;
import org.nqueens.formats.Unfinished;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.process.ChildProcess;

/** One child that runs a {@link PluginJob}. It is over once a run has hung or has ended it. */
final class PluginProcess implements AutoCloseable {

    /** How long past its limit a run has to stop by itself. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** A child also builds each puzzle, which takes time if it has many constraints. This is generous. */
    private static final Duration TO_BUILD_A_SQUARE = Duration.ofNanos(20_000);

    private static final int START_UP_MILLIS = 60_000;

    private final AtomicBoolean isOver = new AtomicBoolean();
    private final Design design;
    private final BooleanSupplier cancelled;
    private final CompletableFuture<String> ending; // how the child ended, in words
    private final Socket socket;
    private final BufferedReader results;

    PluginProcess(Map<Integer, PluginJob.Named> algorithms, Design design, ChildProcess place) throws IOException {
        this.design = design;
        cancelled = place.cancelled();
        ChildProcess child = new ChildProcess(
                place.folder(),
                Duration.ofDays(365),
                () -> isOver.get() || place.cancelled().getAsBoolean());
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        PluginJob job = new PluginJob(server.getLocalPort(), algorithms, design);
        ending = CompletableFuture.supplyAsync(() -> runToItsEnd(job, child, server), task -> new Thread(task).start());
        try {
            server.setSoTimeout(START_UP_MILLIS);
            socket = server.accept();
        } catch (IOException e) {
            isOver.set(true);
            throw new IOException("the process for plug-ins did not start: " + ending.join(), e);
        }
        results = PluginJob.linesFrom(socket);
    }

    /** Closes the server afterwards, so that nobody waits for a child that never got as far as calling. */
    private static String runToItsEnd(PluginJob job, ChildProcess child, ServerSocket server) {
        try (server) {
            JavaJob.Result<Boolean> ended = job.runIn(child, Boolean.class);
            return ended.ending().isLimit()
                    ? Wording.brief(new Finding.LimitReached(0, ended.ending()))
                    : ended.crash() == null
                            ? "it ended its process"
                            : ended.crash().message();
        } catch (IOException | Unfinished e) {
            return String.valueOf(e.getMessage());
        }
    }

    RunResult run(Turn turn) throws IOException {
        PuzzleName puzzle = design.sources().get(turn.source()).name();
        long side = puzzle.text().isEmpty() ? 0 : Math.min(puzzle.size(), 1000);
        Duration patience = turn.timeout().plus(GRACE).plus(TO_BUILD_A_SQUARE.multipliedBy(side * side));
        socket.setSoTimeout((int) Math.min(patience.toMillis(), Integer.MAX_VALUE));
        try {
            PluginJob.send(turn, socket);
            String line = results.readLine();
            if (line != null) {
                return PluginJob.JSON.fromJson(line, RunResult.class);
            }
        } catch (SocketTimeoutException e) {
            close();
            return RunResult.failure(Status.TIMED_OUT, patience.toMillis() / 1e3, "it did not stop by itself");
        } catch (SocketException e) {
            // The child has gone, just as if it had closed the connection.
        }
        String reason = ending.copy()
                .completeOnTimeout("it stopped answering", GRACE.toSeconds(), TimeUnit.SECONDS)
                .join();
        close();
        if (cancelled.getAsBoolean()) {
            throw Unfinished.interrupted();
        }
        return RunResult.failure(Status.CRASHED, null, reason);
    }

    boolean isOver() {
        return isOver.get();
    }

    @Override
    public void close() throws IOException {
        isOver.set(true);
        socket.close();
        String unused = ending.join();
    }
}
