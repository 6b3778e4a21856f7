package org.nqueens.formats.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReportTest {

    private final Report report = new Report("name", "count");

    @BeforeEach
    void addAwkwardRows() {
        report.add("=1+1,\"a\"", 2680);
        report.add("<b>|\u001b", null);
    }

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
        Report drawing = new Report("board");
        drawing.add(". Q\n=1\r.");
        assertThat(drawing.render(Report.Format.CSV)).isEqualTo("board\n\". Q\n'=1\\x0d.\"\n");
    }

    @Test
    void markdownKeepsTheLinesOfACell() {
        Report lines = new Report("text");
        lines.add("one\n<two>");
        assertThat(lines.render(Report.Format.MARKDOWN)).endsWith("| one<br>\\<two\\> |\n");
    }

    @Test
    void markdownHoldsNoMarkup() {
        assertThat(report.render(Report.Format.MARKDOWN)).contains("| --- | ---: |\n", "| \\<b\\>\\|\\\\x1b |  |\n");
    }
}
