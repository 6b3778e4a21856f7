package org.nqueens.api;

import java.util.Locale;
import java.util.Optional;

/**
 * Anything that answers a question about a puzzle: a {@link Finder}, a {@link Counter}, a {@link Solver} or an
 * {@link Estimator}.
 *
 * <p>This is the type that {@link java.util.ServiceLoader} discovers. Implementations are stateless, so one instance
 * may serve many threads.
 */
public interface Algorithm {

    /**
     * Returns the stable id that the command line uses. By default {@code MyFastSolver} is {@code my-fast}.
     *
     * @return lower-case words joined by hyphens
     */
    default String name() {
        String className = getClass().getName().replaceFirst(".*[.$](?=\\p{L})", "");
        return className
                .replaceFirst("(?<=.)(Solver|Counter|Finder|Estimator)$", "")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "-")
                .toLowerCase(Locale.ROOT);
    }

    /**
     * Describes the technique.
     *
     * @return one line, empty by default
     */
    default String summary() {
        return "";
    }

    /**
     * Says why this algorithm cannot take a puzzle. A {@link Run} never starts it on a puzzle that it refuses.
     *
     * @param puzzle the puzzle on offer
     * @return the reason, or nothing if the puzzle is accepted, as all are by default
     */
    default Optional<String> refusal(Puzzle puzzle) {
        return Optional.empty();
    }

    /**
     * Gives the commonest refusal: a board that is too large.
     *
     * @param maxSize the largest size accepted
     * @param puzzle the puzzle on offer
     * @return the reason if the puzzle is larger, otherwise nothing
     */
    static Optional<String> refuseAbove(int maxSize, Puzzle puzzle) {
        return puzzle.size() <= maxSize
                ? Optional.empty()
                : Optional.of("size " + puzzle.size() + " is outside its range, 0 to " + maxSize);
    }
}
