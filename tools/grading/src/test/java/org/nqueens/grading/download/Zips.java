package org.nqueens.grading.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes zips for tests. A string holds a byte in each character, so that one zip can be the content of another. */
final class Zips {
    private Zips() {}

    /** Takes each entry's name and then its content. */
    static String of(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(ISO_8859_1));
            }
        }
        return bytes.toString(ISO_8859_1);
    }

    /** Overwrites a field of the first entry in the zip's directory, lowest byte first. */
    static String withField(String zip, int offset, String bytes) {
        int start = zip.indexOf("PK\1\2") + offset;
        return zip.substring(0, start) + bytes + zip.substring(start + bytes.length());
    }

    static Path write(Path file, String zip) throws IOException {
        return Files.writeString(file, zip, ISO_8859_1);
    }
}
