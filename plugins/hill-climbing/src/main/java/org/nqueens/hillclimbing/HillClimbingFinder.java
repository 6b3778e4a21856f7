package org.nqueens.hillclimbing;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;

/**
 * Steepest-ascent hill climbing, as in Russell and Norvig: put a random queen in each row, then keep making the move
 * that leaves the fewest pairs of queens attacking each other.
 *
 * <p>It is stuck when no move is an improvement. Sideways moves, which leave the number of pairs as it is, let it cross
 * a plateau, and restarts let it try another hill. When both are used up, it gives up.
 *
 * <p>A move is O(n²), since every square is weighed. Memory is O(n²).
 *
 * <p>Simulated annealing also makes moves for the worse. Min-conflicts weighs only one row, and so takes far larger boards.
 */
public final class HillClimbingFinder implements Finder {

    @Setting(help = "sideways moves allowed in a row", min = 0)
    int sideways = 0;

    @Setting(help = "new random boards allowed after the first", min = 0)
    int restarts = 0;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        for (long start = 0; start <= restarts; start++) {
            Position position = new Position(puzzle, search);
            search.because(whyStart(start, position), position::costAfterMove);
            climb(position, search);
            if (position.attackingPairs() == 0) {
                return Optional.of(position.board());
            }
        }
        throw search.giveUp();
    }

    private void climb(Position position, Search search) {
        int sidewaysInARow = 0;
        while (position.attackingPairs() > 0) {
            List<Position.Move> best = position.bestMoves();
            if (best.isEmpty()) {
                search.because(() -> "No queen can move, so the climb ends.");
                return;
            }
            Position.Move move = best.get(search.random().nextInt(best.size()));
            if (move.change() > 0 || (move.change() == 0 && sidewaysInARow == sideways)) {
                search.because(() -> whyStop(move));
                return;
            }
            sidewaysInARow = move.change() == 0 ? sidewaysInARow + 1 : 0;
            position.make(move);
            search.moved(move.row(), move.column());
            search.because(() -> whyMove(move, position), position::costAfterMove);
        }
    }

    private static Supplier<String> whyStart(long restart, Position position) {
        return () -> (restart == 0 ? "A random board" : "A restart, from a new random board")
                + ". Its cost, in attacking pairs, is " + position.attackingPairs()
                + ". Each number is the cost after a move to that square.";
    }

    private static String whyMove(Position.Move move, Position position) {
        return "The best move was " + (move.change() < 0 ? "downhill" : "sideways") + ": the cost is now "
                + position.attackingPairs() + ".";
    }

    private static String whyStop(Position.Move best) {
        return best.change() > 0
                ? "Every move would cost more, so the climb ends."
                : "No move would cost less, and no more sideways moves are allowed, so the climb ends.";
    }

    @Override
    public String summary() {
        return "From a random board, always makes the move that costs least";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(1000, puzzle);
    }
}
