package org.nqueens.formats.reading;

import java.util.EnumSet;
import java.util.Set;
import org.nqueens.formats.reading.BoardListener.Place;

/**
 * What a decoder reads: cells that stand together, or something that stands between such cells.
 *
 * @param wording a hash of the words before it on its line, or 0 if there are none
 */
record Phrase(Kind kind, Cells cells, Place place, int wording, Set<Trait> traits) {
    enum Kind {
        ROW,
        LIST,
        PAIR,
        CHESS_SQUARE,
        SENTENCE_PAIR, // as in "row 1, column 3"
        WORDS,
        DAMAGED_LIST,
        UNKNOWN_FORM,
        END_OF_LIST, // the bracket after rows or pairs
        EMPTY_BOARD, // as in [[]]
        BLANK_LINE,
        END_OF_TEXT
    }

    enum Trait {
        COMPACT, // nothing stands between its cells, as in .Q..
        DIGITS, // it is a number in a sentence, which may be a board, but also a year or a total
        BRACKETED,
        QUOTED, // it is a string in a list
        DELIMITED, // its line has commas, semicolons or tabs
        INDENTED, // its line starts with a space or an empty field
        SUSPECT // unless it is a square of a board, it is what is left of a list
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    Phrase as(Kind otherKind, Cells otherCells) {
        return new Phrase(otherKind, otherCells, place, wording, traits);
    }

    Phrase with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Phrase(kind, cells, place, wording, more);
    }
}
