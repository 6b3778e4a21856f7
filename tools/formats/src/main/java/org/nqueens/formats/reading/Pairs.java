package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.nqueens.api.Square;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/** Decodes pairs of coordinates that are written alike and stand together. */
final class Pairs {
    private Pairs() {}

    static boolean starts(Phrase phrase) {
        return phrase.kind() == Kind.PAIR || phrase.kind() == Kind.CHESS_SQUARE || phrase.kind() == Kind.SENTENCE_PAIR;
    }

    /** The coordinates show the size, so several boards may follow each other with nothing between. */
    static void read(Lookahead<Phrase> phrases, Context context, Consumer<Sighting> seen) {
        Phrase first = phrases.peek(0);
        boolean sentences = first.kind() == Kind.SENTENCE_PAIR;
        boolean suspect = false;
        Cells written = new Cells(); // a row, then a column, and so on
        while (phrases.peek(0).kind() == first.kind()
                && (!sentences || phrases.peek(0).wording() == first.wording())) {
            suspect |= phrases.peek(0).is(Trait.SUSPECT);
            phrases.next().cells().forEach(any -> true, (index, cell) -> written.add(cell));
        }
        int[] numbers = written.toArray();
        int pairs = numbers.length / 2;
        IntSummaryStatistics range = IntStream.of(numbers).summaryStatistics();
        int origin = range.getMin() == 0 ? 0 : 1;
        int size = range.getMax() - origin + 1;
        boolean largeEnough = size > 3 || (size > 0 && size == context.expectedSize && !sentences);
        if (range.getMin() >= 0 && largeEnough && pairs % size == 0 && coverEveryLine(numbers, size)) {
            for (int from = 0; from < pairs; from += size) {
                seen.accept(board(Arrays.copyOfRange(numbers, 2 * from, 2 * (from + size)), origin, first));
            }
        } else if (pairs > 3 && pairs == context.expectedSize && hasAColumnTooMany(numbers)) {
            WrittenBoard board = Columns.board(columnsOf(numbers).toArray(), numbers[0]);
            seen.accept(Sighting.of(board, Notation.SQUARES, first));
        } else if (first.kind() == Kind.PAIR && first.wording() == 0 && (pairs == 1 || range.getMax() <= 2)) {
            for (int i = 0; i < pairs; i++) {
                seen.accept(Columns.list(Arrays.copyOfRange(numbers, 2 * i, 2 * i + 2), first, context));
            }
        } else if (suspect) {
            seen.accept(Sighting.leftover(first));
        } else if (pairs > 1 && (!sentences || size <= 2 * pairs || context.mayBeColumns(written))) {
            seen.accept(Sighting.fragment(sentences && pairs < 4 ? null : Notation.SQUARES, first));
        }
    }

    /** Tells whether it goes through the rows in order, and uses both column 0 and column n, which no board has. */
    private static boolean hasAColumnTooMany(int[] numbers) {
        IntSummaryStatistics columns = columnsOf(numbers).summaryStatistics();
        return numbers[0] <= 1
                && Columns.countUp(numbers, 2)
                && columns.getMin() == 0
                && columns.getMax() == numbers.length / 2;
    }

    private static IntStream columnsOf(int[] numbers) {
        return IntStream.range(0, numbers.length / 2).map(row -> numbers[2 * row + 1]);
    }

    /** A chess player counts the rows from the bottom. */
    private static Sighting board(int[] numbers, int origin, Phrase first) {
        int size = numbers.length / 2;
        List<Square> queens = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += 2) {
            int row = first.kind() == Kind.CHESS_SQUARE ? size - 1 - (numbers[i] - origin) : numbers[i] - origin;
            queens.add(new Square(row, numbers[i + 1] - origin));
        }
        return Sighting.of(WrittenBoard.of(size, queens), Notation.SQUARES, first);
    }

    /** Tells whether each board names every row or every column, as a trace of a search would not. */
    private static boolean coverEveryLine(int[] numbers, int size) {
        return IntStream.iterate(0, from -> from < numbers.length, from -> from + 2 * size)
                .allMatch(from -> areDistinct(numbers, from, size) || areDistinct(numbers, from + 1, size));
    }

    private static boolean areDistinct(int[] numbers, int from, int size) {
        BitSet named = new BitSet();
        IntStream.range(0, size).forEach(i -> named.set(numbers[from + 2 * i]));
        return named.cardinality() == size;
    }
}
