package org.nqueens.programs.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;

/**
 * What a program printed. It may be very long, so it stays on disk and is read as a stream or by its ends.
 *
 * @param head the first few thousand characters
 * @param tail the last few thousand characters that are not in the head
 */
public record Printed(String head, String tail, IOSupplier<Reader> whole) {
    private static final int END = 4000;

    public static Printed of(String text) {
        String head = text.substring(0, Math.min(text.length(), END));
        return new Printed(
                head, text.substring(Math.max(head.length(), text.length() - END)), () -> new StringReader(text));
    }

    static Printed in(Path file) throws IOException {
        if (!Files.exists(file)) { // the program emptied its own folder
            return of("");
        }
        try (InputStream in = Files.newInputStream(file)) {
            long between = Files.size(file) - 2 * END;
            if (between <= 0) {
                return of(new String(in.readAllBytes(), UTF_8));
            }
            String head = new String(in.readNBytes(END), UTF_8);
            in.skipNBytes(between);
            String tail = new String(in.readNBytes(END), UTF_8);
            return new Printed(
                    head.substring(0, head.lastIndexOf('\n') + 1),
                    tail.substring(tail.indexOf('\n') + 1),
                    () -> new InputStreamReader(Files.newInputStream(file), UTF_8));
        }
    }

    public Reader open() throws IOException {
        return whole.get();
    }

    /** Returns all of a short text, and both ends of a long one. */
    public String ends() {
        return (head + tail).replaceAll("\u001B\\[[0-9;?]*[a-zA-Z]", "");
    }
}
