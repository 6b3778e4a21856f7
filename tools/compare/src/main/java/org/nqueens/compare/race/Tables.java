package org.nqueens.compare.race;

import java.util.Optional;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.Status;
import org.nqueens.compare.contestants.Time;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.WorkCount;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** A race's results in rows: exact for programs, and rounded for people. */
final class Tables {

    /** More would not fit on a line. The exact rows and the page's chart have them all. */
    private static final int MOST_DEPTHS_SHOWN = 12;

    private Tables() {}

    static Report<Measurement> exact(Results results, Machine machine) {
        return new Report<Measurement>()
                .column("algorithm", Measurement::contestant)
                .column("size", row -> row.puzzle().size())
                .column("puzzle", row -> Optional.of(row.puzzle().name()).filter(name -> !name.isEmpty()))
                .column("task", row -> Text.id(results.task))
                .column("status", row -> Text.id(row.status()))
                .column("seconds", row -> timing(row).map(Timing::seconds).or(row::upperBound))
                .column("error_seconds", row -> timing(row).map(Timing::error))
                .column("ratio", results::ratio)
                .column("tie", results::isTie)
                .column("growth", row -> results.growth(row).map(Results.Growth::perStep))
                .column("placements", Measurement::placements)
                .column("squares_tested", row -> row.count(WorkCount.SQUARES_TESTED))
                .column("moves", Measurement::moves)
                .column("seconds_per_placement", Measurement::secondsPerPlacement)
                .column("allocated_bytes", row -> timing(row).map(Timing::bytes))
                .column("method", row -> known(row).map(Time::method))
                .column("startup_seconds", row -> known(row).map(Time::startup))
                .column("seeds", row -> row.run().seeds())
                .column("threads", row -> results.threads)
                .column("note", Measurement::note)
                .column("complete", row -> results.complete)
                .column("jvm", row -> machine.jvm())
                .column("processor", row -> machine.processor())
                .column("version", row -> machine.version())
                .column("noisy", row -> timing(row).map(Timing::isNoisy))
                .column("forks", row -> timing(row).map(Timing::forks))
                .column("timeout_seconds", row -> results.timeout.toMillis() / 1e3)
                .column("upper_bound", row -> row.upperBound().isPresent())
                .column("checks", row -> row.count(WorkCount.CHECKS))
                .column("placements_by_depth", Tables::widths)
                .addAll(results.measurements);
    }

    static Report<?> rounded(Results results) {
        return new Report<Measurement>()
                .column("n", row -> row.puzzle().size())
                .column("puzzle", row -> row.puzzle().name())
                .column("algorithm", Measurement::contestant)
                .column(
                        "status",
                        row -> row.status() != Status.OK
                                ? results.status(row)
                                : timing(row).filter(Timing::isNoisy).map(t -> "noisy"))
                .figures("time", Tables::time)
                .figures("+/-", row -> timing(row).map(t -> Text.format("%.0f%%", 100 * t.error() / t.seconds())))
                .figures("ratio", row -> ratio(results, row))
                .figures("growth", row -> results.growth(row).map(Tables::growth))
                .column("placements", Measurement::placements)
                .column("tested", row -> row.count(WorkCount.SQUARES_TESTED))
                .column("checks", row -> row.count(WorkCount.CHECKS))
                .column("moves", Measurement::moves)
                .column(
                        "placements by depth",
                        row -> widths(row)
                                .filter(any -> !results.isTimed && row.puzzle().size() <= MOST_DEPTHS_SHOWN))
                .figures(
                        "per step",
                        row -> Optional.ofNullable(row.secondsPerStep()).map(Figures::time))
                .figures("allocated", row -> timing(row).map(Timing::bytes).map(Figures::bytes))
                .figures("start-up", row -> known(row).map(Time::startup).map(Figures::time))
                .column("method", row -> known(row).map(t -> method(t, row.run().seeds())))
                .column("note", Measurement::note)
                .addAll(results.measurements)
                .withoutEmptyColumns();
    }

    private static Optional<String> widths(Measurement row) {
        return row.widths().stream().map(String::valueOf).reduce((above, next) -> above + " " + next);
    }

    private static Optional<Timing> timing(Measurement row) {
        return Optional.ofNullable(row.timing());
    }

    private static Optional<Time> known(Measurement row) {
        return Optional.ofNullable(row.time());
    }

    static Optional<String> time(Measurement row) {
        return timing(row)
                .map(t -> Figures.time(t.seconds()))
                .or(() -> row.upperBound().map(limit -> "< " + Figures.time(limit)));
    }

    private static Optional<String> ratio(Results results, Measurement row) {
        return results.isFastest(row)
                ? Optional.of("fastest")
                : Optional.ofNullable(results.ratio(row))
                        .map(ratio -> results.isTie(row) ? "tie" : Figures.digits(ratio) + "x");
    }

    private static String method(Time time, int seeds) {
        return time.method()
                + (seeds > 1 ? ", " + seeds + " seeds" : "")
                + (time instanceof Timing timing && timing.forks() > 1 ? ", " + timing.forks() + " forks" : "");
    }

    /** Over a long stretch of sizes, the factor for each step would round to 1, so the whole factor is given. */
    private static String growth(Results.Growth growth) {
        return Figures.digits(growth.factor()) + "x"
                + (growth.to() - growth.from() == 1 ? "" : Text.format(" from n = %,d", growth.from()));
    }
}
