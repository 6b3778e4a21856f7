package org.nqueens.api;

import java.util.Optional;

/** An algorithm that gives one solution. */
public interface Finder extends Algorithm {

    /**
     * Finds a solution. A search that cannot tell whether there is one ends with {@code throw search.giveUp()}.
     *
     * @param puzzle a puzzle that this algorithm does not refuse
     * @param search where to report steps
     * @return a solution, or nothing if it is certain that none exists
     */
    Optional<Board> find(Puzzle puzzle, Search search);
}
