package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;

/**
 * Holds back numbers that may only be a caption, such as a size, a total or the labels of a grid's columns. The boards
 * beside them decide. Whatever they do not explain is passed on in the order of the text.
 */
final class Captions {
    private static final int MOST_HELD = 4;

    /** Labels stand at most this many lines from their grid, which leaves room for a ruled line. */
    private static final int LABEL_DISTANCE = 2;

    private interface Explanation {
        /** Is given the next board, whose size is 0 unless it is a grid. */
        boolean fits(int gridSize, long firstLine);
    }

    private record Held(Explanation explanation, Runnable passOn) {}

    private final List<Held> held = new ArrayList<>();
    private int lastGridSize; // 0 unless the last board was a grid
    private long lastGridLine;

    int lastGridSize() {
        return lastGridSize;
    }

    void holdUnlessBesideAGrid(Runnable passOn) {
        if (lastGridSize == 0) {
            hold((gridSize, firstLine) -> gridSize > 0, passOn);
        }
    }

    void holdUnlessColumnLabels(int labels, long line, Runnable passOn) {
        if (labels != lastGridSize || line - lastGridLine > LABEL_DISTANCE) {
            hold((gridSize, firstLine) -> gridSize == labels && firstLine - line <= LABEL_DISTANCE, passOn);
        }
    }

    void holdUnlessBeforeABoard(Runnable passOn) {
        hold((gridSize, firstLine) -> true, passOn);
    }

    private void hold(Explanation explanation, Runnable passOn) {
        held.add(new Held(explanation, passOn));
        if (held.size() > MOST_HELD) {
            held.remove(0).passOn.run();
        }
    }

    void gridFollows(long firstLine, long lastLine, int size) {
        held.removeIf(numbers -> numbers.explanation.fits(size, firstLine));
        release();
        lastGridSize = size;
        lastGridLine = lastLine;
    }

    /** Drops what any board explains, and goes on holding the rest. */
    void boardMayFollow() {
        held.removeIf(numbers -> numbers.explanation.fits(0, 0));
    }

    void listFollows() {
        boardMayFollow();
        release();
        lastGridSize = 0;
    }

    void release() {
        held.forEach(numbers -> numbers.passOn.run());
        held.clear();
    }
}
