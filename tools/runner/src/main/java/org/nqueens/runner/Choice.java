package org.nqueens.runner;

import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;

/** Picks the algorithm when the user names none. */
public final class Choice {

    private Choice() {}

    public static Algorithm of(Catalog catalog, Question question, Puzzle puzzle) {
        boolean large = puzzle.size() <= 25 && Openness.of(puzzle).logSolutions() > 3;
        return catalog.willing(
                question == Question.COUNT && large ? "meet-in-the-middle" : "bitmask", question, puzzle);
    }
}
