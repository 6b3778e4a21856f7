package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A whole number that a text states, such as a total.
 *
 * @param label finds the same number in the output for another size. It is the text on either side, as far as the next
 *     numeral, with "#" for the number. Words are cut to three letters, so that plurals agree.
 */
public record StatedNumber(long value, String label, String line) {
    /** A sign, digits with any commas for thousands, and what follows a point. It does not start within a word. */
    private static final Pattern NUMERAL = Pattern.compile("(?i)((?<![\\w-])-)?(?:(?<![a-z\\d])|(?<=\\dx))"
            + "((?<!\\d,)[1-9]\\d{0,2}(?:,\\d{3})++(?!,?\\d)|\\d++)((?:\\.\\d++)*+(?:e[-+]?\\d++)?)");

    /** After a numeral: a unit of time, or the end of a word such as "4th". */
    private static final Pattern UNIT = Pattern.compile("(?i)(\\h*([mnu\u00B5\u03BC]?s|(milli|micro|nano)?sec(ond)?s?"
            + "|[mnu]secs?|millis|micros|nanos|min(ute)?s?)|[a-z]{1,2})(?![\\p{L}\\d])");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern LEFT_OUT_OF_LABELS = Pattern.compile("(?<=\\p{L}{3})\\p{L}+|[\\s\\h]+");

    /** Lists the whole numbers of a short text in order, without times and lines that are only a row of numbers. */
    public static List<StatedNumber> in(String text) {
        return text.lines()
                .flatMap(line -> inLine(Tokeniser.withoutColours(line)).stream())
                .toList();
    }

    private static List<StatedNumber> inLine(String line) {
        List<MatchResult> numerals = NUMERAL.matcher(line).results().toList();
        if (numerals.size() >= 4 && !LETTER.matcher(line).find()) {
            return List.of();
        }
        List<StatedNumber> numbers = new ArrayList<>();
        for (int i = 0; i < numerals.size(); i++) {
            MatchResult numeral = numerals.get(i);
            String digits = numeral.group(2).replace(",", "");
            boolean whole = digits.length() <= 18 && numeral.group(3).matches("(\\.0+)?");
            if (whole
                    && !UNIT.matcher(line).region(numeral.end(), line.length()).lookingAt()) {
                int from = i == 0 ? 0 : numerals.get(i - 1).end();
                int to = i + 1 == numerals.size()
                        ? line.length()
                        : numerals.get(i + 1).start();
                String around = line.substring(from, numeral.start()) + "#" + line.substring(numeral.end(), to);
                String label = LEFT_OUT_OF_LABELS.matcher(around).replaceAll("").toLowerCase(Locale.ROOT);
                numbers.add(
                        new StatedNumber((numeral.group(1) == null ? 1 : -1) * Long.parseLong(digits), label, line));
            }
        }
        return numbers;
    }
}
