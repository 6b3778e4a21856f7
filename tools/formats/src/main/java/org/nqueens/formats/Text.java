package org.nqueens.formats;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Words for people, the same in every locale. */
public final class Text {

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069\\u2028\\u2029]");

    private Text() {}

    /** Spells out control codes, so that a user's text can neither drive a terminal nor break a line. */
    public static String printable(String text) {
        return CONTROL.matcher(text)
                .replaceAll(code -> format("\\\\x%02x", (int) code.group().charAt(0)));
    }

    /** Like {@link #printable}, but for a message of several lines, which become one. */
    public static String oneLine(String text) {
        return printable(String.join(" ", text.lines().map(String::strip).toList()));
    }

    /** Like {@link #printable}, but keeps line breaks and tabs. */
    public static String printableLines(String text) {
        return text.replace("\t", "    ").lines().map(Text::printable).collect(joining("\n"));
    }

    /** Quotes a user's value for a message, cutting it short if it is long. */
    public static String quote(String value) {
        return "'" + printable(shorten(value, 60)) + "'";
    }

    public static String shorten(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length - 3) + "...";
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be a dependency of its own
    public static String format(String format, @Nullable Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    /** Returns {@code 1 board} or {@code 2,680 boards}. */
    public static String plural(long count, String noun) {
        return format("%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Returns the name that an enum constant has on the command line. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Says why a file operation failed, without repeating the file's name. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return requireNonNullElse(reason, failure.getClass().getSimpleName());
    }

    /** Returns the known name that a typed one was probably meant to be. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String name = shorten(typed, 60).toLowerCase(Locale.ROOT);
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        return known.stream()
                .filter(other -> (name.length() > 2 && other.contains(name))
                        || edits.apply(name, other) <= Math.max(2, name.length() / 3))
                .min(Comparator.comparing((String other) -> !other.startsWith(name))
                        .thenComparing(other -> edits.apply(name, other)));
    }

    /** Quotes a word, if need be, for both sh and PowerShell. They escape an apostrophe differently, so double quotes are tried first. */
    public static String forShell(String word) {
        String doubled = word.replaceAll("['\u2018-\u201B]", "$0$0");
        if (!doubled.equals(word) && word.matches("[^\"\u201C-\u201E$`!\\\\]*")) {
            return '"' + word + '"';
        } else if (!doubled.equals(word) && File.separatorChar == '\\') {
            return "'" + doubled + "'";
        }
        return word.matches("[\\w./,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
