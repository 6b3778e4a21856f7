package org.nqueens.meetinthemiddle;

import java.util.Arrays;

/** A list of words, sorted by a key: their highest few bits. */
final class Buckets {

    long[] words = {};
    int size;
    int width;
    int keyBits;

    private int[] start = {}; // the words with key k are those from start[k] up to start[k + 1]

    /** Takes the lowest {@code width} bits of each word of a list. This is a counting sort. */
    void sort(Words list, int width, int keyBits) {
        this.size = list.size;
        this.width = width;
        this.keyBits = keyBits;
        int keys = 1 << keyBits;
        int shift = width - keyBits;
        long kept = (1L << width) - 1;
        start = start.length < keys + 2 ? new int[keys + 2] : start;
        words = words.length < size ? new long[list.array.length] : words;
        Arrays.fill(start, 0, keys + 2, 0);
        for (int i = 0; i < size; i++) {
            start[(int) ((list.array[i] & kept) >>> shift) + 2]++;
        }
        for (int key = 2; key <= keys; key++) {
            start[key] += start[key - 1];
        }
        for (int i = 0; i < size; i++) {
            long word = list.array[i] & kept;
            words[start[(int) (word >>> shift) + 1]++] = word;
        }
    }

    /** Returns how many words have a prefix of this length that is less than this one. */
    int before(int prefix, int length) {
        return start[prefix << (keyBits - length)];
    }
}
