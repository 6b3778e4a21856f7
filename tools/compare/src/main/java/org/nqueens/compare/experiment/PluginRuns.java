package org.nqueens.compare.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.nqueens.compare.contestants.AlgorithmContestant;
import org.nqueens.formats.Unfinished;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.process.ChildProcess;

/**
 * Follows a {@link PluginJob} from outside. If a run hangs or ends the child, it is marked, and a new child goes on from
 * the next one.
 */
final class PluginRuns {

    /** How long past its limit a run has to stop by itself. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** A child also builds each puzzle, which takes time if it has many constraints. This is generous. */
    private static final Duration TO_BUILD_A_SQUARE = Duration.ofNanos(20_000);

    private static final Duration START_UP = Duration.ofSeconds(60);

    private final AlgorithmContestant plugin;
    private final Design design;
    private final int stride;
    private final TrialBatch.Sink sink;
    private final Duration forOneRun;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream(); // as much of it as has been written
    private int next; // the trial that has no result yet
    private boolean hasStarted;
    private long lastHeard;

    PluginRuns(AlgorithmContestant plugin, Design design, TrialBatch batch, TrialBatch.Sink sink) {
        this.plugin = plugin;
        this.design = design;
        this.sink = sink;
        next = batch.first();
        stride = batch.stride();
        long side = design.sources().stream()
                .mapToInt(source -> source.name().isEmpty() ? 0 : Math.min(source.size(), 1000))
                .max()
                .orElse(0);
        forOneRun = design.timeout().plus(GRACE).plus(TO_BUILD_A_SQUARE.multipliedBy(side * side));
    }

    void run() throws IOException {
        while (next < design.size()) {
            Path file = Files.createTempFile(plugin.child().folder(), ".results", "");
            try (InputStream results = Files.newInputStream(file)) {
                RunResult last = runOneChild(file, results);
                if (next < design.size()) {
                    deliver(last);
                }
            }
        }
    }

    /** Returns what came of the run that the child was on when it ended, if it was on one. */
    private RunResult runOneChild(Path file, InputStream results) throws IOException {
        line.reset();
        hasStarted = false;
        lastHeard = System.nanoTime();
        BooleanSupplier cancelled = plugin.child().cancelled();
        ChildProcess child = new ChildProcess(
                plugin.child().folder(), Duration.ofDays(365), () -> isOverdue(results) || cancelled.getAsBoolean());
        try {
            JavaJob.Result<Boolean> ended = new PluginJob(
                            plugin.classes(), plugin.algorithm(), design, new TrialBatch(next, stride), file.toString())
                    .runIn(child, Boolean.class);
            readNew(results);
            return RunResult.failure(
                    RunOutcome.CRASHED,
                    null,
                    ended.ending().isLimit()
                            ? Wording.brief(new Finding.LimitReached(0, ended.ending(), false))
                            : ended.crash() == null
                                    ? "it ended its process"
                                    : ended.crash().message());
        } catch (Unfinished stopped) {
            if (cancelled.getAsBoolean()) {
                throw stopped;
            }
            return RunResult.failure(
                    RunOutcome.TIMED_OUT, (System.nanoTime() - lastHeard) / 1e9, "it did not stop by itself");
        }
    }

    /** Takes in any new results, and tells whether the next one should have come by now. */
    private boolean isOverdue(InputStream results) {
        try {
            readNew(results);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Duration patience = hasStarted ? forOneRun : START_UP;
        return Duration.ofNanos(System.nanoTime() - lastHeard).compareTo(patience) > 0;
    }

    private void readNew(InputStream results) throws IOException {
        for (byte each : results.readAllBytes()) {
            if (each != '\n') {
                line.write(each);
                continue;
            }
            if (line.size() > 0) {
                deliver(PluginJob.JSON.fromJson(line.toString(UTF_8), RunResult.class));
            }
            line.reset();
            hasStarted = true;
            lastHeard = System.nanoTime();
        }
    }

    private void deliver(RunResult result) throws IOException {
        sink.accept(next, result);
        next += stride;
    }
}
