package org.nqueens.construction;

import java.util.Optional;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;

/**
 * Writes a solution down, with no search (Hoffman, Loessi and Moore, 1969).
 *
 * <p>On an even board the queens go down in two staircases of knight's moves. When n is 2 more than a multiple of 6
 * those share a diagonal, so they start from the middle instead. Neither pattern touches the main diagonal, so an odd
 * board is the even one with a queen added in the corner.
 *
 * <p>Time and memory are O(n).
 *
 * <p>It gives one fixed answer, for plain boards only. Min-conflicts gives varied ones and takes constraints.
 */
public final class ConstructionFinder implements Finder {

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        if (n == 2 || n == 3) {
            return Optional.empty(); // the theorem's only exceptions
        }
        int even = n - n % 2;
        int half = even / 2;
        int[] queens = new int[n];
        for (int row = 0; row < half; row++) {
            queens[row] = even % 6 == 2 ? (half - 1 + 2 * row) % even : 2 * row + 1;
            queens[even - 1 - row] = even - 1 - queens[row]; // the second staircase is the first, half a turn round
        }
        if (n > even) {
            queens[even] = even;
        }
        search.poll();
        return Optional.of(Board.of(queens));
    }

    @Override
    public String summary() {
        return "A closed formula: two staircases of knight's moves, in O(n)";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return puzzle.isPlain() ? Optional.empty() : Optional.of("it takes no fixed queens or blocked squares");
    }
}
