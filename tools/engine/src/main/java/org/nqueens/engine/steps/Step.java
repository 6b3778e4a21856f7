package org.nqueens.engine.steps;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;

/**
 * One step of a search.
 *
 * @param depth how many placed queens stay on the board; 0 for a move, which lifts none
 * @param square null for a solution, and for a board that replaces the last
 * @param attacker the queen that attacks a rejected square, if one does
 * @param board that board, or what was reported as a solution; null for other steps, and if it has not one queen in each row
 */
public record Step(
        Kind kind,
        int depth,
        @Nullable Square square,
        @Nullable Square attacker,
        @Nullable Board board) {
    public enum Kind {
        PLACED,
        REJECTED,
        MOVED,
        FOUND,
        REPLACED
    }
}
