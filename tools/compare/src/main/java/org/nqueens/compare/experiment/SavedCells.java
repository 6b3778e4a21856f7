package org.nqueens.compare.experiment;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.TextInput;

/** The cells of a saved row, by column: from JSON, or from CSV as it was written or as a spreadsheet saved it again. */
record SavedCells(Map<String, String> byColumn) {

    /** Finds the header among any titles above it. Its first group is the separator. */
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?=.*\\balgorithm\\b)(?=.*\\boutcome\\b).*?([,;\\t|]).*");

    /** The apostrophe that kept a spreadsheet from running a text as a formula. */
    private static final Pattern GUARD = Pattern.compile("(?m)(^|;)'(?=[\\s\"]*[=+\\-@])");

    private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?([eE][+-]?\\d{1,2})?");

    /** A thousand or more in one country, and less in another. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

    /** Hands on each row of a file. A {@link BadInput} from the taker is given the place of its row. */
    static void read(Path file, Consumer<String> notes, Consumer<SavedCells> taker) {
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader text = new BufferedReader(TextInput.sheet(bytes, file.toString()))) {
            BiConsumer<String, Map<String, String>> rows = (place, cells) -> {
                try {
                    taker.accept(new SavedCells(cells));
                } catch (BadInput e) {
                    throw new BadInput(file + ", " + place + ": " + e.getMessage(), e);
                }
            };
            text.mark(1);
            boolean isJson = text.read() == '[' || file.toString().endsWith(".json");
            text.reset();
            if (isJson) {
                readJson(new JsonReader(text), rows);
            } else {
                readCsv(
                        text,
                        rows,
                        line -> notes.accept(
                                "Left out, as it is cut short: line " + line + " of " + file + ", its last."));
            }
        } catch (IOException e) {
            throw BadInput.cannot("read", file, e);
        } catch (JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | CsvParseException
                | UncheckedIOException e) {
            throw new BadInput(file + " is cut short, or is not rows as 'nqueens experiment -o' writes them", e);
        }
    }

    private static void readJson(JsonReader json, BiConsumer<String, Map<String, String>> rows) {
        try {
            json.beginArray();
            for (int number = 1; json.hasNext(); number++) {
                Map<String, String> cells = new HashMap<>();
                JsonParser.parseReader(json)
                        .getAsJsonObject()
                        .asMap()
                        .forEach((key, value) -> cells.put(key, value.isJsonNull() ? "" : value.getAsString()));
                rows.accept("row " + number, cells);
            }
            json.endArray();
            JsonToken unused = json.peek(); // which fails if anything follows
        } catch (IOException e) {
            throw new JsonParseException(e);
        }
    }

    /** The last line of a partial file may be torn, if the process was killed as it wrote. */
    private static void readCsv(BufferedReader text, BiConsumer<String, Map<String, String>> rows, Consumer<Long> torn)
            throws IOException {
        Matcher header = HEADER.matcher("");
        int above = 0;
        for (; !header.matches(); above++) {
            String line = text.readLine();
            if (line == null) {
                throw new IOException(
                        "no line names the columns 'algorithm' and 'outcome', as the CSV of an experiment does");
            }
            header.reset(line);
        }
        CsvReader.CsvReaderBuilder csv = CsvReader.builder()
                .fieldSeparator(header.group(1).charAt(0))
                .allowMissingFields(true)
                .allowExtraFields(true);
        List<String> columns = csv.ofSingleCsvRecord(header.group()).getFields();
        boolean isPartial = false;
        for (Iterator<CsvRecord> all = csv.ofCsvRecord(text).iterator(); all.hasNext(); ) {
            CsvRecord row = all.next();
            if (isPartial && !all.hasNext() && row.getFieldCount() < columns.size()) {
                torn.accept(above + row.getStartingLineNumber());
                return;
            }
            Map<String, String> cells = new HashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                String cell = i < row.getFieldCount() ? row.getField(i).strip() : "";
                cells.putIfAbsent(
                        columns.get(i).strip().toLowerCase(Locale.ROOT),
                        cell.contains("'") ? GUARD.matcher(cell).replaceAll("$1") : cell);
            }
            if (!row.getFields().equals(columns) && !row.getFields().stream().allMatch(String::isBlank)) {
                rows.accept("line " + (above + row.getStartingLineNumber()), cells);
                isPartial = "false".equals(cells.get("complete"));
            }
        }
    }

    String text(String column) {
        String cell = byColumn.get(column);
        if (cell == null) {
            throw new BadInput("there is no column " + Text.quote(column) + ", which the rows of an experiment have");
        }
        return cell;
    }

    /** Returns a cell that not all rows have. */
    String textIfAny(String column) {
        return byColumn.getOrDefault(column, "");
    }

    /** Returns 0 for a count that is blank, or has no column. */
    long countIfAny(String column) {
        return textIfAny(column).isEmpty() ? 0 : whole(column, Long.MAX_VALUE);
    }

    /** Returns nothing for a word of another language, as a spreadsheet may write. */
    Optional<Boolean> truth(String column) {
        return Optional.of(text(column).toLowerCase(Locale.ROOT))
                .filter(word -> word.matches("true|false"))
                .map(Boolean::valueOf);
    }

    /** Reads a truth value in any language, by setting its word beside that of a column whose value is known. */
    boolean truth(String column, String other, boolean ofOther) {
        if (text(column).isEmpty() || truth(column).isPresent() != truth(other).isPresent()) {
            throw bad(column, "true or false");
        }
        return text(column).equalsIgnoreCase(text(other)) == ofOther;
    }

    double number(String column) {
        String cell = text(column);
        if (!NUMBER.matcher(cell).matches()
                || (cell.contains(",") && AMBIGUOUS.matcher(cell).matches())) {
            throw bad(column, "a plain number, with no sign between its thousands");
        }
        return Double.parseDouble(cell.replace(',', '.'));
    }

    long whole(String column, long most) {
        double value = number(column);
        if (value != Math.rint(value)
                || value > (double) most
                || AMBIGUOUS.matcher(text(column)).matches()) {
            throw bad(column, "a whole number up to " + most + ", with no sign between its thousands");
        }
        return new BigDecimal(text(column).replace(',', '.')).longValue();
    }

    private BadInput bad(String column, String wanted) {
        return new BadInput(column + " is " + Text.quote(text(column)) + ", and must be " + wanted);
    }
}
