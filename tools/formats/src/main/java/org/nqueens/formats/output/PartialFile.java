package org.nqueens.formats.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;

/** The rows so far, beside a result that is not yet whole. It outlasts a process that is killed, and is never written over. */
public final class PartialFile implements AutoCloseable {

    private final Path path;
    private final OutputStream out;
    private int lines;

    /** Makes {@code runs.partial.csv} for {@code runs.json}, or {@code runs.partial-2.csv} if that exists. */
    public PartialFile(Path result) {
        String stem = String.valueOf(result.getFileName()).replaceFirst("\\.\\w+$", "") + ".partial";
        Path free = result.resolveSibling(stem + ".csv");
        for (int number = 2; Files.exists(free); number++) {
            free = result.resolveSibling(stem + "-" + number + ".csv");
        }
        path = free;
        try {
            out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw BadInput.cannot("write", path, e);
        }
    }

    /** Writes a line in one call, so that a kill leaves no half of one. */
    public void add(String line) {
        try {
            out.write(line.getBytes(UTF_8));
            lines++;
        } catch (IOException e) {
            throw new Unfinished("cannot write " + path + ": " + Text.reason(e), e);
        }
    }

    public String whereTheRowsAre() {
        return lines <= 1 ? "no run had ended" : "the rows so far are in " + path;
    }

    /** Deletes the file, now that its rows are in the result. */
    public void discard() {
        lines = 0;
        close();
    }

    /** Keeps the file, unless it has only a header. */
    @Override
    public void close() {
        try {
            out.close();
            if (lines <= 1) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
