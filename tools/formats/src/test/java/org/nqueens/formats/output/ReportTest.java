package org.nqueens.formats.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReportTest {

    private record Item(String name, Optional<Integer> count) {}

    private final Report<Item> report = new Report<Item>()
            .column("name", Item::name)
            .column("count", Item::count)
            .addAll(List.of(new Item("=1+1,\"a\"", Optional.of(2680)), new Item("<b>|\u001b", Optional.empty())));

    @Test
    void aTableAlignsNumbersAndSpellsOutControlCodes() {
        assertThat(report.render(Report.Format.TABLE)).isEqualTo("name      count\n=1+1,\"a\"  2,680\n<b>|\\x1b\n");
    }

    @Test
    void jsonKeepsEveryValueExactly() {
        assertThat(report.render(Report.Format.JSON)).isEqualTo("""
                [{"name":"=1+1,\\"a\\"","count":2680},
                 {"name":"<b>|\\u001b","count":null}]
                """);
    }

    @Test
    void csvHoldsNoFormula() {
        assertThat(report.render(Report.Format.CSV)).isEqualTo("name,count\n\"'=1+1,\"\"a\"\"\",2680\n<b>|\\x1b,\n");
    }

    @Test
    void csvKeepsLineBreaksInAQuotedCellAndGuardsEachLine() {
        Report<String> drawing = new Report<String>().column("board", text -> text);
        drawing.add(". Q\n=1\r.");
        assertThat(drawing.render(Report.Format.CSV)).isEqualTo("board\n\". Q\n'=1\\x0d.\"\n");
    }

    @Test
    void markdownKeepsTheLinesOfACell() {
        Report<String> lines = new Report<String>().column("text", text -> text);
        lines.add("one\n<two>");
        assertThat(lines.render(Report.Format.MARKDOWN)).endsWith("| one<br>\\<two\\> |\n");
    }

    @Test
    void markdownHoldsNoMarkup() {
        assertThat(report.render(Report.Format.MARKDOWN)).contains("| --- | ---: |\n", "| \\<b\\>\\|\\\\x1b |  |\n");
    }
}
