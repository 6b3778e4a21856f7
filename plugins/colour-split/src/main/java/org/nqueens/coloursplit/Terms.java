package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Quarter.EVEN;
import static org.nqueens.coloursplit.Quarter.ODD;

import java.util.Arrays;
import org.nqueens.api.Search;

/** Adds up the terms that have the same white rows, over all choices of white columns. It is for one thread. */
final class Terms {
    /** The even or the odd rows, with the placements of their two quarters. The set has those that are white. */
    record Rows(int set, Slices onEvenColumns, Probes onOddColumns) {}

    private final int size;
    private final Representatives kept;
    private final int highest;
    private final Search search;
    private final Colour white;
    private final Colour black;
    private final int[][] whiteWays;
    private final int[][] blackWays;

    /** Takes the highest of the leaders that will be asked about. */
    Terms(int size, Representatives kept, int highest, Kernel kernel, Search search) {
        this.size = size;
        this.kept = kept;
        this.highest = highest;
        this.search = search;
        int whiteQueens = 2 * Integer.bitCount(highest) + size % 2;
        white = colour(whiteQueens, kernel);
        black = colour(size - whiteQueens, kernel);
        whiteWays = new int[kept.evenSetsUpTo(highest)][kept.oddColumnsUpTo(highest)];
        blackWays = new int[kept.evenSetsUpTo(highest)][kept.oddColumnsUpTo(highest)];
    }

    /** On an odd board the terms that split the queens most evenly are the commonest, and both colours are roomy. */
    private Colour colour(int queens, Kernel kernel) {
        return 2 * queens > size + 1 ? new CrowdedColour(size, kernel, search) : new RoomyColour(kernel, search);
    }

    Rows evenRows(int set) {
        return rows(EVEN, set, highest, white, black);
    }

    Rows oddRows(int leader) {
        return rows(ODD, leader, leader, black, white);
    }

    private Rows rows(int parity, int set, int rank, Colour onEven, Colour onOdd) {
        int[] evenColumns = Arrays.copyOf(kept.evenSets, kept.evenSetsUpTo(rank));
        int[] oddColumns = Arrays.copyOf(kept.oddColumns, kept.oddColumnsUpTo(rank));
        return new Rows(
                set,
                onEven.slices(new Placements(new Quarter(size, parity, EVEN), set, evenColumns, search)),
                onOdd.probes(new Placements(new Quarter(size, parity, ODD), set, oddColumns, search)));
    }

    /** Returns the number of solutions that the kept terms with these rows stand for. */
    long sum(Rows odd, Rows even) {
        int evenSets = kept.evenSetsUpTo(odd.set);
        int untied = kept.evenSetsUpTo(odd.set - 1);
        int oddSets = kept.oddColumnsUpTo(odd.set);
        for (int i = 0; i < evenSets; i++) {
            Arrays.fill(whiteWays[i], 0);
            Arrays.fill(blackWays[i], 0);
        }
        white.match(odd.onOddColumns, oddSets, even.onEvenColumns, evenSets, whiteWays);
        black.match(even.onOddColumns, oddSets, odd.onEvenColumns, evenSets, blackWays);
        return sum(0, untied, weights(odd, even, false, oddSets))
                + sum(untied, evenSets, weights(odd, even, true, oddSets));
    }

    private int[] weights(Rows odd, Rows even, boolean evenColumnsTie, int oddSets) {
        int[] weights = new int[oddSets];
        Arrays.setAll(weights, i -> kept.weight(odd.set, even.set, evenColumnsTie, kept.oddColumns[i]));
        return weights;
    }

    private long sum(int from, int to, int[] weights) {
        long sum = 0;
        for (int evenSet = from; evenSet < to; evenSet++) {
            for (int oddSet = 0; oddSet < weights.length; oddSet++) {
                sum += (long) whiteWays[evenSet][oddSet] * blackWays[evenSet][oddSet] * weights[oddSet];
            }
        }
        return sum;
    }
}
