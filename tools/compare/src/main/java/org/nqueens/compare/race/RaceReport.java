package org.nqueens.compare.race;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** Writes the results of a race. */
public final class RaceReport {
    private RaceReport() {}

    public static String render(ResultFormat format, Results results) {
        Machine machine = Machine.here();
        String setting = "Task: " + Text.id(results.task) + ", on " + Text.plural(results.threads, "thread") + ", with "
                + Figures.limit(results.timeout.toMillis() / 1e3) + Figures.FOR_EACH_RUN + machine.describe();
        String footer = Stream.concat(
                        Stream.of(Text.printable(Headline.of(results)), setting), results.warnings().stream())
                .collect(joining("\n\n", "\n", "\n"));
        return switch (format) {
            case TABLE -> Tables.rounded(results).render(Report.Format.TABLE) + footer;
            case MARKDOWN -> Tables.rounded(results).render(Report.Format.MARKDOWN) + footer;
            case JSON -> Tables.exact(results, machine).render(Report.Format.JSON);
            case CSV -> Tables.exact(results, machine).render(Report.Format.CSV);
            case HTML -> HtmlReport.render(results, setting);
        };
    }
}
