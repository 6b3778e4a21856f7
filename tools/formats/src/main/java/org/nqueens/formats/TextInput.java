package org.nqueens.formats;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.CharacterFilterReader;

/** Turns a user's bytes into text. */
public final class TextInput {
    private static final byte[] ZIP = {'P', 'K', 3, 4};

    private TextInput() {}

    /**
     * Reads UTF-8, or the encoding that a byte-order mark names. NUL characters are left out, so ASCII that was saved
     * as UTF-16 without a mark reads the same.
     *
     * @param unknown what a byte that is not in the encoding becomes
     */
    public static Reader reader(InputStream stream, String unknown) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(stream)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        CharsetDecoder decoder = Charset.forName(requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith(unknown);
        return new CharacterFilterReader(new InputStreamReader(in, decoder), 0);
    }

    /** Reads a file that a spreadsheet program may have saved, and refuses it if that was not as text. */
    public static Reader sheet(InputStream stream, String name) throws IOException {
        PushbackInputStream in = new PushbackInputStream(stream, ZIP.length);
        byte[] start = in.readNBytes(ZIP.length);
        if (Arrays.equals(start, ZIP)) {
            throw new BadInput(name + " is a workbook or another zip file; save the sheet as CSV");
        }
        in.unread(start);
        return reader(in, "\uFFFD");
    }
}
