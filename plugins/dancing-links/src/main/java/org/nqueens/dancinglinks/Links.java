package org.nqueens.dancinglinks;

import java.util.stream.IntStream;

/**
 * An exact cover matrix of doubly linked lists, for options of four items each. A node that is unlinked keeps its own
 * links, so it can put itself back: that is the dance.
 *
 * <p>The first nodes head the items' lists. Each option is then four nodes in a row, starting at a multiple of 4, so
 * {@code node ^ 1}, {@code node ^ 2} and {@code node ^ 3} are the rest of a node's option.
 */
final class Links {

    private final int root; // heads the list of primary items that are still to be covered
    private final int firstOption;
    private final int[] left;
    private final int[] right;
    private final int[] length; // of each item's list
    private final int[] up;
    private final int[] down;
    private final int[] itemOf;
    private int nodes;

    /** Makes a matrix whose items are numbered from 0, the primary ones first. */
    Links(int primary, int secondary, int mostOptions) {
        root = primary + secondary;
        firstOption = (root + 3) / 4 * 4;
        nodes = firstOption;
        left = IntStream.rangeClosed(0, root).toArray();
        right = left.clone();
        length = new int[root];
        up = IntStream.range(0, firstOption + 4 * mostOptions).toArray();
        down = up.clone();
        itemOf = new int[up.length];
        for (int item = 0; item < primary; item++) {
            left[item] = left[root];
            right[item] = root;
            right[left[root]] = item;
            left[root] = item;
        }
    }

    void addOption(int first, int second, int third, int fourth) {
        for (int item : new int[] {first, second, third, fourth}) {
            itemOf[nodes] = item;
            up[nodes] = up[item];
            down[nodes] = item;
            relink(nodes++);
        }
    }

    /** Returns the number of a node's option, in the order that they were added. */
    int optionOf(int node) {
        return (node - firstOption) / 4;
    }

    int below(int node) {
        return down[node];
    }

    int options(int item) {
        return length[item];
    }

    int primaryWithFewestOptions() {
        int best = right[root];
        for (int item = best; item != root; item = right[item]) {
            best = length[item] < length[best] ? item : best;
        }
        return best;
    }

    /** Removes an item, and removes its options from the lists of their other items. */
    void cover(int item) {
        right[left[item]] = right[item];
        left[right[item]] = left[item];
        for (int node = down[item]; node != item; node = down[node]) {
            for (int other = 1; other <= 3; other++) {
                unlink(node ^ other);
            }
        }
    }

    /** Undoes {@link #cover}, in exactly the reverse order. */
    void uncover(int item) {
        for (int node = up[item]; node != item; node = up[node]) {
            for (int other = 3; other >= 1; other--) {
                relink(node ^ other);
            }
        }
        right[left[item]] = item;
        left[right[item]] = item;
    }

    void coverOthers(int node) {
        for (int other = 1; other <= 3; other++) {
            cover(itemOf[node ^ other]);
        }
    }

    void uncoverOthers(int node) {
        for (int other = 3; other >= 1; other--) {
            uncover(itemOf[node ^ other]);
        }
    }

    private void unlink(int node) {
        down[up[node]] = down[node];
        up[down[node]] = up[node];
        length[itemOf[node]]--;
    }

    private void relink(int node) {
        down[up[node]] = node;
        up[down[node]] = node;
        length[itemOf[node]]++;
    }
}
