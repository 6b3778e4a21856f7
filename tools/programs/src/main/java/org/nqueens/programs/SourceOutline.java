package org.nqueens.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The little that has to be known of source code before it is compiled. No edit here moves a character. */
public final class SourceOutline {

    /** A top-level class, from the start of its declaration to just after its closing brace. */
    private record Type(String name, int start, int end) {}

    private static final Pattern COMMENT_OR_STRING = Pattern.compile(
            "//[^\n]*+|/\\*(?s:.*?)\\*/|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.){1,6}'");
    private static final Pattern LANDMARK =
            Pattern.compile("[{}]|(?:\\b(?:public|final|abstract)\\s+)*+\\b(?:class|struct)\\s+(\\w+)[^;{}()]*+\\{");

    private static final Pattern PYTHON_COMMENT_OR_STRING = Pattern.compile(
            "#[^\n]*+|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'");

    private SourceOutline() {}

    /** Returns the text with its comments blanked out, and its strings but for their first quotation mark. */
    public static String code(Source source) {
        return without(source.hasExtension("py") ? PYTHON_COMMENT_OR_STRING : COMMENT_OR_STRING, source.text());
    }

    /** Counts the braces and brackets that are open at a position in some code. */
    public static int depthAt(String code, int position) {
        return code.chars()
                .limit(position)
                .map(sign -> sign == '{' || sign == '(' ? 1 : sign == '}' || sign == ')' ? -1 : 0)
                .sum();
    }

    private static String without(Pattern commentOrString, String text) {
        StringBuilder code = new StringBuilder(text);
        commentOrString
                .matcher(text)
                .results()
                .forEach(found -> blank(
                        code, found.start() + ("\"'".indexOf(text.charAt(found.start())) < 0 ? 0 : 1), found.end()));
        return code.toString();
    }

    /** Returns the name of the top-level class around a position, with a dot after it; empty if there is none. */
    public static String ownerAt(Source source, int position) {
        return types(source.text()).stream()
                .filter(type -> type.start < position && position < type.end)
                .map(type -> type.name + ".")
                .collect(Collectors.joining());
    }

    private static List<Type> types(String text) {
        List<Type> types = new ArrayList<>();
        int depth = 0;
        MatchResult opening = null;
        for (MatchResult found :
                LANDMARK.matcher(without(COMMENT_OR_STRING, text)).results().toList()) {
            opening = depth == 0 ? found : opening;
            depth += found.group().equals("}") ? -1 : 1;
            if (depth == 0 && opening != null && opening.group(1) != null) {
                types.add(new Type(opening.group(1), opening.start(), found.end()));
            }
        }
        return types;
    }

    /** Overwrites a stretch with spaces, keeping its line breaks. */
    public static void blank(StringBuilder text, int from, int to) {
        for (int i = from; i < to; i++) {
            text.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
        }
    }
}
