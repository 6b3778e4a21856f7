package org.nqueens.engine.steps;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The lines that a program ran as it made its mistake.
 *
 * @param marked the index of the one to look at first
 */
public record Stretch(List<Snapshot> lines, int marked, Cut cut) {
    /** Which end of a long stretch is left out. */
    public enum Cut {
        NONE,
        START,
        END
    }

    /** Returns the numbers of the lines in the order run. A line that runs again at once stands once. */
    public String numbers() {
        return IntStream.range(0, lines.size())
                .filter(i -> i == 0 || lines.get(i).line() != lines.get(i - 1).line())
                .mapToObj(i -> Integer.toString(lines.get(i).line()))
                .collect(joining(" "));
    }
}
