package org.nqueens.randomprobing;

import java.util.List;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Estimator;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Square;

/**
 * Estimates the number of solutions from one random path down the search tree (Knuth, 1975).
 *
 * <p>Each step puts a queen on a random open square of the row or column that has the fewest. A solution that is reached
 * with probability p counts as 1/p solutions, and a dead end as none. So each solution adds exactly 1 to the mean,
 * however the choices are weighted.
 *
 * <p>Guidance makes the guesses more alike, so that fewer are needed. It prefers squares by their {@link Weights}, and
 * counts the last few rows exactly, since that is where paths die. Without it, this is Knuth's own method.
 *
 * <p>A probe takes O(n^2) time, apart from those last rows, and O(n) memory. It chooses its lines as {@code
 * fewest-options} does, but follows one branch where that solver follows all.
 */
public final class RandomProbingEstimator implements Estimator {

    private static final int MAX_SIZE = 1000;
    private static final int MOST_ROWS_COUNTED = 10;

    @Setting(help = "prefer promising squares and count the last rows; false is Knuth's own method")
    boolean guided = true;

    @Override
    public double probe(Puzzle puzzle, Search search) {
        Position position = new Position(puzzle);
        Weights weights = new Weights(puzzle);
        int rowsCounted = guided ? Math.min(MOST_ROWS_COUNTED, puzzle.size() / 2) : 0;
        double logGuess = 0;
        while (position.queens() < puzzle.size() - rowsCounted) {
            List<Square> options = position.fewestOptions();
            if (options.isEmpty()) {
                return Double.NEGATIVE_INFINITY;
            }
            if (guided) {
                weights.balanceIfDue();
            }
            double[] chances = weights.chances(options);
            int chosen = choose(chances, search.random().nextDouble());
            logGuess -= Math.log(chances[chosen]);
            Square queen = options.get(chosen);
            search.placed(position.queens(), queen.row(), queen.column());
            position.place(queen);
            weights.closeLinesOf(queen);
        }
        return logGuess + Math.log((double) completions(position, search));
    }

    /** Lays the chances end to end, and returns the one that covers a point between 0 and 1. */
    private static int choose(double[] chances, double point) {
        int chosen = 0;
        double end = chances[0];
        while (end <= point && chosen + 1 < chances.length) {
            end += chances[++chosen];
        }
        return chosen;
    }

    private static long completions(Position position, Search search) {
        if (position.isFull()) {
            return 1;
        }
        long total = 0;
        for (Square queen : position.fewestOptions()) {
            search.placed(position.queens(), queen.row(), queen.column());
            position.place(queen);
            total += completions(position, search);
            position.remove(queen);
        }
        return total;
    }

    @Override
    public String summary() {
        return "Knuth's random paths down the search tree, guided towards solutions";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(MAX_SIZE, puzzle);
    }
}
