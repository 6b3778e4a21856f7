package org.nqueens.formats.reading;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A row of a grid. Most of its cells are alike, so only the others are kept. */
final class GridRow {
    private static final int MOST_SIGNS = 3;

    final BoardListener.Place place;
    final int width;
    final boolean compact;
    final boolean doubtful;
    final int usual;

    /** The other cells: a column, then its cell, and so on. */
    final int[] others;

    /** Whether most cells are dots and queens, so that it can be nothing but a row. */
    final boolean certain;

    /** Whether it could also be a list of columns. */
    final boolean numeric;

    /** Whether it is a row only if a number at its end is a label. */
    final boolean needsLabel;

    GridRow(Cells cells, BoardListener.Place place) {
        this.place = place;
        width = cells.size();
        compact = cells.compact;
        doubtful = cells.doubtful;
        certain = 2 * (cells.dots + cells.queens) > width - cells.emptyFields;
        numeric = cells.numbers + cells.emptyFields == width;
        needsLabel = cells.isList();
        int middle = width / 2;
        boolean pairInTheMiddle = width > 2 && cells.get(middle) == cells.get(middle + 1);
        usual = cells.get(pairInTheMiddle ? middle : Math.max(0, middle - 1));
        int[] found = new int[2];
        int length = 0;
        for (int column = 0; column < width; column++) {
            if (cells.get(column) != usual) {
                found = length < found.length ? found : Arrays.copyOf(found, 2 * length);
                found[length++] = column;
                found[length++] = cells.get(column);
            }
        }
        others = length == found.length ? found : Arrays.copyOf(found, length);
    }

    /** Tells whether numbers would be a row without the first of them, and without the last if that repeats it. */
    static boolean mayHaveLabels(Cells cells) {
        int size = cells.size();
        if (size < 5 || cells.compact || cells.positives > 3) {
            return false;
        }
        return !cells.slice(1, cells.get(size - 1) == cells.get(0) ? size - 1 : size)
                .isList();
    }

    int cell(int column) {
        for (int i = 0; i < others.length && others[i] <= column; i += 2) {
            if (others[i] == column) {
                return others[i + 1];
            }
        }
        return usual;
    }

    int[] cells() {
        int[] cells = new int[width];
        Arrays.fill(cells, usual);
        for (int i = 0; i < others.length; i += 2) {
            cells[others[i]] = others[i + 1];
        }
        return cells;
    }

    int[] numbers() {
        return IntStream.of(cells()).filter(Cells::isNumber).toArray();
    }

    GridRow slice(int from, int to) {
        Cells cells = new Cells();
        Arrays.stream(cells(), from, to).forEach(cells::add);
        return new GridRow(cells, place);
    }

    GridRow withoutEmptyFields() {
        Cells cells = new Cells();
        IntStream.of(cells()).filter(cell -> cell != Cells.EMPTY_FIELD).forEach(cells::add);
        return cells.size() == width ? this : new GridRow(cells, place);
    }

    boolean has(int character) {
        boolean found = Cells.character(usual) == character;
        for (int i = 1; i < others.length && !found; i += 2) {
            found = Cells.character(others[i]) == character;
        }
        return found;
    }

    IntStream characters() {
        return IntStream.rangeClosed(0, others.length / 2)
                .map(i -> Cells.character(i == 0 ? usual : others[2 * i - 1]));
    }

    /** Tells whether it has too many different signs to be a row, even with labels, as "a b c d" has. */
    boolean isText() {
        if (certain || others.length < 2 * MOST_SIGNS || isRuledLine()) {
            return false;
        }
        GridRow middle = width > 4 && !compact ? slice(1, width - 1) : this;
        long signs = middle.characters().distinct().count();
        return signs > MOST_SIGNS || signs == middle.width;
    }

    /** Tells whether it could be there only to divide the text, as "*****" and "+---+---+" could. */
    boolean isRuledLine() {
        if (others.length == 0) {
            return !Cells.isQueen(Cells.character(usual));
        }
        return isStroke(Cells.character(usual)) && characters().allMatch(GridRow::isStroke);
    }

    private static boolean isStroke(int character) {
        return character == '-' || character == '+' || (character >= '\u2500' && character <= '\u257F');
    }

    /** Tells whether a ruled line could also be an empty row of the same board as another row. */
    boolean fitsWith(GridRow row) {
        return width == row.width && compact == row.compact && sharesASignWith(row);
    }

    boolean sharesASignWith(GridRow row) {
        return row.has(Cells.character(usual)) || has(Cells.character(row.usual)) || (numeric && row.numeric);
    }
}
