package org.nqueens.programs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.nqueens.formats.TextInput;

/** A source file's name, as its author knows it, and its text. */
public record Source(String name, String text) {

    private static final int MOST_BYTES = 4 << 20;

    /** Reads a file with any line ends. A letter of an older encoding becomes an underscore, which fits in any name. */
    public static Source read(Path file, String name) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new IOException("it is larger than 4 MB");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new Source(
                    name,
                    IOUtils.toString(TextInput.reader(in, "_"))
                            .replace("\r\n", "\n")
                            .replace('\r', '\n'));
        }
    }

    /** Tells whether the name ends in one of some extensions, given like {@code cc|cpp}. */
    public boolean hasExtension(String extensions) {
        return name.matches("(?is).*\\.(" + extensions + ")");
    }

    /** Writes a clean UTF-8 copy, under a name that any compiler and locale can take, and returns that copy. */
    public Source copyTo(Path folder) throws IOException {
        String safe = safeName(name);
        Files.createDirectories(requireNonNull(folder.resolve(safe).getParent()));
        Files.writeString(folder.resolve(safe), text);
        return new Source(safe, text);
    }

    public static List<Source> copyAll(List<Source> files, Path folder) throws IOException {
        List<Source> copies = new ArrayList<>();
        for (Source file : files) {
            copies.add(file.copyTo(folder));
        }
        return copies;
    }

    /** Writes a letter that a file's name cannot hold by its code, as in {@code Jos_e9}, so that names stay apart. */
    public static String safeName(String name) {
        boolean unicode = "UTF-8".equalsIgnoreCase(System.getProperty("sun.jnu.encoding"));
        return Pattern.compile(unicode ? "[\\p{Cc}\"?:*<>|]" : "[^ -~]|[\"?:*<>|]")
                .matcher(name.replace('\\', '/'))
                .replaceAll(letter -> "_" + Integer.toHexString(letter.group().codePointAt(0)));
    }

    /** Returns the name without its folders. */
    public String fileName() {
        return FilenameUtils.getName(name);
    }

    /** Tells whether "test" or "spec" is a whole word in its name. */
    public boolean isTest() {
        return name.matches(".*((?<![a-z])(test|spec)|Test)s?(?![a-z]).*");
    }

    public Source withText(String changed) {
        return new Source(name, changed);
    }
}
