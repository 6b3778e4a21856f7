package org.nqueens.runner.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;

/** Decodes text from any common editor: UTF-8 or UTF-16, with or without a byte-order mark. */
public final class TextInput {

    private TextInput() {}

    /** Returns a reader that is past the byte-order mark. Bytes that fit no encoding become U+FFFD. */
    public static BufferedReader reader(InputStream stream) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, 2);
        byte[] start = in.readNBytes(2);
        in.unread(start);
        Charset charset = UTF_8;
        if (start.length == 2 && ((start[0] == -1 && start[1] == -2) || (start[0] != 0 && start[1] == 0))) {
            charset = UTF_16LE;
        } else if (start.length == 2 && ((start[0] == -2 && start[1] == -1) || (start[0] == 0 && start[1] != 0))) {
            charset = UTF_16BE;
        }
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, charset), 1 << 16);
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
        return reader;
    }

    /** Tells whether a character may stand between cells or numbers, as typed or as a spreadsheet exports them. */
    static boolean isSeparator(int character) {
        return Character.isSpaceChar(character) || "\t,;|\"'\u200B\uFEFF\u001A".indexOf(character) >= 0;
    }
}
