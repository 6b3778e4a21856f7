package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/** Decodes grids. It stacks rows until they are square, not counting ruled lines, labels and a frame. */
final class Grids {
    private Grids() {}

    static List<Sighting> read(Lookahead<Phrase> phrases, Context context) {
        boolean inAList = isAString(phrases.peek(0), context);
        List<Row> rows = new ArrayList<>(List.of(Row.of(phrases.next())));
        while (inAList && isAString(phrases.peek(0), context)) {
            rows.add(Row.of(phrases.next()));
        }
        rows = withoutFrame(inAList ? rows : stack(rows, phrases, context));
        int size = rows.size();
        if (size == 1 && rows.get(0).width() < 4 && rows.get(0).certain()) { // a lone queen beside a stray comma
            rows = List.of(rows.get(0).with(rows.get(0).cells().only(cell -> cell != Cells.EMPTY_FIELD)));
        }
        Row first = rows.get(0);
        Row last = rows.get(size - 1);
        int[] widths = new int[size];
        boolean hasLists = false;
        boolean allUnset = true; // as in [-1, -1, -1, -1], a list with no queen yet
        for (int i = 0; i < size; i++) {
            widths[i] = rows.get(i).width();
            hasLists |= rows.get(i).cells().isList();
            allUnset &= rows.get(i).isNumeric() && rows.get(i).count('-') == widths[i];
        }
        Arrays.sort(widths);
        boolean square = !hasLists && !allUnset && (size == widths[size - 1] || size == widths[size / 2]);
        boolean cutOff =
                !inAList && last.width() < widths[size / 2] && phrases.peek(0).kind() == Kind.END_OF_TEXT;
        boolean sideBySide =
                !inAList && last.line() > first.line() && rows.get(1).line() == first.line();
        boolean isBoard = square
                ? size > 1 || first.certain() || !first.isRuledLine()
                : first.isCompact() && phrases.peek(0).kind() == Kind.END_OF_LIST && showQueens(rows, context);
        if (isBoard && !cutOff && !sideBySide) {
            return List.of(GridSigns.read(rows, context.queen()));
        } else if (!isBoard && !cutOff && areLists(rows, hasLists, context)) {
            return rows.stream()
                    .filter(row -> !row.phrase().is(Trait.DIGITS))
                    .map(row -> Columns.list(row.cells().only(Cells::isNumber).toArray(), row.phrase(), context))
                    .toList();
        } else if (hasLists || showQueens(rows, context)) {
            return List.of(Sighting.fragment(Notation.GRID, first.phrase()));
        } else if (isBoard || cutOff || rows.stream().anyMatch(row -> resemblesARow(row, size))) {
            return List.of(Sighting.fragment(null, first.phrase()));
        }
        return first.count('1') > 0 ? List.of(Sighting.leftover(first.phrase())) : List.of();
    }

    /** Where no size is expected, a list of strings is one board, whatever its shape. */
    private static boolean isAString(Phrase phrase, Context context) {
        return phrase.kind() == Kind.ROW
                && phrase.is(Trait.QUOTED)
                && context.expectedSize == 0
                && (phrase.is(Trait.COMPACT) || phrase.cells().size() == 1);
    }

    /** Adds the rows that follow the first. There may be a blank line between each two, or between none. */
    private static List<Row> stack(List<Row> rows, Lookahead<Phrase> phrases, Context context) {
        Row first = rows.get(0);
        int widest = first.width();
        boolean onlyRuledLines = first.isRuledLine();
        boolean doubleSpaced = false;
        boolean gap = false;
        for (; rows.size() < widest; phrases.next()) {
            Phrase next = phrases.peek(0);
            if (next.kind() == Kind.BLANK_LINE && (rows.size() == 1 || doubleSpaced)) {
                gap = true;
                continue;
            } else if (next.kind() != Kind.ROW || isAString(next, context)) {
                break;
            }
            Row row = Row.of(next);
            if (!onlyRuledLines && dividesRows(row, first)) {
                continue;
            } else if (gap && rows.size() == 1) {
                doubleSpaced = !(onlyRuledLines && first.isCompact())
                        && (phrases.peek(1).kind() != Kind.ROW || dividesRows(Row.of(phrases.peek(1)), first));
            }
            if (gap != doubleSpaced || !continues(rows, row, Math.abs(row.width() - widest), onlyRuledLines)) {
                break;
            }
            rows.add(row);
            widest = Math.max(widest, row.width());
            onlyRuledLines = onlyRuledLines && row.isRuledLine();
            gap = false;
            if (rows.size() > 3 && rows.size() < widest && rows.size() + 2 >= widest) {
                int left = areLabels(rows, each -> each.cells().get(0)) ? 1 : 0;
                int right = areLabels(rows, each -> each.cells().get(each.width() - 1)) ? 1 : 0;
                if (rows.size() + left + right == widest) {
                    phrases.next();
                    return trim(rows, left, right);
                }
            }
        }
        return rows;
    }

    private static boolean dividesRows(Row line, Row first) {
        return line.isRuledLine() && !(line.certain() && first.certain()) && !line.isNumeric() && !line.fitsWith(first);
    }

    /** Tells a row of the same board, even a damaged one, from the start of something else. */
    private static boolean continues(List<Row> rows, Row row, int misfit, boolean onlyRuledLines) {
        Row first = rows.get(0);
        if (row.certain() && first.certain()) {
            return !onlyRuledLines || misfit <= 1;
        } else if (onlyRuledLines) {
            return first.fitsWith(row);
        }
        return rows.size() == 1 ? misfit <= 2 && row.sharesASignWith(first) : misfit <= 2 || row.isCompact();
    }

    /** Labels are numbers or letters that count up or down from row to row. The letter q is read as a Q. */
    private static boolean areLabels(List<Row> rows, ToIntFunction<Row> label) {
        for (int i = 1; i < rows.size(); i++) {
            long distance = Math.abs((long) label.applyAsInt(rows.get(i)) - label.applyAsInt(rows.get(0)));
            if (distance != i && Math.abs(distance - ('q' - 'Q')) != i) {
                return false;
            }
        }
        return true;
    }

    /** A frame is one sign all round a board, and nowhere inside. */
    private static List<Row> withoutFrame(List<Row> rows) {
        int size = rows.size();
        int sign = rows.get(0).usual();
        boolean framed = size > 5
                && rows.get(0).unusual() == 0
                && IntStream.range(0, size).allMatch(i -> {
                    Row row = rows.get(i);
                    return row.width() == size
                            && row.count(sign) == (i == 0 || i == size - 1 ? size : 2)
                            && Cells.sign(row.cells().get(0)) == sign
                            && Cells.sign(row.cells().get(size - 1)) == sign;
                });
        return framed ? trim(rows.subList(1, size - 1), 1, 1) : rows;
    }

    private static List<Row> trim(List<Row> rows, int left, int right) {
        return rows.stream()
                .map(row ->
                        row.width() <= left + right ? row : row.with(row.cells().slice(left, row.width() - right)))
                .toList();
    }

    private static boolean areLists(List<Row> rows, boolean hasLists, Context context) {
        return rows.stream().allMatch(Row::isNumeric)
                && (rows.size() == 1
                        || hasLists
                        || context.listSize() > 0
                        || rows.stream().allMatch(Row::isRuledLine));
    }

    private static boolean resemblesARow(Row row, int rows) {
        return row.certain() || (row.width() > 3 && !row.isRuledLine() && (rows > 1 || row.unusual() == 1));
    }

    private static boolean showQueens(List<Row> rows, Context context) {
        return rows.stream()
                        .anyMatch(
                                row -> row.cells().queens() > 0 || (row.width() > 3 && row.count(context.queen()) > 0))
                || (rows.size() > 1 && rows.stream().allMatch(row -> row.unusual() == 1));
    }
}
