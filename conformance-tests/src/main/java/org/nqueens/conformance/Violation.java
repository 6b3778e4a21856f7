package org.nqueens.conformance;

import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;

/** A broken rule. The message names the rule and the puzzle, and draws the board at fault. */
public final class Violation extends AssertionError {

    private static final int LARGEST_LISTED = 12;

    /** How {@link org.nqueens.api.Search} begins its complaint. */
    private static final String SHARED_SEARCH = "it uses its Search from several threads";

    /** The rule that was broken. */
    private final Rule rule;

    /** The puzzle that showed it. */
    private final Puzzle puzzle;

    /** Whether the algorithm gave no answer in time, as opposed to a wrong one. */
    private final boolean isTimeout;

    Violation(Rule rule, Puzzle puzzle, String evidence) {
        this(rule, puzzle, message(rule, puzzle, evidence), null, false);
    }

    private Violation(Rule rule, Puzzle puzzle, String message, @Nullable Throwable cause, boolean isTimeout) {
        super(message, cause);
        this.rule = rule;
        this.puzzle = puzzle;
        this.isTimeout = isTimeout;
    }

    /** Which puzzle and which rule first show a shared search is a matter of chance, so its message names neither. */
    static Violation thrown(Rule rule, Puzzle puzzle, Throwable thrown) {
        if (thrown instanceof IllegalStateException
                && String.valueOf(thrown.getMessage()).startsWith(SHARED_SEARCH)) {
            return new Violation(
                    Rule.STOPPABLE, Puzzle.of(0), Rule.STOPPABLE + " is broken: " + thrown.getMessage(), null, false);
        }
        return new Violation(rule, puzzle, message(rule, puzzle, "it threw " + thrown), thrown, false);
    }

    static Violation timeout(Rule rule, Puzzle puzzle, String evidence) {
        return new Violation(rule, puzzle, message(rule, puzzle, evidence), null, true);
    }

    /** A large puzzle has too many constraints to list. */
    private static String message(Rule rule, Puzzle puzzle, String evidence) {
        boolean isShort = puzzle.isPlain() || puzzle.size() <= LARGEST_LISTED;
        return rule + " is broken for " + (isShort ? puzzle : "a constrained puzzle of n = " + puzzle.size()) + ": "
                + evidence;
    }

    Violation withAdvice(String advice) {
        return new Violation(rule, puzzle, getMessage() + "\n" + advice, getCause(), isTimeout);
    }

    boolean isAboutASharedSearch() {
        return String.valueOf(getMessage()).contains(SHARED_SEARCH);
    }

    /**
     * Tells a search that did not end from one that ended wrongly.
     *
     * @return true if it did not finish a tiny board, or did not stop when told
     */
    public boolean isTimeout() {
        return isTimeout;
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
