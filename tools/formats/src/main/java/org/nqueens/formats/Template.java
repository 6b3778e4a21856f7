package org.nqueens.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resource files with {@code {{name}}} slots. */
public final class Template {

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private Template() {}

    /** Fills every slot in one pass, so a value is never searched for slots. The caller escapes the values. */
    public static String fill(Class<?> owner, String resource, Map<String, ?> values) {
        Matcher slot = SLOT.matcher(read(owner, resource));
        StringBuilder text = new StringBuilder();
        while (slot.find()) {
            slot.appendReplacement(text, "");
            text.append(requireNonNull(values.get(slot.group(1)), slot.group()));
        }
        return slot.appendTail(text).toString();
    }

    public static String read(Class<?> owner, String resource) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
