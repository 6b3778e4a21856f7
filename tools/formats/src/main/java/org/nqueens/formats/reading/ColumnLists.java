package org.nqueens.formats.reading;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;

/**
 * Makes boards of lists of numbers. A list that holds 0 counts from 0, and one that holds n counts from 1. The first
 * solution settles that for all that follow.
 */
final class ColumnLists {
    private final int expectedSize;
    private final BoardListener listener;
    private int origin;
    private boolean originIsSettled;
    private WrittenBoard last = WrittenBoard.of(Board.of());

    private final Captions captions = new Captions();

    ColumnLists(int expectedSize, BoardListener listener) {
        this.expectedSize = expectedSize;
        this.listener = listener;
    }

    /** Returns the length of the last list, or 0. */
    int lastSize() {
        return last.size();
    }

    /** Returns the size that is expected, or else that of the last board, or else 0. */
    int knownSize() {
        return expectedSize > 0 ? expectedSize : lastSize() > 0 ? lastSize() : captions.lastGridSize();
    }

    /** Returns the highest number that is taken for a column where there are too few to show the size. */
    int largestPlausibleNumber() {
        return Math.max(9, knownSize());
    }

    /** Tells columns from other numbers in a sentence, such as a table of counts. */
    boolean isPlausible(int[] numbers) {
        int size = numbers.length;
        return size == expectedSize
                || (size > 3
                        && (size == lastSize()
                                || 2
                                                * IntStream.of(numbers)
                                                        .filter(n -> n <= size)
                                                        .count()
                                        > size));
    }

    /** Adds a run of numbers, which may have a label before it, or be several boards, or be pairs. */
    void addRun(int[] run, boolean inProse, boolean inBrackets, boolean cutOff, BoardListener.Place place) {
        int[] numbers = inProse && !inBrackets && startsWithALabel(run) ? Arrays.copyOfRange(run, 1, run.length) : run;
        int size = numbers.length;
        int highest = 0;
        for (int number : numbers) {
            highest = Math.max(highest, number);
        }
        boolean pairs = highest <= size / 2 && arePairs(numbers);
        if (highest > size && size == 1) {
            addUnreadable(place);
        } else if (highest > size && cutOff && knownSize() == 0) {
            end();
            listener.fragment(null, place);
        } else if (inProse
                && size > 3
                && countsUp(numbers, 1)) { // the labels of a grid's columns have no words before them
            captions.listFollows();
            emit(numbers, place);
        } else if (expectedSize > 0
                && size % expectedSize == 0
                && highest <= expectedSize
                && !(pairs && size == 2 * expectedSize)) {
            for (int from = 0; from < size; from += expectedSize) {
                add(Arrays.copyOfRange(numbers, from, from + expectedSize), place);
            }
        } else {
            add(
                    pairs
                            ? IntStream.range(0, size / 2)
                                    .map(row -> numbers[2 * row + 1])
                                    .toArray()
                            : numbers,
                    place);
        }
    }

    /** Recognises the board's own number, as in "Solution 3  1 3 0 2". */
    private boolean startsWithALabel(int[] numbers) {
        return knownSize() > 0
                ? numbers.length == knownSize() + 1 && knownSize() > 1
                : !isSolution(numbers) && isSolution(Arrays.copyOfRange(numbers, 1, numbers.length));
    }

    /** Recognises each row's number and then its column, as in {0: 1, 1: 3, 2: 0, 3: 2}. */
    private static boolean arePairs(int[] numbers) {
        return numbers.length % 2 == 0 && numbers.length >= 8 && countsUp(numbers, 2);
    }

    private static boolean countsUp(int[] numbers, int stride) {
        for (int i = 0; i * stride < numbers.length; i++) {
            if (numbers[i * stride] != numbers[0] + i) {
                return false;
            }
        }
        return true;
    }

    void add(int[] columns, BoardListener.Place place) {
        int size = columns.length;
        if (size < 3 && size != expectedSize) {
            if (size == 1 && columns[0] <= 1) { // the solution of n = 1
                captions.boardMayFollow();
            }
            captions.holdUnlessBesideAGrid(() -> emit(columns, place));
        } else if (size > 3 && countsUp(columns, 1)) {
            captions.holdUnlessColumnLabels(size, place.line(), () -> emit(columns, place));
        } else {
            captions.listFollows();
            emit(columns, place);
        }
    }

    /** Adds the digits of a word in a sentence, which may be a board, but also a year or somebody's number. */
    void addDigits(int[] digits, BoardListener.Place place) {
        if (knownSize() > 0 || isSolution(digits)) {
            captions.release();
            add(digits, place);
        } else {
            captions.holdUnlessBeforeABoard(() -> emit(digits, place));
        }
    }

    /** Adds a few numbers that make no board. Among lists, they are what is left of one. */
    void addUnreadable(BoardListener.Place place) {
        captions.holdUnlessBesideAGrid(() -> listener.fragment(null, place));
    }

    void gridAt(long firstLine, long lastLine, int size) {
        captions.gridFollows(firstLine, lastLine, size);
    }

    /** Passes on whatever was held back. */
    void end() {
        captions.release();
    }

    private void emit(int[] columns, BoardListener.Place place) {
        originIsSettled = originIsSettled || isSolution(last);
        origin = originIsSettled ? origin : originOf(columns, origin);
        last = board(columns, origin);
        listener.board(last, origin == 0 ? Notation.COLUMNS_FROM_0 : Notation.COLUMNS_FROM_1, place);
    }

    private static int originOf(int[] columns, int otherwise) {
        if (IntStream.of(columns).anyMatch(column -> column == 0)) {
            return 0;
        }
        return IntStream.of(columns).anyMatch(column -> column == columns.length) ? 1 : otherwise;
    }

    private static boolean isSolution(int[] columns) {
        return isSolution(board(columns.clone(), originOf(columns, 0)));
    }

    private static boolean isSolution(WrittenBoard board) {
        return board.size() > 3 && board.fault(Puzzle.of(board.size())).isEmpty();
    }

    /** Makes a board, and spoils the array. */
    private static WrittenBoard board(int[] columns, int origin) {
        int size = columns.length;
        for (int row = 0; row < size; row++) {
            if (columns[row] < origin || columns[row] - origin >= size) {
                return WrittenBoard.broken(
                        size, List.of(), new Fault.OffTheBoard(row, columns[row], origin, size - 1 + origin));
            }
            columns[row] -= origin;
        }
        return WrittenBoard.of(Board.of(columns));
    }
}
