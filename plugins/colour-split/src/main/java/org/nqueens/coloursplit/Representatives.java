package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Quarter.EVEN;
import static org.nqueens.coloursplit.Quarter.ODD;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The terms that stand for all the others, among those with a given number of white queens.
 *
 * <p>A term is four sets of lines whose queens stand on white: even rows, odd rows, even columns and odd columns.
 * Turning or mirroring the board swaps these sets about and keeps the term's value, so about one term in eight is
 * enough. Each set gets a rank that no symmetry changes, and a term is kept if its odd rows, the leader, rank highest.
 *
 * <ul>
 *   <li>On an even board a mirror swaps the colours, so a set ranks with its complement. Any of the four can lead.
 *   <li>On an odd board a mirror reverses a set, so it ranks with its reverse. Only the odd columns could also lead.
 * </ul>
 *
 * <p>Ties are kept too, with smaller weights. Sets are listed by rank, so those that go with a leader come first.
 */
final class Representatives {
    final int[] leaders;

    /** The sets of even rows, which are also the sets of even columns. */
    final int[] evenSets;

    final int[] oddColumns;

    private final boolean isEvenBoard;
    private final int half;

    /** Takes the number of white queens in odd rows. The even rows have as many, or one more on an odd board. */
    Representatives(int size, int oddQueens) {
        isEvenBoard = size % 2 == 0;
        half = size / 2;
        int[] oddSets = sets(size, ODD, oddQueens);
        leaders = Arrays.stream(oddSets).filter(set -> rank(ODD, set) == set).toArray();
        evenSets = sets(size, EVEN, oddQueens + size % 2);
        oddColumns = isEvenBoard ? oddSets : leaders;
    }

    private int[] sets(int size, int parity, int members) {
        return IntStream.range(0, 1 << Quarter.lines(size, parity))
                .filter(set -> Integer.bitCount(set) == members)
                .map(set -> rank(parity, set) << 16 | set)
                .sorted()
                .map(ranked -> ranked & 0xFFFF)
                .toArray();
    }

    private int rank(int parity, int set) {
        if (!isEvenBoard) {
            return parity == EVEN ? -1 : Math.min(set, reversed(set));
        }
        int asOdd = parity == ODD ? set : reversed(set);
        return Math.min(asOdd, asOdd ^ ((1 << half) - 1));
    }

    private int reversed(int set) {
        return Integer.reverse(set) >>> (32 - half);
    }

    /** Returns how many of the even sets rank no higher than this. */
    int evenSetsUpTo(int rank) {
        return upTo(rank, EVEN, evenSets);
    }

    int oddColumnsUpTo(int rank) {
        return upTo(rank, ODD, oddColumns);
    }

    private int upTo(int rank, int parity, int[] sets) {
        int count = 0;
        while (count < sets.length && rank(parity, sets[count]) <= rank) {
            count++;
        }
        return count;
    }

    /** Returns how many terms a kept one stands for. The even columns matter only in whether they tie. */
    int weight(int leader, int evenRows, boolean evenColumnsTie, int oddColumns) {
        boolean oddColumnsTie = rank(ODD, oddColumns) == leader;
        return isEvenBoard
                ? twoUnless(half == 0)
                        * twoUnless(rank(EVEN, evenRows) == leader)
                        * twoUnless(evenColumnsTie || oddColumnsTie)
                : twoUnless(reversed(leader) == leader)
                        * twoUnless(reversed(oddColumns) == oddColumns)
                        * twoUnless(oddColumnsTie);
    }

    private static int twoUnless(boolean isTied) {
        return isTied ? 1 : 2;
    }
}
