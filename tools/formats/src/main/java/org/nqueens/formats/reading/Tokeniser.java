package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nqueens.formats.TextInput;
import org.nqueens.formats.reading.Token.Kind;

/** Splits a line into tokens. It is the first step in reading both boards and puzzles. */
public final class Tokeniser {
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001B\\[[^\\p{L}\n]*\\p{L}?");
    private static final Pattern NUMPY_SCALAR = Pattern.compile("\\bnp\\.(?!array)\\w+\\(([^()]*)\\)");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.0*)?|\\d\\.\\d+[eE]\\+0[0-8]");
    private static final int LARGEST_NUMBER = 1_000_000_000;
    private static final int LONGEST_MATCHED = 200;

    /** What else a text with digits may be. The first that matches counts. */
    private static final List<Map.Entry<Kind, Pattern>> WITH_DIGITS = List.of(
            Map.entry(Kind.QUEEN, Pattern.compile("[Qq]\\d{1,3}")),
            Map.entry(Kind.CHESS_SQUARE, Pattern.compile("Q?[a-pA-P]\\d\\d?")),
            Map.entry(Kind.UNKNOWN_FORM, Pattern.compile("(?i)(?=.*q)([\\dpnbrqk]+/){3,}[\\dpnbrqk]+")),
            Map.entry(Kind.UNKNOWN_FORM, Pattern.compile("(?=.*\\p{L}{2})((\\p{L}++-)?\\d(-|$)){3,}\\p{L}*")));

    private static final Pattern NUMBERS = Pattern.compile("[^Q\\d]*\\d+([^Q\\d]\\d+)+[^Q\\d]*");
    private static final Pattern QUANTITY =
            Pattern.compile("\\D*(\\d+([.x\u00D7]\\d+){1,2}|(?=.*\\d\\d)\\d+(\\D\\d+){2})\\D*");

    /** Most tokens are one ASCII character, so those are made once. */
    private static final Token[] ASCII =
            IntStream.range(0, 128).mapToObj(code -> single((char) code)).toArray(Token[]::new);

    private Tokeniser() {}

    public static List<Token> tokens(String line) {
        // Word processors join three dots, and emoji come with a selector.
        String text = withoutColours(line).replace("\u2026", "...").replace("\uFE0F", "");
        text = text.contains("np.") ? NUMPY_SCALAR.matcher(text).replaceAll("$1") : text;
        List<Token> tokens = new ArrayList<>(Math.min(text.length(), 64));
        boolean inSentence = false;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            Token mark = sign < ASCII.length ? ASCII[sign] : single(sign);
            if ((sign == '?' || sign == '!') && (inSentence || (i > start && isLetter(text.charAt(i - 1))))) {
                mark = new Token(Kind.COLON, mark.text());
            }
            if (mark.kind() != Kind.SIGNS && mark.kind() != Kind.NUMBER) {
                inSentence |= addBetweenMarks(text, start, i, tokens);
                inSentence &= mark.kind() != Kind.OPEN || sign == '(';
                tokens.add(mark);
                start = i + 1;
            }
        }
        addBetweenMarks(text, start, text.length(), tokens);
        return tokens;
    }

    static String withoutColours(String line) {
        return line.indexOf('\u001B') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
    }

    private static Token single(char sign) {
        Kind kind = switch (sign) {
            case '\n' -> Kind.LINE_BREAK;
            case ',', ';', '\t' -> Kind.DELIMITER;
            case '|', '\u2502', '\u2503', '\u2551' -> Kind.BAR;
            case '"', '\'' -> Kind.QUOTE;
            case '[', '(', '{' -> Kind.OPEN;
            case ']', ')', '}' -> Kind.CLOSE;
            case '<', '>' -> Kind.ANGLE;
            case ':', '=' -> Kind.COLON;
            default -> isDigit(sign) ? Kind.NUMBER : TextInput.isSeparator(sign) ? Kind.SPACE : Kind.SIGNS;
        };
        return new Token(kind, String.valueOf(sign), isDigit(sign) ? sign - '0' : 0);
    }

    /** Adds what stands between two marks, and tells whether it holds a word. Cells may be glued to a prompt. */
    private static boolean addBetweenMarks(String line, int start, int end, List<Token> tokens) {
        if (end - start == 1 && line.charAt(start) < ASCII.length) {
            tokens.add(ASCII[line.charAt(start)]);
        } else if (end > start) {
            String text = line.substring(start, end);
            Token token = classify(text);
            tokens.add(token);
            String glued = text.substring(token.text().length());
            if (!glued.isEmpty()) {
                boolean cells = glued.chars().anyMatch(sign -> sign == 'Q' || isDigit(sign));
                tokens.add(cells ? classify(glued) : new Token(Kind.PUNCTUATION, glued));
            }
            return token.kind() == Kind.WORD;
        }
        return false;
    }

    private static Token classify(String text) {
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            digits += isDigit(text.charAt(i)) ? 1 : 0;
        }
        if (digits == text.length() && digits < 10) {
            return new Token(Kind.NUMBER, text, Integer.parseInt(text));
        } else if (digits > 0 && NUMBER.matcher(text).matches() && Math.rint(value(text)) == value(text)) {
            return new Token(Kind.NUMBER, text, (int) value(text));
        }
        int endOfWord = endOfWord(text);
        if (digits > 0 && text.length() < LONGEST_MATCHED) {
            for (Map.Entry<Kind, Pattern> form : WITH_DIGITS) {
                if (form.getValue().matcher(text).matches()) {
                    return new Token(form.getKey(), text);
                }
            }
            if (endOfWord == 0 && NUMBERS.matcher(text).matches()) {
                return new Token(QUANTITY.matcher(text).matches() ? Kind.QUANTITY : Kind.NUMBERS, text);
            }
        }
        return switch (endOfWord == 0 ? "" : text) {
            case "" -> new Token(Kind.SIGNS, text);
            case "True", "true", "np.True_" -> new Token(Kind.QUEEN, text);
            case "False", "false", "np.False_", "None", "null" -> new Token(Kind.EMPTY_SQUARE, text);
            default -> new Token(Kind.WORD, text.substring(0, endOfWord));
        };
    }

    private static double value(String number) {
        return Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, Double.parseDouble(number)));
    }

    /** Finds the end of the last two letters side by side, other than those that are used for cells, or returns 0. */
    private static int endOfWord(String text) {
        for (int end = text.length(); end > 1; end--) {
            char first = text.charAt(end - 2);
            char second = text.charAt(end - 1);
            if (isLetter(first) && isLetter(second) && ("qXxOo".indexOf(first) < 0 || "qXxOo".indexOf(second) < 0)) {
                return end;
            }
        }
        return 0;
    }

    private static boolean isLetter(char sign) {
        return sign != 'Q' && Character.isLetter(sign);
    }

    private static boolean isDigit(int sign) {
        return sign >= '0' && sign <= '9';
    }
}
