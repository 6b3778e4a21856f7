package org.nqueens.formats.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A mark, such as a comma, or the characters between two marks.
 *
 * @param value that of a number, or the length of a word without the signs that follow it
 */
record Token(Kind kind, String text, int value) {
    /** A text is of the first kind that it matches. The marks come first. */
    enum Kind {
        END(""),
        LINE_BREAK("\n"),
        SPACE("[\\p{Z}<>\\u200B\\uFEFF\\u001A]"),
        DELIMITER("[,;\t\\uFF0C]"),
        BAR("[|\\u2502\\u2503\\u2551]"),
        QUOTE("[\"']"),
        OPEN("[\\[({\\uFF08]"),
        CLOSE("[\\])}\\uFF09]"),
        COLON("[:=\\uFF1A]"),
        /** A whole number, also if written like "3.", "3.0" or "3.00e+00". */
        NUMBER("-?\\d+(\\.0*)?|\\d\\.\\d+[eE]\\+0[0-8]"),
        QUEEN("[Qq](?!00)\\d{1,3}|[Tt]rue|np\\.True_"),
        EMPTY_SQUARE("[Ff]alse|np\\.False_|None|null"),
        CHESS_SQUARE("Q?[a-pA-P]\\d\\d?"),
        /** A board in FEN, or single digits and words that are joined by dashes. */
        UNKNOWN_FORM("(?i)(?=.*q)([\\dpnbrqk]++/){3,}+[\\dpnbrqk]+|(?=.*\\pL{2})((\\pL++-)?\\d(-|$)){3,}+\\pL*"),
        /** Has two letters side by side, other than those that are used for cells, or an ideograph and a digit. */
        WORD("(.*(?![qXxOo]{2})[\\pL&&[^Q]][\\pL\\pM&&[^Q]]|(?=.*\\d).*\\p{Lo}).*"),
        /** Numbers that are no part of a board, such as 0.25, 8x8 or a date. */
        QUANTITY("[^Q\\d]*+(\\d++([.x\\u00D7]\\d++){1,2}|(?=.*\\d\\d)\\d++([^Q\\d]\\d++){2})[^Q\\d]*+"),
        /** Numbers with signs between, such as 1-3-0-2. */
        NUMBERS("[^Q\\d]*+\\d++([^Q\\d]\\d++)++[^Q\\d]*+"),
        /** Anything else, such as "Q" or ".Q..". */
        SIGNS("(?!)");

        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    /** A longer text is not matched, since it can only be a row. */
    static final int LONGEST_MATCHED = 200;

    private static final int LARGEST_NUMBER = 1_000_000_000;

    static Token of(String text) {
        for (Kind kind : text.length() > LONGEST_MATCHED ? new Kind[0] : Kind.values()) {
            Matcher match = kind.pattern.matcher(text);
            if (match.matches() && kind == Kind.NUMBER) {
                double value = Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, Double.parseDouble(text)));
                return new Token(value % 1 > 0 ? Kind.QUANTITY : kind, text, (int) value);
            } else if (match.matches()) {
                return new Token(kind, text, kind == Kind.WORD ? match.end(1) : 0);
            }
        }
        return new Token(Kind.SIGNS, text, 0);
    }

    boolean isMark() {
        return kind.compareTo(Kind.NUMBER) < 0;
    }

    boolean separatesCells() {
        return isMark() && kind != Kind.COLON;
    }

    boolean endsALine() {
        return kind == Kind.LINE_BREAK || kind == Kind.END;
    }
}
