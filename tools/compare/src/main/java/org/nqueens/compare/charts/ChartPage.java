package org.nqueens.compare.charts;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.nqueens.formats.Template;
import org.nqueens.formats.output.Page;

/** An offline page with the charts and the table that {@code compare} and {@code experiment} share. */
public final class ChartPage {

    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

    private ChartPage() {}

    /** Combines {@code NAME.html}, {@code NAME.css} and {@code NAME.js}, beside their owner, with their data. */
    public static String render(Class<?> owner, String name, Record data) {
        String scripts = Stream.of(
                        D3 + "dist/d3.min.js", "series.js", "figure.js", "plots.js", "heat-map.js", "table.js")
                .map(script -> Template.read(ChartPage.class, script))
                .collect(joining("\n"));
        return Page.render(
                owner,
                name,
                data,
                Template.read(ChartPage.class, "charts.css"),
                "/* D3: " + Template.read(ChartPage.class, D3 + "LICENSE") + " */\n" + scripts);
    }
}
