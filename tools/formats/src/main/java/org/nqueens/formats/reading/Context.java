package org.nqueens.formats.reading;

import org.jspecify.annotations.Nullable;
import org.nqueens.formats.reading.Phrase.Trait;

/** What the boards so far suggest about the next. The decoders consult it, and only the reader changes it. */
final class Context {
    enum Source {
        OUTPUT,
        BOARD_FILE, // which may have comments and a header
        PUZZLE_FILE // in which each character is a cell
    }

    final int expectedSize; // 0 if none is
    final Source source;

    private @Nullable Sighting last; // of the grids and lists
    private int listSize;
    private int origin;
    private boolean originIsSettled; // by the first list that is a solution
    private int queen = '1';
    private int tableWidth; // of a table with an index, not counting that

    Context(int expectedSize, Source source) {
        this.expectedSize = expectedSize;
        this.source = source;
    }

    void learn(Sighting seen) {
        if (seen.notation() == Notation.GRID) {
            queen = seen.queen();
            last = seen;
        } else if (seen.board() != null && seen.notation() != Notation.SQUARES) {
            listSize = seen.size();
            origin = seen.notation() == Notation.COLUMNS_FROM_0 ? 0 : 1;
            originIsSettled = originIsSettled || Columns.isSolution(seen.board());
            last = seen;
        }
    }

    void startFrom(int firstColumn) {
        origin = firstColumn;
    }

    void startTable(int width) {
        tableWidth = width;
    }

    boolean hasAnIndex(Phrase list) {
        return tableWidth > 0 && list.cells().size() == tableWidth + 1;
    }

    boolean lastExplains(Sighting seen) {
        return last != null && seen.doubt() != Sighting.Doubt.TITLE && seen.isExplainedBy(last);
    }

    /** Returns the length of the last list, or 0. */
    int listSize() {
        return listSize;
    }

    int origin() {
        return origin;
    }

    boolean originIsSettled() {
        return originIsSettled;
    }

    int queen() {
        return queen;
    }

    /** Returns the size that is expected, or else that of the last board, or else 0. */
    int knownSize() {
        return expectedSize > 0 ? expectedSize : listSize > 0 || last == null ? listSize : last.size();
    }

    /** Tells whether numbers that are too few to show a size are small enough for columns. */
    boolean mayBeColumns(Cells cells) {
        return cells.count(cell -> cell > Math.max(9, knownSize())) == 0;
    }

    boolean isWholeGrid(Cells cells) {
        return expectedSize > 1 && cells.size() == expectedSize * (long) expectedSize;
    }

    /** Tells whether a number stands just under a board that was written as one, and is too long for a total. */
    boolean lastWasDigits(Phrase number, String digits) {
        return last != null
                && last.notation() != Notation.GRID
                && last.start().is(Trait.DIGITS)
                && last.lastLine() + 1 == number.place().line()
                && digits.length() > listSize / 2;
    }
}
