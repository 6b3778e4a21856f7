package org.nqueens.randomprobing;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/**
 * For each open square, roughly the share of the remaining solutions that have a queen on it.
 *
 * <p>Every row, column and diagonal has a factor, and a square's weight is the product of its four. True shares add up
 * to 1 along a row or a column, and to at most 1 along a diagonal. Balancing rescales the factors towards that, as
 * Sinkhorn's method does for a matrix. Until then, all open squares weigh the same.
 */
final class Weights {

    private static final int FIRST_SWEEPS = 6;

    /** One queen changes little on a large board, so a sweep waits until only this share of the open rows is left. */
    private static final double SHARE_LEFT = 0.97;

    /** The diagonals are scaled at the same time as the columns, so a whole step for the columns would overshoot. */
    private static final double COLUMN_STEP = 0.7;

    private final Puzzle puzzle;
    private final int size;

    // A line's factor is 0 once it has a queen.
    private final double[] rows;
    private final double[] columns;
    private final double[] rising; // by row + column
    private final double[] falling; // by row - column + size

    private int openRows;
    private int dueAt; // the number of open rows at which the next sweep is due

    Weights(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        rows = ones(size);
        columns = ones(size);
        rising = ones(2 * size);
        falling = ones(2 * size);
        openRows = size;
        dueAt = size;
    }

    private static double[] ones(int length) {
        double[] factors = new double[length];
        Arrays.fill(factors, 1);
        return factors;
    }

    /**
     * Returns the chance with which to choose each open square of one line. Weights alone are too even when few squares
     * are left, so the heavier ones get more than their share.
     */
    double[] chances(List<Square> options) {
        double[] chances = new double[options.size()];
        Arrays.setAll(chances, i -> of(options.get(i).row(), options.get(i).column()));
        scaleToOne(chances);
        Arrays.setAll(chances, i -> chances[i] * (1 + 2 * chances[i]));
        scaleToOne(chances);
        return chances;
    }

    /** Divides some weights by their total, and returns that. */
    private static double scaleToOne(double[] weights) {
        double total = 0;
        for (double weight : weights) {
            total += weight;
        }
        double scale = 1 / total;
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= scale;
        }
        return total;
    }

    private double of(int row, int column) {
        return puzzle.allows(row, column)
                ? rows[row] * columns[column] * rising[row + column] * falling[row - column + size]
                : 0;
    }

    void closeLinesOf(Square queen) {
        rows[queen.row()] = 0;
        columns[queen.column()] = 0;
        rising[queen.row() + queen.column()] = 0;
        falling[queen.row() - queen.column() + size] = 0;
        openRows--;
    }

    /** Every row and column that needs a queen must still have an open square. */
    void balanceIfDue() {
        if (openRows <= dueAt) {
            for (int sweeps = openRows == size ? FIRST_SWEEPS : 1; sweeps > 0; sweeps--) {
                sweep();
            }
            dueAt = (int) (SHARE_LEFT * openRows);
        }
    }

    /** Scales each row to a total of 1, and then the other lines by the totals that this gave them. */
    private void sweep() {
        double[] columnTotals = new double[size];
        double[] risingTotals = new double[2 * size];
        double[] fallingTotals = new double[2 * size];
        int[] openColumns = open(columns);
        double[] weights = new double[openColumns.length];
        for (int row : open(rows)) {
            for (int i = 0; i < weights.length; i++) {
                weights[i] = of(row, openColumns[i]);
            }
            rows[row] /= scaleToOne(weights);
            for (int i = 0; i < weights.length; i++) {
                int column = openColumns[i];
                columnTotals[column] += weights[i];
                risingTotals[row + column] += weights[i];
                fallingTotals[row - column + size] += weights[i];
            }
        }
        for (int column : openColumns) {
            columns[column] /= 1 + COLUMN_STEP * (columnTotals[column] - 1);
        }
        scaleDiagonals(rising, risingTotals);
        scaleDiagonals(falling, fallingTotals);
    }

    /** A diagonal may stay empty. Its factor is also the weight of that choice, and so is part of its total. */
    private static void scaleDiagonals(double[] factors, double[] totals) {
        for (int line = 0; line < factors.length; line++) {
            if (factors[line] > 0) {
                factors[line] /= totals[line] + factors[line];
            }
        }
    }

    private static int[] open(double[] factors) {
        return IntStream.range(0, factors.length)
                .filter(line -> factors[line] > 0)
                .toArray();
    }
}
