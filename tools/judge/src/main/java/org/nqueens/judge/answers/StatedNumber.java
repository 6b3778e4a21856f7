package org.nqueens.judge.answers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A whole number in an output, which may be the count.
 *
 * @param key the words on either side of it, and how many numbers after it have the same, so that it is found again
 *     in the output for another size
 */
record StatedNumber(long value, String key, String line) {
    /** A whole number that is not a time, a decimal or a part of a word. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(?<![\\d.a-wyz])(-?(?:\\d{1,3}(?:,\\d{3})+(?![\\d,])|\\d{1,18}))(?!\\d|\\.\\d|e-|\\h*(?:[mn\u00b5u]?s|(?:milli|micro|nano)?sec\\w*|millis)\\b)");

    private static final Pattern WORD = Pattern.compile("(?i)\\b(?!(?:is|are|was|were)\\b)(\\p{L}+?)s?\\b");
    private static final Pattern SOLUTIONS =
            Pattern.compile("(?i)\\b(solutions|ways|arrangements|placements|configurations)\\b");
    private static final Pattern TOTAL = Pattern.compile("(?i)\\b(count|total|answer)\\b");
    private static final Pattern SOMETHING_ELSE = Pattern.compile(
            "(?i)time|elapsed|took|node|call|step|iter|tr(y|ie)|test|check|visit|explor|backtrack|compar|move|generation|thread|conflict|attack|first|so far|unique|fundamental|symmetr|memory|queens placed");

    private static final Pattern PLAIN_WORD = Pattern.compile(
            "(?i)solution|way|count|total|answer|number|no|of|found|there|ha|the|a|for|in|n|x|board|size|queen|problem|valid|m?s?|(milli)?sec(ond)?");

    static List<StatedNumber> in(String text) {
        List<StatedNumber> numbers = new ArrayList<>();
        Map<String, Integer> later = new HashMap<>();
        List<String> lines = text.lines().toList();
        for (int i = lines.size() - 1; i >= 0; i--) {
            String line = lines.get(i);
            List<MatchResult> found = NUMBER.matcher(line).results().toList();
            for (int j = found.size() - 1;
                    j >= 0 && found.size() < (WORD.matcher(line).find() ? 12 : 4);
                    j--) {
                MatchResult number = found.get(j);
                String before = WORD.matcher(line)
                        .region(0, number.start())
                        .results()
                        .reduce((first, last) -> last)
                        .map(word -> word.group(1))
                        .orElse("");
                String after = WORD.matcher(line)
                        .region(number.end(), line.length())
                        .results()
                        .findFirst()
                        .map(word -> word.group(1))
                        .orElse("");
                String words = before + "|" + after + "|";
                numbers.add(new StatedNumber(
                        Long.parseLong(number.group(1).replace(",", "")),
                        words + later.merge(words, 1, Integer::sum),
                        line));
            }
        }
        return numbers;
    }

    static List<Long> valuesIn(String line) {
        return NUMBER.matcher(line)
                .results()
                .map(number -> Long.valueOf(number.group(1).replace(",", "")))
                .toList();
    }

    /** Tells whether another number is one more, and is the next that has the same words. */
    boolean isContinuedBy(StatedNumber other) {
        int end = key.lastIndexOf('|') + 1;
        return other.value == value + 1
                && other.key.equals(key.substring(0, end) + (Integer.parseInt(key.substring(end)) - 1));
    }

    /** Tells whether its line leaves no doubt that it means all the solutions that there are. */
    boolean claimsToBeComplete() {
        return claimsToBeTheTotal()
                && line.matches("(?i)(?!.*(found|shown|printed))(?=.*(total|number of)).*solutions.*");
    }

    /** Tells whether its line says that it gives the number of solutions, and nothing else. */
    boolean claimsToBeTheTotal() {
        return (namesSolutions() || TOTAL.matcher(line).find())
                && !key.matches("(?i)(size|n)\\|.*|.*\\|(queen|x|by)\\|.*")
                && !isAboutSomethingElse();
    }

    boolean namesSolutions() {
        return SOLUTIONS.matcher(line).find();
    }

    /** Tells "Solutions: 8" from "Solutions for 8". */
    boolean isBesideSolutions() {
        return key.matches("(?i)(.*\\|)?(solution|way)\\|.*");
    }

    /** Tells "Total: 3" and "Found 3 solutions" from "Total operations: 3". */
    boolean hasOnlyPlainWords() {
        return WORD.matcher(line)
                .results()
                .allMatch(word -> PLAIN_WORD.matcher(word.group(1)).matches());
    }

    boolean isAboutSomethingElse() {
        return SOMETHING_ELSE.matcher(line).find();
    }
}
