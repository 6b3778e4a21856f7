package org.nqueens.coloursplit;

import static org.nqueens.coloursplit.Kernel.LANES;

import java.util.Arrays;

/**
 * Placements as look-ups in a table. Each is cut into three strips of rows. Thousands of placements share a few hundred
 * strips, so it pays to work out just once which placements of a block each strip leaves unattacked.
 *
 * <p>The strips form a tree, in which a node adds one queen to its parent. Node 0 has no queen.
 */
final class Probes {
    static final int STRIPS = 3;
    private static final int BRANCHES = STRIPS * 16;

    /** For each placement of each group, where its strips are in the table. */
    final int[][] groups;

    /** For each placement of each group, which set of columns it uses. */
    final short[][] columnSet;

    /** For each node, where its parent is in the table, and where its queen's two diagonals are in a block. */
    int[] tree = new int[3 * 64];

    int nodes = 1;

    private final int[] firstQueen = new int[STRIPS + 1]; // of each strip
    private int[] children = new int[BRANCHES * 64]; // by node, strip and column; 0 for none

    Probes(Placements placements, int[][] members) {
        groups = new int[members.length][];
        columnSet = new short[members.length][];
        for (int strip = 0; strip <= STRIPS; strip++) {
            firstQueen[strip] = strip * placements.rows.length / STRIPS;
        }
        for (int group = 0; group < members.length; group++) {
            groups[group] = new int[STRIPS * members[group].length];
            columnSet[group] = new short[members[group].length];
            for (int i = 0; i < members[group].length; i++) {
                columnSet[group][i] = placements.columnSet[members[group][i]];
                for (int strip = 0; strip < STRIPS; strip++) {
                    groups[group][STRIPS * i + strip] = node(placements, members[group][i], strip) * LANES;
                }
            }
        }
    }

    private int node(Placements placements, int placement, int strip) {
        int node = 0;
        for (int queen = firstQueen[strip]; queen < firstQueen[strip + 1]; queen++) {
            int column = placements.column(placement, queen);
            int branch = node * BRANCHES + strip * 16 + column;
            if (children[branch] == 0) {
                add(node, placements.quarter, placements.rows[queen], column);
                children[branch] = nodes++;
            }
            node = children[branch];
        }
        return node;
    }

    private void add(int parent, Quarter quarter, int row, int column) {
        if (3 * nodes == tree.length) {
            tree = Arrays.copyOf(tree, 2 * tree.length);
            children = Arrays.copyOf(children, 2 * children.length);
        }
        tree[3 * nodes] = parent * LANES;
        tree[3 * nodes + 1] = quarter.risingDiagonal(row, column) * LANES;
        tree[3 * nodes + 2] = quarter.fallingDiagonal(row, column) * LANES;
    }
}
