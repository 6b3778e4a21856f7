package org.nqueens.formats.reading;

/**
 * A mark of punctuation, or the characters between two such marks.
 *
 * @param value that of a {@link Kind#NUMBER}
 */
public record Token(Kind kind, String text, int value) {
    public enum Kind {
        SPACE,
        LINE_BREAK,
        /** A comma, a semicolon or a tab. */
        DELIMITER,
        BAR,
        QUOTE,
        OPEN,
        CLOSE,
        /** Either of {@code <} and {@code >}. */
        ANGLE,
        /** A colon, an equals sign, or the question mark that ends a prompt. */
        COLON,
        WORD,
        /** Signs at the end of a word, such as a full stop. */
        PUNCTUATION,
        /** A whole number, also if written like "3.", "3.0" or "3.00e+00". */
        NUMBER,
        /** Numbers with signs between, such as 1-3-0-2. */
        NUMBERS,
        /** Numbers that are no part of a board, such as 0.25, 8x8 or a date. */
        QUANTITY,
        /** True, or a numbered queen such as Q3. */
        QUEEN,
        /** False, or None. */
        EMPTY_SQUARE,
        CHESS_SQUARE,
        /** A board in FEN, or single digits and words that are joined by dashes. */
        UNKNOWN_FORM,
        /** Anything else, such as "Q" or ".Q..". */
        SIGNS
    }

    Token(Kind kind, String text) {
        this(kind, text, 0);
    }
}
