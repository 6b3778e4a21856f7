package org.nqueens.formats.reading;

import java.util.stream.IntStream;
import org.nqueens.formats.reading.Phrase.Trait;

/**
 * A row of a grid, or a line that may be one.
 *
 * @param usual the sign that most of its cells have
 * @param unusual how many have another
 * @param certain whether most cells are dots and queens, so that it can be nothing but a row
 */
record Row(Phrase phrase, Cells cells, int usual, int unusual, boolean certain) {
    private static final int MOST_SIGNS = 3;

    static Row of(Phrase phrase) {
        Cells cells = phrase.cells();
        int middle = cells.size() / 2;
        boolean pairInTheMiddle = cells.size() > 2 && cells.get(middle) == cells.get(middle + 1);
        int usual = cells.get(pairInTheMiddle ? middle : Math.max(0, middle - 1));
        int dotsAndQueens = cells.count(cell -> cell == Cells.cell('.')) + cells.queens();
        boolean certain = 2 * dotsAndQueens > cells.count(cell -> cell != Cells.EMPTY_FIELD);
        return new Row(phrase, cells, Cells.sign(usual), cells.count(cell -> cell != usual), certain);
    }

    Row with(Cells others) {
        return of(phrase.as(Phrase.Kind.ROW, others));
    }

    int width() {
        return cells.size();
    }

    long line() {
        return phrase.place().line();
    }

    boolean isCompact() {
        return phrase.is(Trait.COMPACT);
    }

    /** Tells whether it could also be a list of columns. */
    boolean isNumeric() {
        return cells.count(cell -> Cells.isNumber(cell) || cell == Cells.EMPTY_FIELD) == width();
    }

    int count(int sign) {
        return cells.count(cell -> Cells.sign(cell) == sign);
    }

    /** Tells whether it has too many different signs to be a row, even with labels, as "a b c d" has. */
    boolean isText() {
        if (certain || unusual < MOST_SIGNS || isRuledLine()) {
            return false;
        }
        Cells middle = width() > 4 && !isCompact() ? cells.slice(1, width() - 1) : cells;
        return signsIn(middle) > MOST_SIGNS || signsIn(cells) >= width();
    }

    private static long signsIn(Cells cells) {
        return IntStream.of(cells.toArray()).map(Cells::sign).distinct().count();
    }

    /** Tells whether it could be there only to divide the text, as "*****" and "+---+---+" could. */
    boolean isRuledLine() {
        return unusual == 0 ? !Cells.isQueen(usual) : cells.count(cell -> Cells.isStroke(Cells.sign(cell))) == width();
    }

    /** Tells whether a ruled line could also be an empty row of the same board as another row. */
    boolean fitsWith(Row row) {
        return width() == row.width() && isCompact() == row.isCompact() && sharesASignWith(row);
    }

    boolean sharesASignWith(Row row) {
        return row.count(usual) > 0 || count(row.usual) > 0 || (isNumeric() && row.isNumeric());
    }
}
