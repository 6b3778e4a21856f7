package org.nqueens.meetinthemiddle;

/**
 * Uses all eight symmetries of a plain board, by counting only the solutions whose left edge leans most.
 *
 * <p>Walk in from the top edge to the middle. Score each row +1 if its queen is left of centre and -1 if it is right of
 * centre, each row worth half the one before. The sum is the top edge's lean, and the other three edges have theirs in
 * the same way. The symmetries only swap the four leans and change their signs, so of a solution's eight images just
 * one has a left lean that is positive and the greatest in size, unless there is a tie.
 *
 * <p>The left and right leans follow from which columns the top half uses, and the top and bottom leans from which rows
 * a left quarter uses. So the rule discards parts and halves before they are listed.
 */
final class Lean {

    /** A bound that no lean reaches. */
    static final int UNBOUNDED = 1 << 20;

    private Lean() {}

    /** Takes the rows whose queens are left of centre, with the highest bit for the row at the edge. */
    static int ofHalf(int rows, int leftRows) {
        return 2 * leftRows - ((1 << rows) - 1);
    }

    static int ofLeftEdge(int size, int topColumns, int bottomColumns) {
        int beyondHalf = Integer.SIZE - size / 2;
        return (Integer.reverse(topColumns) >>> beyondHalf) - (Integer.reverse(bottomColumns) >>> beyondHalf);
    }

    static int ofRightEdge(int size, int topColumns, int bottomColumns) {
        int upToHalf = size - size / 2;
        return (topColumns >>> upToHalf) - (bottomColumns >>> upToHalf);
    }

    /**
     * Returns how many solutions the counted ones stand for, given how many have neither, one and both of the top and
     * bottom edges tied with the left. Each edge tied for the greatest lean gives one counted image, and their weights
     * add up to 8: as 4 + 4 for two edges, 4 + 0 + 4 for three in a row, and 2 each for all four.
     */
    static long weigh(boolean rightTied, Meeting.Pairs pairs) {
        return rightTied
                ? 4 * pairs.neitherTied() + 4 * pairs.oneTied() + 2 * pairs.bothTied()
                : 8 * pairs.neitherTied() + 4 * pairs.oneTied();
    }
}
