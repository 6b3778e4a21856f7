package org.nqueens.meetinthemiddle;

/**
 * The queen in the middle row of an odd board, who belongs to neither half. She is given as the bit of her column, or as
 * 0 on an even board.
 *
 * <p>Unless she is in the very centre, she and the queen of the middle column single out one of a solution's eight
 * images: the one where she is on the left, and the other is above the centre and further from it. The two are never
 * equally far, as they would then share a diagonal.
 */
final class MiddleQueen {

    private MiddleQueen() {}

    /** Takes the open rows of each of a half's columns, and returns those that her diagonals spare. */
    static int[] spare(int middle, int[] open) {
        int[] safe = open.clone();
        for (int column = 0; middle != 0 && column < safe.length; column++) {
            int apart = Math.abs(column - Integer.numberOfTrailingZeros(middle));
            safe[column] &= ~(1 << apart >>> 1);
        }
        return safe;
    }

    /** Returns the rows of a half that are further from the centre than she is, on the left. */
    static int rowsFurtherOut(int size, int middle) {
        return -1 << (size / 2 - Integer.numberOfTrailingZeros(middle));
    }
}
