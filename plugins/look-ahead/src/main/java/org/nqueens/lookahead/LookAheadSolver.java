package org.nqueens.lookahead;

import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Solver;

/**
 * The backtracking search that the textbook gives for any constraint satisfaction problem. A variable is a row, and its
 * values are columns. Three things are left open: the order of the variables, that of the values, and the inference.
 */
abstract class LookAheadSolver implements Solver {

    enum VariableOrder {
        IN_ORDER,
        /** Minimum remaining values: the row with the smallest domain, and of those the upper one. */
        MRV
    }

    enum ValueOrder {
        IN_ORDER,
        /** Least constraining value: first the column that removes the fewest values from the other rows. */
        LCV
    }

    @Setting(help = "which row is next: the top one, or the one with the fewest values left")
    VariableOrder variables = VariableOrder.IN_ORDER;

    @Setting(help = "which column is first: the left one, or the one that rules out the least")
    ValueOrder values = ValueOrder.IN_ORDER;

    /** Removes values that can be in no solution, now that a row has its queen. Returns false if a domain is wiped out. */
    abstract boolean infer(Search search, Domains domains, int row);

    @Override
    public void solve(Puzzle puzzle, Search search) {
        place(search, new int[puzzle.size()], 0, new Domains(puzzle));
    }

    /** Chooses a row that has no queen, and tries each value that is left in its domain. */
    final void place(Search search, int[] queens, int depth, Domains domains) {
        if (depth == queens.length) {
            search.found(queens);
            return;
        }
        int row = variables == VariableOrder.MRV ? domains.smallest() : depth;
        for (int column : values == ValueOrder.LCV ? domains.leastConstrainingFirst(search, row) : domains.of(row)) {
            queens[row] = column;
            search.placed(depth, row, column);
            Domains next = domains.assign(row, column);
            boolean isAlive = infer(search, next, row);
            explainChoice(search, domains, row, column);
            Pruning.explain(search, domains, next);
            if (isAlive) {
                place(search, queens, depth + 1, next);
            }
        }
    }

    private void explainChoice(Search search, Domains domains, int row, int column) {
        if (variables == VariableOrder.MRV) {
            search.because(() -> Pruning.whyThisRow(domains, row));
        }
        if (values == ValueOrder.LCV) {
            search.because(() -> Pruning.whyThisColumn(domains, row, column));
        }
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(200, puzzle);
    }
}
