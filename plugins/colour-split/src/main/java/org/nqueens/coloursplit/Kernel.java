package org.nqueens.coloursplit;

/** The innermost loops, which take all the lanes of a block of {@link Slices} at once. */
interface Kernel {
    int LANES = 8;

    int wordsAtOnce();

    /** Fills the table: for each node of the probes' tree, the placements of a block that its queens do not attack. */
    void tabulate(Probes probes, long[] block, long[] table);

    /**
     * Counts the pairs of a probe and a placement that fit. It writes a word for each lane, from {@code at}. Each half
     * of the word has the count for that half of the lane.
     */
    void count(int[] probes, long[] table, long[] counts, int at);

    /**
     * Lists the probes that some placement fits, and returns how many there are.
     *
     * @param fitting gets the number of each such probe
     * @param survivors gets the placements that fit it, as a word for each lane
     */
    int sift(int[] probes, long[] table, int[] fitting, long[] survivors);
}
