package org.nqueens.programs;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.formats.Text;

/**
 * An error that ended a program, in its own words and at its author's own lines.
 *
 * @param frames the innermost few
 */
public record Crash(Kind kind, String message, List<String> frames) {
    /** What an error says about whose fault it is. */
    public enum Kind {
        /** It wanted input or an argument that it was not given. */
        INPUT,
        /** It needs a package, a file or a display that this machine lacks. */
        MACHINE,

        OUT_OF_MEMORY,
        /** Its own code threw or asserted on purpose, as in refusing a size or in showing how it is used. */
        DELIBERATE,
        OTHER
    }

    /** Returns the line of its innermost frame, or 0 if that is not known. */
    public int line() {
        Matcher number =
                Pattern.compile("(?:, line |\\.java:)(\\d{1,9})").matcher(frames.isEmpty() ? "" : frames.get(0));
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    /** Makes a crash of the first kind whose pattern is found in the message or the innermost frame. */
    public static Crash of(String message, Stream<String> frames, boolean isDeliberate, Map<Kind, String> patterns) {
        List<String> shown = frames.map(frame -> Text.shorten(frame.strip(), 140))
                .distinct()
                .limit(4)
                .toList();
        String evidence = message + "\n" + (shown.isEmpty() ? "" : shown.get(0));
        Kind kind = Stream.of(Kind.values())
                .filter(each -> patterns.containsKey(each)
                        && Pattern.compile(patterns.get(each)).matcher(evidence).find())
                .findFirst()
                .orElse(isDeliberate ? Kind.DELIBERATE : Kind.OTHER);
        return new Crash(kind, Text.shorten(message.strip(), 200), shown);
    }

    /** Tells whether it may be down to how the program was run, and so says nothing about its author. */
    public boolean isObstacle() {
        return kind == Kind.INPUT || kind == Kind.MACHINE;
    }
}
