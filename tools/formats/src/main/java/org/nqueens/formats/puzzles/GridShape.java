package org.nqueens.formats.puzzles;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rows of one width that a text has in one style. The shape that accounts for the most rows is the grid. */
final class GridShape {

    /** Rules count only towards being square, so that no number of underlines outweighs a grid. */
    private static final Comparator<GridShape> FIT = Comparator.<GridShape>comparingInt(shape -> shape.certainRows)
            .thenComparing(GridShape::isSquare)
            .thenComparingInt(GridShape::rows);

    private static final Pattern LABEL = Pattern.compile("(?md)^[\\h|\",;]*+\\d");

    private final GridStyle style;
    private final int width;
    private int rows;
    private int certainRows; // those that cannot be rules
    private boolean writesOpenSquares; // with a sign
    private boolean hasEmptyFields;
    private boolean hasGaps; // empty fields and filled ones in one row
    private final Set<String> layouts = new HashSet<>(); // which fields of a row are filled; two are enough to keep

    private GridShape(GridStyle style, int width) {
        this.style = style;
        this.width = width;
    }

    /**
     * Finds the grid in a text; it has no rows if there is none. Empty fields are open squares, except in a grid that
     * has a sign for those: there they are a spreadsheet's padding.
     */
    static GridShape of(String text) {

        GridShape signs = best(shapes(text, GridStyle.OPEN_SIGNS));
        GridShape fields = best(shapes(text, GridStyle.DELIMITERS).filter(shape -> shape.hasEmptyFields));
        if (fields.writesOpenSquares) { // padding is the same in every row
            return fields.isSquare() && fields.layouts.size() > 1 ? fields : signs;
        }
        // One sign among many empty fields is a sheet that is not whole, and no puzzle of n = 1.
        boolean isPartOfASheet = signs.width == 1 && (fields.rows > 1 || fields.width >= 4);
        if (signs.isSquare() && !isPartOfASheet && fields.isOnlyPadded() && !fields.isSquare()) {
            return signs; // even if it has no open square
        }
        boolean moreRows = fields.rows > signs.rows;
        boolean emptyMeansOpen = signs.writesOpenSquares ? moreRows && !signs.isSquare() : moreRows || fields.hasGaps;
        return emptyMeansOpen ? fields : signs;
    }

    /** Returns the best fit, and the first of several as good. */
    private static GridShape best(Stream<GridShape> shapes) {
        return shapes.reduce(
                new GridShape(new GridStyle('.', false), -1),
                (best, next) -> FIT.compare(next, best) > 0 ? next : best);
    }

    private static Stream<GridShape> shapes(String text, String marks) {
        boolean mayBeLabelled = LABEL.matcher(text).find();
        return marks.chars()
                .filter(mark -> mark == '.' || text.indexOf(mark) >= 0)
                .boxed()
                .flatMap(mark -> Stream.of(false, true).map(labelled -> new GridStyle((char) (int) mark, labelled)))
                .filter(style -> mayBeLabelled || !style.labelled())
                .flatMap(style -> shapes(text, style));
    }

    private static Stream<GridShape> shapes(String text, GridStyle style) {
        Map<Integer, GridShape> byWidth = new LinkedHashMap<>();
        style.forEachLine(text, line -> {
            if (isRow(line, style)) {
                byWidth.computeIfAbsent(line.cells().length(), width -> new GridShape(style, width))
                        .add(line);
            }
        });
        return byWidth.values().stream();
    }

    private static boolean isRow(GridStyle.Line line, GridStyle style) {
        return style.hasOnlyCells(line) && style.labelled() != line.label().isEmpty();
    }

    private void add(GridStyle.Line row) {
        String cells = row.cells();
        rows++;
        certainRows += row.mayBeARule() ? 0 : 1;
        writesOpenSquares |= cells.indexOf(style.isASheet() ? '.' : style.open()) >= 0;
        hasEmptyFields |= cells.contains(" ");
        if (style.isASheet() && !cells.isBlank() && layouts.size() < 2) {
            hasGaps |= cells.contains(" ");
            layouts.add(cells.replaceAll("\\S", "?"));
        }
    }

    boolean includes(GridStyle.Line line) {
        return isRow(line, style) && line.cells().length() == width;
    }

    GridStyle style() {
        return style;
    }

    int width() {
        return width;
    }

    int rows() {
        return rows;
    }

    /** Tells whether the empty fields are at the edges, and the same in every row. */
    private boolean isOnlyPadded() {
        return layouts.size() == 1 && !layouts.iterator().next().strip().contains(" ");
    }

    private boolean isSquare() {
        return rows == width;
    }
}
