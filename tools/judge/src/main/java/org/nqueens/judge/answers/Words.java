package org.nqueens.judge.answers;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * All the English that the judge knows. These words choose between readings that the runs cannot tell apart, and never
 * overrule a run. Where a program has none of them and the choice matters, a person makes it.
 */
public final class Words {
    private static final Pattern WORD = Pattern.compile("\\b(?![QqXxOo]+\\b)\\p{L}{2,}");

    private static final Pattern NONE =
            Pattern.compile("(?i)\\b(no|not|none|cannot|impossible|false|null)\\b|n't|fail");
    private static final Pattern REFUSAL = Pattern.compile("(?i)\\b(must|should|least|invalid|too|four|supported)\\b");
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)\\b(solutions|ways|arrangements|placements|configurations)\\b|^\\W*(total|count|answer)\\W*\\d+\\W*$");
    private static final Pattern ONLY_SOME =
            Pattern.compile("(?i)first|show|print|max|up to|so far|partial|tried|unique|distinct|fundamental");
    private static final Pattern ALL_THERE_ARE = Pattern.compile("(?i)(?!.*found).*(total|number of).*");

    private Words() {}

    /** Returns the words of a text, in any language. */
    public static Set<String> in(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    /** Tells whether a text says that there is no solution, if only by an empty list or a -1. */
    public static boolean sayNone(String text) {
        return text.matches("[\\s\\[\\]]*|\\s*-1\\s*") || NONE.matcher(text).find();
    }

    public static boolean refuse(String text) {
        return REFUSAL.matcher(text).find();
    }

    static boolean endInNoSolution(String text) {
        return text.strip().matches("(?is).*\\b(no solutions?( exists?)?|solution does not exist)\\W*");
    }

    /** Tells whether a line gives a number of solutions, and not of some that were picked. */
    static boolean nameATotal(String line) {
        return TOTAL.matcher(line).find() && !ONLY_SOME.matcher(line).find();
    }

    /** Tells "Number of solutions: 1" from "Solutions found: 1", which a program that seeks only one may say. */
    static boolean nameAllThereAre(String line) {
        return nameATotal(line) && ALL_THERE_ARE.matcher(line).matches();
    }
}
