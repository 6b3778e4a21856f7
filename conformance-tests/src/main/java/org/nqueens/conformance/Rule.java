package org.nqueens.conformance;

import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Solver;

/** The numbered rules of the contract. An algorithm is held to those that concern the questions it answers. */
public enum Rule {
    /** Rule 1: every board is a solution of the puzzle. */
    VALID(1, "every board is a solution of the puzzle"),
    /** Rule 2: no board comes twice. */
    DISTINCT(2, "no board comes twice"),
    /** Rule 3: no solution is missing. */
    COMPLETE(3, "no solution is missing"),
    /** Rule 4: {@code count} and {@code find} agree with the set of solutions. A finder that is no solver may give up. */
    CONSISTENT(4, "count and find agree with the set of solutions"),
    /** Rule 5: limits, timeouts and cancellation stop the run. */
    STOPPABLE(5, "limits, timeouts and cancellation stop the run"),
    /** Rule 6: calls are independent, also across threads. */
    INDEPENDENT(6, "calls are independent, also across threads"),
    /** Rule 7: a refusal has a steady reason, and whatever is not refused is answered, large boards included. */
    REFUSALS(7, "a puzzle is either refused with a reason or answered"),
    /** Rule 8: the mean of an estimator's guesses is the number of solutions. */
    UNBIASED(8, "an estimator is right on average");

    private final int number;
    private final String statement;

    Rule(int number, String statement) {
        this.number = number;
        this.statement = statement;
    }

    /**
     * Returns the rule's number.
     *
     * @return the number that the docs and failures use
     */
    public int number() {
        return number;
    }

    /**
     * Tells whether an algorithm can break this rule at all.
     *
     * @param algorithm a finder, a counter, a solver or an estimator
     * @return false if the rule concerns only questions that it does not answer
     */
    public boolean appliesTo(Algorithm algorithm) {
        return switch (this) {
            case VALID -> algorithm instanceof Finder;
            case DISTINCT, COMPLETE -> algorithm instanceof Solver;
            case CONSISTENT -> algorithm instanceof Finder || algorithm instanceof Counter;
            case STOPPABLE, INDEPENDENT, REFUSALS -> true;
            case UNBIASED -> algorithm instanceof Estimator;
        };
    }

    /** Returns the number and the wording, as in {@code Rule 2 (no board comes twice)}. */
    @Override
    public String toString() {
        return "Rule " + number + " (" + statement + ")";
    }
}
