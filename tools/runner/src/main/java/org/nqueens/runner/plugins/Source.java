package org.nqueens.runner.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.nqueens.runner.input.TextInput;

/** A source file's name, as its author knows it, and its text. */
public record Source(String name, String text) {

    private static final int MOST_BYTES = 4 << 20;

    /** Reads UTF-8, UTF-16 or Latin-1, with any line ends. */
    public static Source read(Path file, String name) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than 4 MB");
        }
        byte[] bytes = Files.readAllBytes(file);
        StringWriter decoded = new StringWriter();
        TextInput.reader(new ByteArrayInputStream(bytes)).transferTo(decoded);
        boolean notUnicode =
                decoded.toString().contains("\uFFFD") && !new String(bytes, ISO_8859_1).contains("\u00EF\u00BF\u00BD");
        String text =
                notUnicode ? new String(bytes, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "") : decoded.toString();
        return new Source(name, text.replace("\r\n", "\n").replace('\r', '\n'));
    }

    public Source withText(String changed) {
        return new Source(name, changed);
    }
}
