package org.nqueens.trace;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;

/**
 * One step of a search.
 *
 * @param depth how many placed queens stay on the board
 * @param square null for a solution
 * @param attacker the queen that attacks a rejected square, if one does
 * @param board the solution; otherwise null
 */
record Event(
        Kind kind,
        int depth,
        @Nullable Square square,
        @Nullable Square attacker,
        @Nullable Board board) {

    enum Kind {
        PLACED,
        REJECTED,
        MOVED,
        FOUND
    }
}
