package org.nqueens.compare.race;

import java.util.List;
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
        String setting = "Task: " + Text.id(results.task)
                + (results.threads > 1 ? ", split among " + results.threads + " threads" : "") + ", with "
                + Figures.limit(results.timeout.toMillis() / 1e3) + Figures.FOR_EACH_RUN + machine.describe();
        Stream<String> footer =
                Stream.concat(Stream.of(Text.printable(Headline.of(results)), setting), results.warnings().stream());
        return switch (format) {
            case TABLE, MARKDOWN -> format.text(List.of(), Tables.rounded(results), footer);
            case JSON -> Tables.exact(results, machine).render(Report.Format.JSON);
            case CSV -> Tables.exact(results, machine).render(Report.Format.CSV);
            case HTML -> HtmlReport.render(results, setting);
        };
    }
}
