package org.nqueens.conformance;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;

/** A broken rule. The message names the rule and the puzzle, and draws the board at fault. */
public final class Violation extends AssertionError {

    /** The rule that was broken. */
    private final Rule rule;

    /** The puzzle that showed it. */
    private final Puzzle puzzle;

    Violation(Rule rule, Puzzle puzzle, String evidence) {
        this(rule, puzzle, evidence, null);
    }

    Violation(Rule rule, Puzzle puzzle, String evidence, @Nullable Throwable cause) {
        super(rule + " is broken for " + puzzle + ": " + evidence, cause);
        this.rule = rule;
        this.puzzle = puzzle;
    }

    /**
     * Names the rule.
     *
     * @return the rule that was broken
     */
    public Rule rule() {
        return rule;
    }

    /**
     * Gives the input.
     *
     * @return the puzzle that shows the fault, shrunk as far as it would go
     */
    public Puzzle puzzle() {
        return puzzle;
    }
}
