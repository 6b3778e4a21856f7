package org.nqueens.api;

import org.jspecify.annotations.Nullable;

/**
 * How a {@link Run} ended. Only a run that answered its question has a {@link #value}, so a partial count cannot pass
 * for the total, nor giving up for proof that no solution exists.
 *
 * @param <T> the type of the answer
 */
public final class Outcome<T> {

    /** The ways that a run can end. */
    public enum Status {
        /** The algorithm finished. */
        COMPLETE,
        /** As many solutions were delivered as were asked for. There may be more. */
        LIMIT_REACHED,
        /** The time ran out. */
        TIMED_OUT,
        /** The caller cancelled the run, or its thread was interrupted. */
        CANCELLED,
        /** An incomplete search ended without an answer. */
        GAVE_UP
    }

    private final Status status;
    private final @Nullable T value; // null unless the run answered
    private final Work work;

    Outcome(Status status, @Nullable T value, Work work) {
        this.status = status;
        this.value = value;
        this.work = work;
    }

    /**
     * Says why the run ended.
     *
     * @return the status
     */
    public Status status() {
        return status;
    }

    /**
     * Tells whether there is a {@link #value}.
     *
     * @return true if the run was complete or reached its limit
     */
    public boolean isAnswered() {
        return status == Status.COMPLETE || status == Status.LIMIT_REACHED;
    }

    /**
     * Returns the answer.
     *
     * @return what the method of {@link Run} promised
     * @throws IllegalStateException if the run timed out, was cancelled or gave up
     */
    public T value() {
        if (value == null) {
            throw new IllegalStateException("the run has no answer: " + status);
        }
        return value;
    }

    /**
     * Says how much the run did, however it ended.
     *
     * @return the steps that the algorithm reported
     */
    public Work work() {
        return work;
    }

    @Override
    public String toString() {
        return value == null ? status.toString() : status + ": " + value;
    }
}
