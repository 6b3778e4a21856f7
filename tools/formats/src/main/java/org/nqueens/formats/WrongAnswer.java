package org.nqueens.formats;

/** A user's algorithm gave an answer that is provably wrong. */
public final class WrongAnswer extends RuntimeException {

    public WrongAnswer(String algorithm, String fault) {
        super(algorithm + " is wrong: " + fault + "\nTo test it further, run 'nqueens check' on its file.");
    }
}
