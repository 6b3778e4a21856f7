package org.nqueens.formats.output;

import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Text;

/**
 * A row for each item, under named columns. A cell is a string, a number or a boolean, or null where there is no value.
 *
 * @param <T> what a row is about
 */
public final class Report<T> {

    /** The ways to write a report. In each of them, a user's text stays text. */
    public enum Format {
        TABLE,
        JSON,
        CSV,
        MARKDOWN
    }

    private record Figure(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private final List<String> columns = new ArrayList<>();
    private final List<Function<T, @Nullable Object>> values = new ArrayList<>(); // one for each column
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    /** Adds a column, before any row is added. The value may come in an {@link Optional}. */
    public Report<T> column(String name, Function<T, @Nullable Object> value) {
        columns.add(name);
        values.add(value);
        return this;
    }

    /** Adds a column of numbers that have been rounded and given units, for people. They are aligned as numbers are. */
    public Report<T> figures(String name, Function<T, Optional<String>> text) {
        return column(name, item -> text.apply(item).map(Figure::new));
    }

    /** Adds a row, and keeps only its cells. */
    public void add(T item) {
        rows.add(cells(item));
    }

    private List<@Nullable Object> cells(T item) {
        List<@Nullable Object> row = new ArrayList<>(values.size());
        for (Function<T, @Nullable Object> value : values) {
            Object cell = value.apply(item);
            row.add(cell instanceof Optional<?> optional ? optional.orElse(null) : cell);
        }
        return row;
    }

    public Report<T> addAll(Iterable<T> items) {
        items.forEach(this::add);
        return this;
    }

    public String render(Format format) {
        return switch (format) {
            case TABLE -> table();
            case JSON -> json();
            case CSV -> csv();
            case MARKDOWN -> markdown();
        };
    }

    /** Returns a report without the columns that say nothing in any row. */
    public Report<?> withoutEmptyColumns() {
        Report<List<@Nullable Object>> kept = new Report<>();
        IntStream.range(0, columns.size())
                .filter(i -> rows.isEmpty()
                        || rows.stream().anyMatch(row -> !forPeople(row.get(i)).isEmpty()))
                .forEach(i -> kept.column(columns.get(i), row -> row.get(i)));
        return kept.addAll(rows);
    }

    /** Returns the header and then the rows, as a table shows them. */
    public List<List<String>> cellsForPeople() {
        return Stream.concat(
                        Stream.of(columns),
                        rows.stream()
                                .map(row -> row.stream().map(Report::forPeople).toList()))
                .toList();
    }

    private String table() {
        List<List<String>> lines = cellsForPeople();
        int[] widths = IntStream.range(0, columns.size())
                .map(i -> lines.stream()
                        .mapToInt(line -> line.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder table = new StringBuilder();
        for (List<String> line : lines) {
            StringJoiner cells = new StringJoiner("  ");
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - line.get(i).length());
                cells.add(isNumeric(i) ? padding + line.get(i) : line.get(i) + padding);
            }
            table.append(cells.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }

    private String json() {
        StringBuilder text = new StringBuilder();
        JsonRows array = new JsonRows(columns, text::append);
        rows.forEach(array::add);
        array.finish();
        return text.toString();
    }

    /** Writes items as JSON, and keeps none. */
    public void writeJson(Stream<T> items, Consumer<String> out) {
        JsonRows array = new JsonRows(columns, out);
        items.forEachOrdered(item -> array.add(cells(item)));
        array.finish();
    }

    /** Writes the header of CSV, and returns what writes an item's whole line at once, and keeps none. */
    public Consumer<T> startCsv(Consumer<String> out) {
        Consumer<List<@Nullable Object>> lines = csvLines(out);
        return item -> lines.accept(cells(item));
    }

    private String csv() {
        StringBuilder text = new StringBuilder();
        rows.forEach(csvLines(text::append));
        return text.toString();
    }

    private Consumer<List<@Nullable Object>> csvLines(Consumer<String> out) {
        StringWriter line = new StringWriter();
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .autoFlush(true)
                .build(line);
        Map<String, String> safe = new HashMap<>(); // a long report repeats a few texts
        Consumer<List<@Nullable Object>> lines = row -> {
            String[] cells = new String[row.size()];
            Arrays.setAll(
                    cells,
                    i -> row.get(i) instanceof String same
                            ? safe.computeIfAbsent(same, Report::forSpreadsheets)
                            : forSpreadsheets(row.get(i)));
            csv.writeRecord(cells);
            out.accept(line.toString());
            line.getBuffer().setLength(0);
        };
        lines.accept(new ArrayList<>(columns));
        return lines;
    }

    private String markdown() {
        StringBuilder table = new StringBuilder(markdownRow(columns.stream()));
        table.append(markdownRow(IntStream.range(0, columns.size()).mapToObj(i -> isNumeric(i) ? "---:" : "---")));
        rows.forEach(row -> table.append(markdownRow(row.stream().map(Report::forMarkdown))));
        return table.toString();
    }

    private static String forMarkdown(@Nullable Object cell) {
        return (cell instanceof String text ? text.lines().map(Text::printable) : Stream.of(forPeople(cell)))
                .map(line -> line.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0"))
                .collect(joining("<br>"));
    }

    private static String markdownRow(Stream<String> cells) {
        return cells.collect(joining(" | ", "| ", " |\n"));
    }

    private boolean isNumeric(int column) {
        return rows.stream().anyMatch(row -> row.get(column) instanceof Number || row.get(column) instanceof Figure);
    }

    private static String forPeople(@Nullable Object cell) {
        if (cell instanceof Boolean yes) {
            return yes ? "yes" : "no";
        }
        if (cell instanceof Long || cell instanceof Integer) {
            return Text.format("%,d", cell);
        }
        return cell == null ? "" : Text.printable(cell.toString());
    }

    /**
     * Keeps line breaks, and puts an apostrophe before text that a spreadsheet would run as a formula, also if it splits
     * at semicolons and so overlooks the quotes.
     */
    private static String forSpreadsheets(@Nullable Object cell) {
        if (cell instanceof String text) {
            return Stream.of(text.split("\r?\n", -1))
                    .map(line -> Text.printable(line).replaceAll("(^|;)(?=[\\s\"]*[=+\\-@])", "$1'"))
                    .collect(joining("\n"));
        }
        return cell == null ? "" : cell.toString();
    }
}
