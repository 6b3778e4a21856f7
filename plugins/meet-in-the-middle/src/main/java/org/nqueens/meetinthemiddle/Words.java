package org.nqueens.meetinthemiddle;

import java.util.Arrays;

/** A growing list of words, with its array open for the inner loops. */
final class Words {

    long[] array = new long[256];
    int size;

    /** Makes room for more words. */
    void reserve(int more) {
        if (size + more > array.length) {
            array = Arrays.copyOf(array, Math.max(size + more, array.length + array.length / 2));
        }
    }

    void add(long word) {
        reserve(1);
        array[size++] = word;
    }

    /** Adds the union of a word with each of some others that shares no bit with it. */
    void addDisjoint(long word, long[] others, int from, int to) {
        reserve(to - from);
        long[] into = array;
        int end = size;
        for (int i = from; i < to; i++) {
            long other = others[i];
            into[end] = word + other; // always stored, and overwritten if it does not count
            end += disjoint(word, other);
        }
        size = end;
    }

    /** Returns 1 if two words share no bit and 0 if they do, without a branch to mispredict. Neither is negative. */
    static int disjoint(long one, long other) {
        return (int) (((one & other) - 1) >>> 63);
    }
}
