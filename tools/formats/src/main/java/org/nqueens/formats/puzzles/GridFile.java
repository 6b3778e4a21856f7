package org.nqueens.formats.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.api.Square;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.puzzles.GridStyle.Line;

/** A puzzle drawn as a grid. Whatever is not one of its rows must be a rule, or a title or footer unlike any row. */
final class GridFile {

    private static final String FORMS =
            "\nWrite a square grid with Q for a queen, x or # for a blocked square, and one of"
                    + " . - _ or an empty CSV cell for the open ones, or give a CSPLib .param file.";

    private static final int LONGEST_LINE = 1_000_000;

    private static final Pattern LONG_LINE = Pattern.compile("(?md)^.{" + LONGEST_LINE + "}.");
    private static final Pattern EMPTY_TABLE_HEADER =
            Pattern.compile("(?md)\\A([^|]*+)[ |]++(?=\\n *+\\|[ |:]*+-[ |:-]*+$)");
    private static final Pattern FEN = Pattern.compile("(?i)(?<![^\\s\"])([pnbrqk\\d]++/){3}[pnbrqk\\d]");
    private static final Pattern ZEROS_AND_ONES =
            Pattern.compile("(?md)^[\\h,;|\"\\[]*+[01][\\h,;|\"]*+[01][01\\h,;|\"\\[\\]]*+$");

    private final PuzzleFile file;
    private final String text;
    private final GridShape shape;
    private final List<Square> queens = new ArrayList<>();
    private final List<Square> blocked = new ArrayList<>();
    private final List<Integer> labels = new ArrayList<>();
    private int row;
    private int lastLine; // that held a row
    private String ruleHint = "";

    GridFile(PuzzleFile file, String text) {
        this.file = file;
        Matcher longLine = LONG_LINE.matcher(text);
        if (longLine.find()) {
            throw file.error(
                    text, longLine.start(), Text.format("a line of a grid holds up to %,d characters", LONGEST_LINE));
        }
        // Word processors join three dots, a drawn table has bars of its own, and Markdown demands a header.
        String plain = text.replace("\u2026", "...").replace('\u2502', '|');
        this.text = EMPTY_TABLE_HEADER.matcher(plain).replaceFirst("$1");
        shape = GridShape.of(this.text);
    }

    PuzzleFile.Contents read() {
        // A single sign among other lines may be a comment or a bullet.
        if (shape.rows() == 0
                || (shape.width() == 1
                        && text.lines()
                                .filter(line -> !line.isBlank())
                                .skip(1)
                                .findAny()
                                .isPresent())) {
            throw noGrid();
        }
        shape.style().forEachLine(text, line -> {
            if (shape.includes(line)) {
                addRow(line);
            } else if (!maySkip(line)) {
                throw notARow(line);
            }
        });
        if (row < shape.width()) {
            String hint = shape.style().isASheet()
                    ? "\nA spreadsheet may leave out empty rows at the end; put a . in every open square."
                    : "";
            throw file.error(
                    lastLine,
                    1,
                    "the grid ends after " + Text.plural(row, "row") + ", but its rows have " + shape.width()
                            + " cells, and it must be square" + hint);
        }
        noteADoubtfulSize();
        return new PuzzleFile.Contents(shape.width(), queens, blocked);
    }

    /** A frame of blocked squares, or a sheet's empty margin, may not be meant as a part of the board. */
    private void noteADoubtfulSize() {
        int last = shape.width() - 1;
        long onTheBorder = blocked.stream()
                .filter(square ->
                        Math.min(square.row(), square.column()) == 0 || Math.max(square.row(), square.column()) == last)
                .count();
        boolean hasAMargin = shape.style().isASheet()
                && !shape.style().labelled()
                && Stream.concat(queens.stream(), blocked.stream())
                        .allMatch(square -> square.row() > 0 && square.column() > 0);
        if (last > 1 && onTheBorder == 4L * last) {
            file.note("read as n = " + shape.width()
                    + ", with the whole border blocked; if that is only a frame, delete it");
        } else if (hasAMargin) {
            file.note("read as n = " + shape.width()
                    + ", counting the empty first row and column; if they are only a margin, delete them");
        }
    }

    private boolean maySkip(Line line) {
        boolean titleOrFooter = row == 0 || row >= Math.min(shape.rows(), shape.width());
        return line.cells().isEmpty() || line.mayBeARule() || (titleOrFooter && !resemblesARow(line));
    }

    /** Tells a row with a mistake in it from a title or a footer. */
    private boolean resemblesARow(Line line) {
        GridStyle style = shape.style();
        int length = line.cells().length();
        long own = line.cells().chars().filter(style::isCell).count();
        long any = line.cells()
                .chars()
                .filter(sign -> style.isCell(sign) || GridStyle.OPEN_SIGNS.indexOf(sign) >= 0)
                .count();
        boolean mostlyCells = length == shape.width() && 2 * own >= length;
        boolean oneSlipAway = Math.abs(length - shape.width()) <= 1 && any >= Math.max(3, length - 1);
        return style.hasOnlyCells(line) || (shape.width() > 2 && (mostlyCells || oneSlipAway));
    }

    private void addRow(Line line) {
        int number = line.row().line();
        if (line.mayBeARule() && ruleHint.isEmpty()) {
            ruleHint = "; a line of only " + line.cells().charAt(shape.width() - 1) + " counts as a row";
        }
        if (row == shape.width()) {
            throw file.error(
                    number,
                    1,
                    "this is row " + (row + 1) + " of a grid " + row + " cells wide, which must be square"
                            + (shape.style().isASheet() ? "; a line of empty cells counts as a row" : ruleHint));
        }
        if (!line.label().isEmpty()) {
            addLabel(Integer.parseInt(line.label()), number);
        }
        for (int column = 0; column < shape.width(); column++) {
            char cell = line.cells().charAt(column);
            if (cell == '.' && shape.style().isASheet()) {
                throw error(
                        line,
                        column,
                        "this grid has both . and empty cells, which could be open squares or padding" + FORMS);
            } else if (cell != shape.style().open()) {
                PuzzleFile.add(cell == 'Q' ? queens : blocked, new Square(row, column), cause -> error(line, 0, cause));
            }
        }
        row++;
        lastLine = number;
    }

    /** Labels do not place the rows, so they must agree with the order that the rows are in. */
    private void addLabel(int label, int number) {
        labels.add(label);
        if (row > 0 && (Math.abs(label - labels.get(row - 1)) != 1 || Math.abs(label - labels.get(0)) != row)) {
            throw file.error(
                    number,
                    1,
                    "the label " + label + " follows " + labels.get(row - 1) + "; labels must count up or down by one");
        }
    }

    private BadInput notARow(Line line) {
        if (line.stray() >= 0) {
            String written = written(line);
            String rest = written.substring(shape.style().column(written, line, line.stray()) - 1);
            String sign = shape.style().isASheet()
                    ? rest.split("[" + shape.style().mark() + "]", 2)[0].strip()
                    : Character.toString(line.cells().codePointAt(line.stray()));
            return error(line, line.stray(), Text.quote(sign) + " is not a cell of this grid" + FORMS);
        } else if (shape.style().isASheet() && line.row().compact()) {
            return error(line, 0, "a cell of this row has several signs" + FORMS);
        } else if (line.cells().length() == shape.width()) {
            return error(line, 0, "this row has no label where the others have one");
        }
        boolean emptyFields = !shape.style().isASheet() && line.row().signs().contains(" ");
        return error(
                line,
                shape.width(),
                "this row has " + Text.plural(line.cells().length(), "cell") + " where the others have " + shape.width()
                        + (emptyFields ? FORMS : ""));
    }

    private BadInput error(Line line, int cell, String cause) {
        return file.error(line.row().line(), shape.style().column(written(line), line, cell), cause);
    }

    private String written(Line line) {
        return text.lines().skip(line.row().line() - 1).findFirst().orElse("");
    }

    private BadInput noGrid() {
        Matcher fen = FEN.matcher(text);
        if (fen.find()) {
            return file.error(text, fen.start(), "this looks like FEN, which is not supported" + FORMS);
        }
        Matcher digits = ZEROS_AND_ONES.matcher(text);
        if (digits.find()) {
            return file.error(
                    text, digits.start(), "in a grid of 0 and 1, a 1 could be a queen or a blocked square" + FORMS);
        }
        return file.error(
                text,
                text.isBlank() ? 0 : text.length() - text.stripLeading().length(),
                "there is no puzzle: no line holds only cells" + FORMS);
    }
}
