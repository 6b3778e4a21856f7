package org.nqueens.compare.experiment;

import java.util.Map;
import org.nqueens.engine.settings.Spec;

/**
 * What a row says of its puzzle.
 *
 * @param text a file's path or a generator with its settings; empty for a plain board
 */
record PuzzleName(String text, int size, boolean isGenerated) {

    boolean isFile() {
        return !isGenerated && !text.isEmpty();
    }

    String label() {
        return text.isEmpty() ? "n = " + size : text;
    }

    /** Returns the numbers that describe it, by key. A file has none. */
    Spec spec() {
        return isGenerated ? Spec.parse(text) : new Spec(text, isFile() ? Map.of() : Map.of("n", "" + size));
    }
}
