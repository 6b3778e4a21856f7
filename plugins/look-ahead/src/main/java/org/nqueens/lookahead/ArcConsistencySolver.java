package org.nqueens.lookahead;

import java.util.LinkedHashSet;
import java.util.Set;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;

/**
 * Backtracking that maintains arc consistency (MAC; Sabin and Freuder, 1994), with Mackworth's AC-3 (1977).
 *
 * <p>A value has support in another row if some value of that row does not attack it. One that has none is removed. It
 * may have been the only support of others, so every arc that points to its row is queued to be revised again.
 *
 * <p>A placement is O(n^5) checks at worst. Memory is O(n^3) bits. With the default settings, solutions come in
 * lexicographic order.
 *
 * <p>Forward checking revises only the arcs that point to the new queen. It places more queens, and makes fewer checks.
 */
public final class ArcConsistencySolver extends LookAheadSolver {

    /** Every value of {@code row} needs support in {@code other}. */
    private record Arc(int row, int other) {}

    @Override
    public void solve(Puzzle puzzle, Search search) {
        Domains domains = new Domains(puzzle);
        boolean isAlive = propagate(search, domains, domains.unassigned());
        Pruning.explainStart(search, new Domains(puzzle), domains);
        if (isAlive) {
            place(search, new int[puzzle.size()], 0, domains);
        }
    }

    @Override
    boolean infer(Search search, Domains domains, int row) {
        return propagate(search, domains, row);
    }

    /** AC-3, starting from the arcs that point to some rows. An arc that is waiting is not queued again. */
    private static boolean propagate(Search search, Domains domains, int... changed) {
        Set<Arc> queue = new LinkedHashSet<>();
        for (int row : changed) {
            queueArcsTo(row, row, domains, queue);
        }
        while (!queue.isEmpty()) {
            Arc arc = queue.iterator().next();
            queue.remove(arc);
            if (domains.revise(search, arc.row, arc.other)) {
                if (domains.size(arc.row) == 0) {
                    return false;
                }
                queueArcsTo(arc.row, arc.other, domains, queue);
            }
        }
        return true;
    }

    private static void queueArcsTo(int row, int except, Domains domains, Set<Arc> queue) {
        for (int neighbour : domains.unassigned()) {
            if (neighbour != row && neighbour != except) {
                queue.add(new Arc(neighbour, row));
            }
        }
    }

    @Override
    public String summary() {
        return "Maintains arc consistency; AC-3 removes each value that has no support in some row";
    }
}
