package org.nqueens.simulatedannealing;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;

/**
 * Simulated annealing, as in Russell and Norvig: put a random queen in each row, then keep trying random moves.
 *
 * <p>A move that adds no attacking pair is always made. One that adds d pairs is made with probability e^(-d / T), so
 * the search can leave a local minimum while the temperature T is high. T falls after each round of n² tries, and the
 * search gives up once the board is frozen.
 *
 * <p>A try is O(n). Memory is O(n²), for the open squares.
 *
 * <p>Hill climbing weighs every move, and never makes one for the worse.
 */
public final class SimulatedAnnealingFinder implements Finder {

    /** Below this temperature, fewer than one bad move in 400 million would be made. */
    private static final double FROZEN = 0.05;

    @Setting(help = "the temperature of the first round", min = FROZEN, max = 1000)
    double temperature = 1;

    @Setting(help = "what the temperature is multiplied by after each round", min = 0, max = 0.999999)
    double cooling = 0.99;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        RandomGenerator random = search.random();
        int[][] open = new int[n][];
        int[] queens = new int[n];
        int pairs = 0;
        for (int row = 0; row < n; row++) {
            open[row] = openColumns(puzzle, row);
            if (open[row].length == 0) {
                throw search.giveUp();
            }
            queens[row] = open[row][random.nextInt(open[row].length)];
            pairs += attackers(queens, row, row, queens[row]);
            search.placed(row, queens[row]);
        }
        for (double t = temperature; pairs > 0 && t >= FROZEN; t *= cooling) {
            search.poll();
            for (int tries = 0; pairs > 0 && tries < n * n; tries++) {
                int row = random.nextInt(n);
                int column = open[row][random.nextInt(open[row].length)];
                if (column == queens[row]) {
                    continue;
                }
                int change = attackers(queens, n, row, column) - attackers(queens, n, row, queens[row]);
                if (change <= 0 || random.nextDouble() < chance(change, t)) {
                    queens[row] = column;
                    pairs += change;
                    search.moved(row, column);
                    search.because(reason(change, t));
                }
            }
        }
        if (pairs > 0) {
            search.because(() -> "Then it cools to below " + FROZEN + " without another move, so the board is frozen.");
            throw search.giveUp();
        }
        return Optional.of(Board.of(queens));
    }

    private static double chance(int change, double t) {
        return StrictMath.exp(-change / t);
    }

    private static Supplier<String> reason(int change, double t) {
        return () -> String.format(Locale.ROOT, "The temperature is %.3f. ", t)
                + (change > 0
                        ? String.format(
                                Locale.ROOT,
                                "This move is for the worse, by %d, and was taken with a chance of %.3g%%.",
                                change,
                                100 * chance(change, t))
                        : change < 0
                                ? "This move is for the better, by " + -change + "."
                                : "This move is no better and no worse.");
    }

    /** Counts the queens of the first so many rows that attack a square, leaving out the one in its own row. */
    private static int attackers(int[] queens, int rows, int row, int column) {
        int attackers = 0;
        for (int other = 0; other < rows; other++) {
            int apart = Math.abs(queens[other] - column);
            if (other != row && (apart == 0 || apart == Math.abs(other - row))) {
                attackers++;
            }
        }
        return attackers;
    }

    private static int[] openColumns(Puzzle puzzle, int row) {
        return IntStream.range(0, puzzle.size())
                .filter(column -> puzzle.allows(row, column))
                .toArray();
    }

    @Override
    public String summary() {
        return "Random moves; takes ever fewer bad ones as the temperature falls";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(200, puzzle);
    }
}
