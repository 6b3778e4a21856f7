package org.nqueens.formats.reading;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener.Place;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;
import org.nqueens.formats.reading.Sighting.Doubt;

/** Decodes lists of columns. A list that holds 0 counts from 0, and one that holds n counts from 1. */
final class Columns {
    private static final int PHRASES_AHEAD = 100;

    private Columns() {}

    /** Tells columns from other numbers in a sentence, such as a table of counts or the range in a prompt. */
    static boolean arePlausible(Cells cells, Context context) {
        int size = cells.size();
        boolean mostlyFit = 2 * cells.count(number -> number <= size) > size;
        return size < Shapes.LONG_RUN
                ? mostlyFit && size == context.expectedSize
                : mostlyFit || size == context.expectedSize || size == context.listSize();
    }

    /** Reads a run of numbers, which may have a label before it, or be several boards, or be pairs. */
    static void read(Lookahead<Phrase> phrases, Context context, Consumer<Sighting> seen) {
        Phrase list = phrases.next();
        if (list.cells().size() == 1) {
            readDownwards(list, phrases, context, seen);
            return;
        }
        int[] written = list.cells().toArray();
        int[] numbers = hasALabel(list, written, context) ? Arrays.copyOfRange(written, 1, written.length) : written;
        int size = numbers.length;
        int expected = context.expectedSize;
        int highest = IntStream.of(numbers).max().orElseThrow();
        // Each row's number may stand before its column, as in {0: 1, 1: 3, 2: 0, 3: 2}.
        boolean pairs = size % 2 == 0 && size >= 8 && highest <= size / 2 && countUp(numbers, 2);
        if (highest > size && context.knownSize() == 0 && phrases.peek(0).kind() == Kind.END_OF_TEXT) {
            seen.accept(Sighting.fragment(null, list)); // it is cut short
        } else if (expected > 0 && size % expected == 0 && highest <= expected && !(pairs && size == 2 * expected)) {
            for (int from = 0; from < size; from += expected) {
                seen.accept(list(Arrays.copyOfRange(numbers, from, from + expected), list, context));
            }
        } else {
            seen.accept(list(
                    pairs
                            ? IntStream.range(0, size / 2)
                                    .map(row -> numbers[2 * row + 1])
                                    .toArray()
                            : numbers,
                    list,
                    context));
        }
    }

    /** Numbers that have a line each are a board if they name every column, and are otherwise read one by one. */
    private static void readDownwards(
            Phrase first, Lookahead<Phrase> phrases, Context context, Consumer<Sighting> seen) {
        Cells cells = Cells.of(first.cells().get(0));
        for (Phrase next = phrases.peek(0);
                next.kind() == Kind.LIST
                        && next.cells().size() == 1
                        && next.wording() == 0
                        && next.place().line() == first.place().line() + cells.size();
                next = phrases.peek(0)) {
            cells.add(phrases.next().cells().get(0));
        }
        int[] numbers = cells.toArray();
        if (numbers.length > 3
                && !countUp(numbers, 1)
                && board(numbers, originOf(numbers, 0)).board() != null
                && IntStream.of(numbers).distinct().count() == numbers.length) {
            seen.accept(list(numbers, first, context));
            return;
        }
        for (int i = 0; i < numbers.length; i++) {
            Place place = new Place(first.place().line() + i, first.place().heading());
            Phrase one = new Phrase(Kind.LIST, Cells.of(numbers[i]), place, 0, first.traits());
            seen.accept(numbers[i] > 1 ? Sighting.leftover(one) : list(new int[] {numbers[i]}, one, context));
        }
    }

    /** Tells whether the first two rows of a table are solutions only without their first numbers, which count up. */
    static boolean haveAnIndex(Lookahead<Phrase> rows) {
        int first = rows.peek(0).cells().get(0);
        return first <= 1
                && IntStream.range(0, 2)
                        .allMatch(i -> rows.peek(i).kind() == Kind.LIST
                                && rows.peek(i).cells().get(0) == first + i
                                && hasANumberBeforeASolution(
                                        rows.peek(i).cells().toArray()));
    }

    /** A faulty list, such as 1 3 1 3, may hold neither 0 nor n. The lists that follow then show where columns start. */
    static int firstOriginShown(Lookahead<Phrase> lists) {
        int size = lists.peek(0).cells().size();
        return IntStream.range(0, size > 3 ? PHRASES_AHEAD : 0)
                .mapToObj(lists::peek)
                .filter(next -> next.kind() == Kind.LIST && next.cells().size() == size)
                .mapToInt(next -> originOf(next.cells().toArray(), -1))
                .filter(origin -> origin >= 0)
                .findFirst()
                .orElse(0);
    }

    private static boolean hasANumberBeforeASolution(int[] numbers) {
        return !isSolution(numbers) && isSolution(Arrays.copyOfRange(numbers, 1, numbers.length));
    }

    /** Recognises the board's own number, as in "Solution 3  1 3 0 2", or a table's index. */
    private static boolean hasALabel(Phrase list, int[] numbers, Context context) {
        if (list.is(Trait.BRACKETED) || list.wording() == 0) {
            return context.hasAnIndex(list);
        }
        return context.knownSize() > 0
                ? numbers.length == context.knownSize() + 1 && context.knownSize() > 1
                : hasANumberBeforeASolution(numbers);
    }

    static Sighting list(int[] columns, Phrase phrase, Context context) {
        int origin = context.originIsSettled() ? context.origin() : originOf(columns, context.origin());
        Doubt doubt = Doubt.NONE;
        if (columns.length < 3 && columns.length != context.expectedSize) {
            doubt = Doubt.CAPTION;
        } else if (phrase.is(Trait.DIGITS) && context.knownSize() == 0 && !isSolution(columns)) {
            doubt = Doubt.TITLE;
        } else if (columns.length > 3 && countUp(columns, 1) && (phrase.wording() == 0 || phrase.is(Trait.DIGITS))) {
            doubt = Doubt.LABELS;
        }
        Notation notation = origin == 0 ? Notation.COLUMNS_FROM_0 : Notation.COLUMNS_FROM_1;
        return new Sighting(
                board(columns, origin), notation, phrase, phrase.place().line(), context.queen(), doubt);
    }

    static boolean countUp(int[] numbers, int stride) {
        for (int i = 0; i * stride < numbers.length; i++) {
            if (numbers[i * stride] != numbers[0] + i) {
                return false;
            }
        }
        return true;
    }

    private static int originOf(int[] columns, int otherwise) {
        if (IntStream.of(columns).anyMatch(column -> column == 0)) {
            return 0;
        }
        return IntStream.of(columns).anyMatch(column -> column == columns.length) ? 1 : otherwise;
    }

    private static boolean isSolution(int[] columns) {
        return isSolution(board(columns, originOf(columns, 0)));
    }

    static boolean isSolution(WrittenBoard board) {
        return board.size() > 3 && board.fault(Puzzle.of(board.size())).isEmpty();
    }

    static WrittenBoard board(int[] written, int origin) {
        int size = written.length;
        for (int row = 0; row < size; row++) {
            if (written[row] < origin || written[row] - origin >= size) {
                List<Square> others = IntStream.range(0, size)
                        .filter(each -> written[each] >= origin && written[each] - origin < size)
                        .mapToObj(each -> new Square(each, written[each] - origin))
                        .toList();
                return WrittenBoard.broken(
                        size, others, new Fault.OffTheBoard(row, written[row], origin, size - 1 + origin));
            }
        }
        return WrittenBoard.of(Board.of(
                origin == 0
                        ? written
                        : IntStream.of(written).map(column -> column - 1).toArray()));
    }
}
