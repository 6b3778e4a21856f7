package org.nqueens.compare.race;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** A race's results in rows: exact for programs, and rounded for people. */
final class Tables {

    private Tables() {}

    static Report exact(Results results, Machine machine) {
        Report report = new Report(
                "algorithm",
                "size",
                "puzzle",
                "task",
                "status",
                "seconds",
                "error_seconds",
                "ratio",
                "tie",
                "growth",
                "placements",
                "squares_tested",
                "moves",
                "seconds_per_placement",
                "allocated_bytes",
                "method",
                "startup_seconds",
                "seeds",
                "threads",
                "note",
                "complete",
                "jvm",
                "processor",
                "version",
                "noisy",
                "forks",
                "timeout_seconds");
        for (Measurement measurement : results.measurements) {
            Optional<Timing> timing = Optional.ofNullable(measurement.timing());
            report.add(
                    measurement.contestant(),
                    measurement.puzzle().size(),
                    measurement.puzzle().name().isEmpty()
                            ? null
                            : measurement.puzzle().name(),
                    Text.id(results.task),
                    Text.id(measurement.status()),
                    measurement.seconds(),
                    timing.map(Timing::error).orElse(null),
                    results.ratio(measurement),
                    results.isTie(measurement),
                    results.growth(measurement).map(Results.Growth::perStep).orElse(null),
                    measurement.placements(),
                    measurement.squaresTested(),
                    measurement.moves(),
                    measurement.secondsPerPlacement(),
                    timing.map(Timing::bytes).orElse(null),
                    timing.map(Timing::method).orElse(null),
                    timing.map(Timing::startup).orElse(null),
                    measurement.seeds(),
                    results.threads,
                    measurement.note(),
                    results.complete,
                    machine.jvm(),
                    machine.processor(),
                    machine.version(),
                    timing.map(Timing::isNoisy).orElse(null),
                    timing.map(Timing::forks).orElse(null),
                    results.timeout.toMillis() / 1e3);
        }
        return report;
    }

    static Report rounded(Results results) {
        Report report = new Report(
                "n",
                "puzzle",
                "algorithm",
                "status",
                "time",
                "+/-",
                "ratio",
                "growth",
                "placements",
                "tested",
                "moves",
                "per step",
                "allocated",
                "start-up",
                "method",
                "note");
        for (Measurement measurement : results.measurements) {
            Optional<Timing> timing = Optional.ofNullable(measurement.timing());
            String bound = timing.filter(Timing::isUpperBound).isPresent() ? "< " : "";
            report.add(
                    measurement.puzzle().size(),
                    measurement.puzzle().name(),
                    measurement.contestant(),
                    timing.map(t -> t.isNoisy() ? "noisy" : "").orElse(results.status(measurement)),
                    figure(timing.map(t -> bound + Figures.time(t.seconds()))),
                    figure(timing.map(t -> Text.format("%.0f%%", 100 * t.error() / t.seconds()))),
                    figure(Optional.ofNullable(results.ratio(measurement))
                            .map(ratio -> results.isTie(measurement)
                                    ? "tie"
                                    : ratio == 1 ? "fastest" : bound + Figures.digits(ratio) + "x")),
                    figure(results.growth(measurement).map(Tables::growth)),
                    measurement.placements(),
                    measurement.squaresTested(),
                    measurement.moves(),
                    figure(Optional.ofNullable(measurement.secondsPerStep()).map(Figures::time)),
                    figure(timing.map(Timing::bytes).map(bytes -> Figures.bytes(bytes.doubleValue()))),
                    figure(timing.map(Timing::startup).map(Figures::time)),
                    timing.map(t -> t.method()
                                    + (measurement.seeds() > 1 ? ", " + measurement.seeds() + " seeds" : "")
                                    + (t.forks() > 1 ? ", " + t.forks() + " forks" : ""))
                            .orElse(""),
                    measurement.note());
        }
        return report.withoutEmptyColumns();
    }

    /** Over a long stretch of sizes, the factor for each step would round to 1, so the whole factor is given. */
    private static String growth(Results.Growth growth) {
        return Figures.digits(growth.factor()) + "x"
                + (growth.to() - growth.from() == 1 ? "" : Text.format(" from n = %,d", growth.from()));
    }

    private static Report.@Nullable Figure figure(Optional<String> text) {
        return text.map(Report.Figure::new).orElse(null);
    }
}
