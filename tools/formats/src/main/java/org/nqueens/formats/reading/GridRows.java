package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;

/** Stacks rows until they are square, not counting ruled lines and labels. */
final class GridRows {
    private final ColumnLists lists;
    private final BoardListener listener;
    private final GridSigns signs = new GridSigns();
    private final List<GridRow> rows = new ArrayList<>();

    // What the rows show so far.
    private int widest;
    private boolean onlyRuledLines;
    private boolean countsOnTheLeft;
    private boolean countsOnTheRight;
    private boolean needsLabels;
    private boolean inAList;
    private boolean doubleSpaced;
    private boolean afterBlankLine;

    GridRows(ColumnLists lists, BoardListener listener) {
        this.lists = lists;
        this.listener = listener;
    }

    /**
     * Adds a row or a ruled line.
     *
     * @param awaitsBracket whether it is a string in a list, whose end is the end of the board
     * @param cutOff whether the text ends within its line
     */
    void add(GridRow row, boolean awaitsBracket, boolean cutOff) {
        if (awaitsBracket != inAList) {
            end(false);
            inAList = awaitsBracket;
        }
        if (!rows.isEmpty() && !inAList) {
            if (dividesRows(row)) {
                return;
            } else if (isOfAnotherBoard(row)) {
                end(false);
            } else if (rows.size() > 1 && doubleSpaced && !afterBlankLine) { // the blank lines stood between boards
                GridRow last = rows.remove(rows.size() - 1);
                end(false);
                push(last);
            }
        }
        push(row);
        if (cutOff && !awaitsBracket && row.width < medianWidth()) {
            listener.fragment(showQueens() ? Notation.GRID : null, rows.get(0).place);
            rows.clear();
        } else if (!awaitsBracket && rows.size() >= widest - labelsOnTheLeft() - labelsOnTheRight()) {
            end(false);
        }
    }

    private boolean dividesRows(GridRow line) {
        GridRow first = rows.get(0);
        return !onlyRuledLines
                && !(line.certain && first.certain)
                && !line.numeric
                && line.isRuledLine()
                && !line.fitsWith(first);
    }

    private boolean isOfAnotherBoard(GridRow row) {
        GridRow first = rows.get(0);
        if (row.certain && first.certain) {
            return onlyRuledLines && Math.abs(row.width - widest) > 1;
        } else if (onlyRuledLines) {
            return !first.fitsWith(row);
        }
        boolean otherWidth = Math.abs(row.width - widest) > 2;
        return rows.size() == 1 ? otherWidth || !row.sharesASignWith(first) : otherWidth && !row.compact;
    }

    private void push(GridRow row) {
        if (rows.isEmpty()) {
            widest = 0;
            onlyRuledLines = countsOnTheLeft = countsOnTheRight = true;
            needsLabels = false;
        }
        GridRow first = rows.isEmpty() ? row : rows.get(0);
        countsOnTheLeft = countsOnTheLeft && counts(first.cell(0), row.cell(0));
        countsOnTheRight = countsOnTheRight && counts(first.cell(first.width - 1), row.cell(row.width - 1));
        onlyRuledLines = onlyRuledLines && row.isRuledLine();
        needsLabels |= row.needsLabel;
        widest = Math.max(widest, row.width);
        doubleSpaced = afterBlankLine;
        afterBlankLine = false;
        rows.add(row);
    }

    /** Labels are numbers or letters that count up or down from row to row. The letter q is read as a Q. */
    private boolean counts(int firstLabel, int label) {
        long distance = Math.abs((long) label - firstLabel);
        return distance == rows.size() || (distance > 1 && Math.abs(distance - ('q' - 'Q')) == rows.size());
    }

    private int labelsOnTheLeft() {
        return countsOnTheLeft && rows.size() > 3 ? 1 : 0;
    }

    private int labelsOnTheRight() {
        return countsOnTheRight && rows.size() > 3 ? 1 : 0;
    }

    void blankLine() {
        if (!rows.isEmpty() && ((rows.size() > 1 && !doubleSpaced) || (onlyRuledLines && rows.get(0).compact))) {
            end(false);
        }
        afterBlankLine = !rows.isEmpty();
    }

    /** Ends the stack. If a bracket has {@code closed} it, it is a board whatever its shape. */
    void end(boolean closed) {
        if (rows.isEmpty()) {
            return;
        }
        // A lone queen beside a stray comma is the board of n = 1.
        if (rows.size() == 1 && widest < 4 && rows.get(0).certain) {
            rows.replaceAll(GridRow::withoutEmptyFields);
            widest = rows.get(0).width;
        }
        int left = labelsOnTheLeft();
        int right = labelsOnTheRight();
        if (left + right > 0 && rows.size() == widest - left - right) {
            rows.replaceAll(row -> row.slice(Math.min(left, row.width - right), row.width - right));
            widest = rows.size();
            needsLabels = false;
        }
        GridRow first = rows.get(0);
        boolean square = !needsLabels && (rows.size() == widest || rows.size() == medianWidth());
        if (square ? widest > 1 || first.certain || !onlyRuledLines : closed && first.compact && showQueens()) {
            passOnBoard(closed);
        } else if (areLists()) {
            rows.stream().filter(row -> !row.doubtful).forEach(row -> lists.add(row.numbers(), row.place));
        } else if (showQueens()) {
            listener.fragment(Notation.GRID, first.place);
        } else if (rows.stream().anyMatch(this::resemblesARow)) {
            listener.fragment(null, first.place);
        } else if (first.has('1')) {
            lists.addUnreadable(first.place);
        }
        rows.clear();
        afterBlankLine = false;
    }

    private void passOnBoard(boolean closed) {
        BoardListener.Place place = rows.get(0).place;
        long lastLine = rows.get(rows.size() - 1).place.line();
        boolean sideBySide =
                !closed && lastLine > place.line() && rows.get(1).place.line() == place.line();
        if (sideBySide) {
            listener.fragment(Notation.GRID, place);
        } else {
            lists.gridAt(place.line(), lastLine, rows.size());
            listener.board(signs.board(rows), Notation.GRID, place);
        }
    }

    private boolean areLists() {
        return rows.stream().allMatch(row -> row.numeric)
                && (rows.size() == 1 || needsLabels || onlyRuledLines || lists.lastSize() > 0);
    }

    private boolean resemblesARow(GridRow row) {
        return row.certain || (row.width > 3 && !row.isRuledLine() && (rows.size() > 1 || row.others.length == 2));
    }

    private int medianWidth() {
        return rows.stream().mapToInt(row -> row.width).sorted().toArray()[rows.size() / 2];
    }

    private boolean showQueens() {
        return rows.stream()
                        .anyMatch(row ->
                                row.characters().anyMatch(Cells::isQueen) || (row.width > 3 && row.has(signs.queen())))
                || needsLabels
                || (rows.size() > 1 && rows.stream().allMatch(row -> row.others.length == 2));
    }
}
