package org.nqueens.formats.puzzles;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.formats.reading.SignRow;

/**
 * One way to write a puzzle. A file keeps to one.
 *
 * @param mark the sign of an open square or, in a sheet whose open squares are empty, what stands between the fields
 * @param labelled whether each row starts with its number, which it may repeat at its end
 */
record GridStyle(char mark, boolean labelled) {
    static final String OPEN_SIGNS = ".-_\u00B7";
    static final String DELIMITERS = ",;\t|";

    private static final String BETWEEN = "\\h,;|\"'\\[\\]";
    private static final Pattern LABELLED = Pattern.compile(" *+(\\d{1,9}+):?+(.*?)(\\1 *+)?");
    private static final Pattern REPEATED_LABEL =
            Pattern.compile("(?md)^([" + BETWEEN + "]*+(\\d{1,9}+).*?)\\2[" + BETWEEN + "]*+$");
    private static final Pattern RULE = Pattern.compile("[-#_=+:~ \\u2500-\\u257F]*+");

    /**
     * A line that may be a row.
     *
     * @param stray the index of the first sign that is no cell, or -1
     * @param mayBeARule whether it may be a border or an underline. It is still a row if it fits the grid.
     */
    record Line(SignRow row, String label, String cells, int stray, boolean mayBeARule) {}

    boolean isASheet() {
        return DELIMITERS.indexOf(mark) >= 0;
    }

    char open() {
        return isASheet() ? ' ' : mark;
    }

    /** A sheet may have dots, so that a mixture of those and empty cells is seen, and refused. */
    boolean isCell(int sign) {
        return sign == open() || "QxX#".indexOf(sign) >= 0 || (sign == '.' && isASheet());
    }

    /** A label needs two cells after it, or the title "8x8" would be a row. */
    boolean hasOnlyCells(Line line) {
        return line.stray < 0
                && line.cells.length() > (line.label.isEmpty() ? 0 : 1)
                && !(isASheet() && line.row.compact());
    }

    void forEachLine(String text, Consumer<Line> action) {
        String rows = labelled && !isASheet() ? REPEATED_LABEL.matcher(text).replaceAll("$1") : text;
        rows = comment().matcher(rows).replaceAll("");
        SignRow.forEach(isASheet() ? withCommas(rows) : rows, row -> action.accept(line(row)));
    }

    /** Leaves a sheet one delimiter. Another is a stray sign, unless it is a tab or its line is otherwise blank. */
    private String withCommas(String text) {
        String unframed = mark == '|' ? text.replaceAll("(?md)^\\h*+\\|(.*)\\|\\h*+$", "$1") : text;
        return unframed.replaceAll("(?md)^[" + BETWEEN + "&&[^" + mark + "]]++$", "")
                .replaceAll("[,;|&&[^" + mark + "]]", "?")
                .replace(mark, ',')
                .replace('\t', ' ');
    }

    /** A hash starts a comment if something follows that is no cell. In a sheet, only a whole line is one. */
    private Pattern comment() {
        String cells = "QqxX#\\u2655\\u265B\\" + (isASheet() ? '.' : mark);
        String start = isASheet() ? "^\\h*+#" : "(?<![^\\n" + BETWEEN + "])#";
        String moreCells = "(?:[" + cells + "]|[" + BETWEEN + "](?!#))*+";
        return Pattern.compile("(?md)" + start + moreCells + "[^\\n" + cells + BETWEEN + "].*");
    }

    private Line line(SignRow row) {
        String signs = isASheet() ? row.signs() : row.signs().replace(" ", "");
        Matcher parts = LABELLED.matcher(signs);
        String label = labelled && parts.matches() ? parts.group(1) : "";
        String cells = label.isEmpty() ? signs : parts.group(2);
        int stray = IntStream.range(0, cells.length())
                .filter(i -> !isCell(cells.charAt(i)))
                .findFirst()
                .orElse(-1);
        boolean unlikeARow = stray >= 0 || row.compact() || cells.chars().allMatch(sign -> sign == '#');
        return new Line(
                row, label, cells, stray, unlikeARow && RULE.matcher(signs).matches());
    }

    /** Returns where a cell stands in the text of its line, from 1, or the end if there is no such cell. */
    int column(String text, Line line, int cell) {
        String start = isASheet() ? "^(?!\\h*+\\|)|(?<=[" + mark + "])" : "[^" + BETWEEN + "](?<!\\d[:)])";
        int label = isASheet() ? Math.min(1, line.label.length()) : line.label.length();
        Stream<MatchResult> starts = Pattern.compile(start).matcher(text).results();
        Optional<MatchResult> found =
                starts.skip(line.row.start() + label + cell).findFirst();
        return 1 + found.map(MatchResult::start).orElse(text.stripTrailing().length());
    }
}
