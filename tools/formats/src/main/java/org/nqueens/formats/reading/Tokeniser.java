package org.nqueens.formats.reading;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.nqueens.formats.reading.Token.Kind;

/** Splits a text into tokens, a piece at a time. It is the first step in reading both boards and puzzles. */
final class Tokeniser {
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001B\\[[^\\p{L}\n]*\\p{L}?");
    private static final Pattern NUMPY_SCALAR = Pattern.compile("\\bnp\\.(?!array)\\w+\\(([^()\n]*)\\)");
    private static final int LONGEST_PIECE = 1 << 20;
    private static final int MOST_REMEMBERED = 10_000;

    // A long text says the same things again and again, so tokens are remembered.
    private static final Token[] CHARACTERS = new Token[Character.MAX_VALUE + 1];
    private final Map<String, Token> remembered = new HashMap<>();

    private final Reader reader;
    private final char[] buffer = new char[1 << 12];
    private boolean inSentence;

    private Tokeniser(Reader text) {
        reader = new BufferedReader(text);
    }

    /** Returns the tokens of a text, and then {@link Kind#END} for ever. They may throw an UncheckedIOException. */
    static Lookahead<Token> tokens(Reader text) {
        Tokeniser tokeniser = new Tokeniser(text);
        return new Lookahead<>(() -> tokeniser.split(tokeniser.nextPiece()));
    }

    static String withoutColours(String text) {
        return text.indexOf('\u001B') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
    }

    /** Reads some text, as far as a place where no token is cut in two. */
    private String nextPiece() {
        try {
            StringBuilder piece = new StringBuilder().append(buffer, 0, Math.max(0, reader.read(buffer)));
            for (int next = reader.read(); next >= 0; next = reader.read()) {
                if (piece.append((char) next).length() > LONGEST_PIECE || " ,\t\n".indexOf(next) >= 0) {
                    break;
                }
            }
            return piece.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Token> split(String piece) {
        // Word processors join three dots, and emoji come with a selector.
        String text = withoutColours(piece).replace("\u2026", "...").replace("\uFE0F", "");
        text = text.replace("\r\n", "\n").replace('\r', '\n');
        text = text.contains("np.") ? NUMPY_SCALAR.matcher(text).replaceAll("$1") : text;
        List<Token> tokens = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            Token token = of(sign);
            if ((sign == '?' || sign == '!') && (inSentence || (i > start && isLetter(text.charAt(i - 1))))) {
                token = new Token(Kind.COLON, token.text(), 0); // it ends a prompt, and is no cell
            }
            if (token.isMark()) {
                addBetweenMarks(text, start, i, tokens);
                tokens.add(token);
                inSentence &= sign != '\n' && sign != '[';
                start = i + 1;
            }
        }
        addBetweenMarks(text, start, text.length(), tokens);
        return piece.isEmpty() ? List.of(Token.of("")) : tokens;
    }

    private void addBetweenMarks(String text, int start, int end, List<Token> tokens) {
        if (end > start) {
            Token token = end - start == 1 ? of(text.charAt(start)) : of(text.substring(start, end));
            inSentence |= token.kind() == Kind.WORD;
            tokens.add(token);
        }
    }

    private static boolean isLetter(char sign) {
        return sign != 'Q' && Character.isLetter(sign);
    }

    private static Token of(char sign) {
        Token token = CHARACTERS[sign];
        if (token == null) {
            token = Token.of(String.valueOf(sign));
            CHARACTERS[sign] = token;
        }
        return token;
    }

    private Token of(String text) {
        int digits = 0;
        while (digits < text.length() && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
            digits++;
        }
        if (digits == text.length() && digits < 10) {
            return new Token(Kind.NUMBER, text, Integer.parseInt(text));
        } else if (remembered.size() == MOST_REMEMBERED) {
            remembered.clear();
        }
        return text.length() > Token.LONGEST_MATCHED ? Token.of(text) : remembered.computeIfAbsent(text, Token::of);
    }
}
