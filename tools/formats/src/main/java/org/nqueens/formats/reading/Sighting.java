package org.nqueens.formats.reading;

import org.jspecify.annotations.Nullable;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Phrase.Trait;

/**
 * What a decoder sees: a board, or a fragment if that is null.
 *
 * @param queen the sign that a grid uses
 */
record Sighting(
        @Nullable WrittenBoard board,
        @Nullable Notation notation,
        Phrase start,
        long lastLine,
        int queen,
        Doubt doubt) {
    /** What else it may be. The boards beside it decide. */
    enum Doubt {
        NONE,
        CAPTION, // a size or a total, beside a grid
        LABELS, // of the columns of a grid or a table
        TITLE // a year or somebody's number, before the first board
    }

    /** Labels stand at most this many lines from their grid, which leaves room for a ruled line. */
    private static final int LABEL_DISTANCE = 2;

    static Sighting of(@Nullable WrittenBoard board, @Nullable Notation notation, Phrase start) {
        return new Sighting(board, notation, start, start.place().line(), 0, Doubt.NONE);
    }

    static Sighting fragment(@Nullable Notation notation, Phrase start) {
        return of(null, notation, start);
    }

    /** A few numbers that make no board. Among lists, they are what is left of one. */
    static Sighting leftover(Phrase start) {
        return new Sighting(null, null, start, start.place().line(), 0, Doubt.CAPTION);
    }

    int size() {
        return board == null ? 0 : board.size();
    }

    boolean isExplainedBy(Sighting other) {
        boolean grid = other.notation == Notation.GRID && other.size() > 0;
        long distance = Math.max(other.start.place().line() - lastLine, lastLine - other.lastLine);
        return switch (doubt) {
            case NONE -> false;
            case CAPTION -> grid;
            case LABELS -> grid && other.size() == size() && distance <= LABEL_DISTANCE;
            case TITLE -> !other.start.is(Trait.DIGITS) && (other.doubt == Doubt.NONE || other.size() == 1);
        };
    }
}
