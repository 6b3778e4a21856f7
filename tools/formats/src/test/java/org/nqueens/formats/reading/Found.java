package org.nqueens.formats.reading;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.formats.boards.WrittenBoard;

/** Lists what the reader finds: each whole board, the defect of any other, and a sentence for a fragment. */
final class Found implements BoardListener {
    private final List<Object> found = new ArrayList<>();

    /** Reads a file if the size is 0, and otherwise a program's output. */
    static List<Object> in(String text, int expectedSize) {
        Found listener = new Found();
        try {
            if (expectedSize == 0) {
                BoardReader.readFile(new StringReader(text), listener);
            } else {
                BoardReader.read(new StringReader(text), expectedSize, listener);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return listener.found;
    }

    @Override
    public void board(WrittenBoard board, Notation notation, Place place) {
        found.add(board.board() != null ? board.board() : board.defect().text());
    }

    @Override
    public void fragment(Notation notation, Place place) {
        found.add("fragment on line " + place.line());
    }
}
