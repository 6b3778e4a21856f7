package org.nqueens.engine;

import java.util.function.Consumer;
import org.nqueens.formats.Durations;
import org.nqueens.formats.Text;

/** Says how many boards a search has given so far, since how much is left cannot be known. It runs on the search's own thread. */
final class SearchProgress implements AutoCloseable {

    private static final long REPORT_NANOS = 250_000_000;

    private final Consumer<String> report;
    private final long started = System.nanoTime();
    private long lastReport = started;
    private long boards;

    SearchProgress(Consumer<String> report) {
        this.report = report;
    }

    void wroteBoard() {
        boards++;
    }

    void reportIfDue() {
        long now = System.nanoTime();
        if (now - lastReport >= REPORT_NANOS) {
            lastReport = now;
            report.accept((boards == 0 ? "no board yet" : Text.plural(boards, "board")) + " in "
                    + Durations.roughly((now - started) / 1e9));
        }
    }

    /** Removes the report. */
    @Override
    public void close() {
        report.accept("");
    }
}
