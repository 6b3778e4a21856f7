package org.nqueens.coloursplit;

/**
 * Counts the ways to fill one colour, for every choice of columns at once. Such a way is a pair of placements that
 * share no diagonal: one from the colour's quarter on the even columns, and one from its quarter on the odd columns.
 */
interface Colour {
    /** Prepares the placements on the odd columns. */
    Probes probes(Placements placements);

    /** Prepares the placements on the even columns. */
    Slices slices(Placements placements);

    /** Adds each pair that fits to {@code ways[even set][odd set]}. Sets from these numbers on may be left out. */
    void match(Probes probes, int oddSets, Slices slices, int evenSets, int[][] ways);
}
