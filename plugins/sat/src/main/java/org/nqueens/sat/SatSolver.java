package org.nqueens.sat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;

/**
 * States the problem as a Boolean formula, and leaves the search to the Sat4j solver.
 *
 * <p>A SAT solver gives one solution. To get the others, it is asked again for each row: "keep the queens above this
 * row, but not this one". Those questions share no solution and miss none, and unlike the usual clause that bans each
 * solution found, they do not pile up in memory.
 *
 * <p>The {@link Formula} has O(n^3) clauses. It reports no steps, since they are Sat4j's.
 *
 * <p>The constraint solver is the other one that only describes the problem.
 */
public final class SatSolver implements Solver {

    @Override
    public void solve(Puzzle puzzle, Search search) {
        Formula.of(puzzle, search).ifPresent(formula -> enumerate(formula, search, List.of(), 0));
    }

    /** Reports every solution that satisfies the assumptions, which fix the queens above {@code firstOpenRow}. */
    private static void enumerate(Formula formula, Search search, List<Integer> assumptions, int firstOpenRow) {
        formula.solve(assumptions).ifPresent(queens -> {
            search.found(queens);
            List<Integer> kept = new ArrayList<>(assumptions);
            for (int row = firstOpenRow; row < queens.length - 1; row++) { // the last row never has a choice
                int queen = formula.variable(row, queens[row]);
                kept.add(-queen);
                enumerate(formula, search, kept, row);
                kept.set(kept.size() - 1, queen);
            }
        });
    }

    @Override
    public String summary() {
        return "A Boolean formula with a variable for each square, solved by Sat4j";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(100, puzzle);
    }
}
