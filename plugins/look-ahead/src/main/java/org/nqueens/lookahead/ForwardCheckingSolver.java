package org.nqueens.lookahead;

import org.nqueens.api.Search;

/**
 * Backtracking that removes the squares that each new queen attacks from the rows still to come (Haralick and Elliott, 1980).
 *
 * <p>Each row has a domain: the columns that it can still take. So a value is never tested when its turn comes, and a
 * row that has none left shows a dead end before the search gets there.
 *
 * <p>A placement is O(n^2) checks. Memory is O(n^3) bits. With the default settings, solutions come in lexicographic order.
 *
 * <p>Arc consistency goes on to check the rows to come against each other. The fewest-options solver is forward checking
 * on bitmasks, in which the columns are variables too.
 */
public final class ForwardCheckingSolver extends LookAheadSolver {

    @Override
    boolean infer(Search search, Domains domains, int row) {
        for (int future : domains.unassigned()) {
            domains.revise(search, future, row);
            if (domains.size(future) == 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String summary() {
        return "Forward checking; each queen removes what she attacks from the other rows' domains";
    }
}
