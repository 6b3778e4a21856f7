package org.nqueens.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import picocli.CommandLine.Option;

/** How long a command's algorithms may run, in all. */
final class TimeoutOption {

    private static final Duration GRACE = Duration.ofSeconds(3);

    @Option(names = "--timeout", paramLabel = "TIME", description = "Stop after this long, as in 30s or 5m.")
    @Nullable
    Duration timeout;

    private long started; // the time of the first run; 0 before it

    /** Returns a run that Ctrl-C or the timeout stops. */
    synchronized Run run(Puzzle puzzle, Terminal terminal) {
        Run run = Run.of(puzzle).cancelWhen(terminal::isInterrupted);
        if (timeout == null) {
            return run;
        }
        if (started == 0) {
            started = System.nanoTime();
            terminal.abandonAfter(timeout.plus(GRACE));
        }
        return run.timeout(timeout.minusNanos(System.nanoTime() - started));
    }
}
