package org.nqueens.compare.charts;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.nqueens.formats.output.Report;

/** The ways to write the results of a race or an experiment. */
public enum ResultFormat {
    TABLE,
    JSON,
    CSV,
    MARKDOWN,
    HTML;

    /** Writes a table for people, with sentences before it and paragraphs after. */
    public String text(List<String> before, Report<?> table, Stream<String> after) {
        String opening = String.join(this == MARKDOWN ? "\n\n" : "\n", before);
        return Stream.concat(
                        Stream.of(
                                opening,
                                table.render(this == MARKDOWN ? Report.Format.MARKDOWN : Report.Format.TABLE)
                                        .stripTrailing()),
                        after)
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n", "", "\n"));
    }
}
