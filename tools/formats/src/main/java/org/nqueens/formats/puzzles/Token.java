package org.nqueens.formats.puzzles;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word, a number or a sign of a parameter file, in lower case. The end of the file is an empty one. */
record Token(String text, int start, int end) {

    private static final Pattern NUMBER = Pattern.compile("-?\\d++");

    /** Space, comments and Markdown fences, and then a token. */
    private static final Pattern NEXT =
            Pattern.compile("(?d)(?:[\\p{Z}\t\n\\u001A]|(?:[$#]|```).*+)*+(-?\\d++|\\w++|.)");

    /** Returns the first token from a position on. */
    static Token at(String file, int position) {
        Matcher next = NEXT.matcher(file).region(position, file.length());
        return next.lookingAt()
                ? new Token(next.group(1).toLowerCase(Locale.ROOT), next.start(1), next.end())
                : new Token("", position, position);
    }

    boolean isNumber() {
        return NUMBER.matcher(text).matches();
    }
}
