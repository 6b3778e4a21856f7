package org.nqueens.sat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Square;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/**
 * A puzzle in conjunctive normal form. Each allowed square has a variable, true if a queen stands there. Each row and
 * each column has at least one queen, and no two squares of a row, a column or a diagonal both have one.
 */
final class Formula {

    private final ISolver solver = SolverFactory.newDefault();
    private final int n;
    private final Search search;
    private final List<Square> squares = new ArrayList<>(); // variable v is squares.get(v - 1)
    private final int[][] variables;

    private Formula(int n, Search search) {
        this.n = n;
        this.search = search;
        variables = new int[n][n];
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE); // a timeout in seconds would start a thread
        solver.setSearchListener(new SearchListenerAdapter<ISolverService>() {
            @Override
            public void beginLoop() {
                search.poll();
            }
        });
    }

    /** Returns the formula, or nothing if it is seen to be false while it is being built. */
    static Optional<Formula> of(Puzzle puzzle, Search search) {
        Formula formula = new Formula(puzzle.size(), search);
        try {
            formula.encode(puzzle);
            return Optional.of(formula);
        } catch (ContradictionException e) {
            return Optional.empty();
        }
    }

    private void encode(Puzzle puzzle) throws ContradictionException {
        List<VecInt> lines = Stream.generate(VecInt::new).limit(6L * n).toList(); // rows, columns, then diagonals
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                if (puzzle.allows(row, column)) {
                    squares.add(new Square(row, column));
                    variables[row][column] = squares.size();
                    for (int line : new int[] {row, n + column, 2 * n + row + column, 5 * n + row - column}) {
                        lines.get(line).push(squares.size());
                    }
                }
            }
        }
        solver.newVar(squares.size());
        for (VecInt line : lines.subList(0, 2 * n)) {
            solver.addClause(line);
        }
        for (VecInt line : lines) {
            search.poll();
            for (int i = 0; i < line.size(); i++) {
                for (int j = 0; j < i; j++) {
                    solver.addClause(new VecInt(new int[] {-line.get(i), -line.get(j)}));
                }
            }
        }
    }

    int variable(int row, int column) {
        return variables[row][column];
    }

    /** Returns the columns of a solution in which the given variables are true and the negated ones false. */
    Optional<int[]> solve(List<Integer> assumptions) {
        solver.clearLearntClauses(); // what it learnt about other branches only slows it down
        try {
            // The flag makes all the calls share one conflict counter. Without it, each leaves one behind.
            if (!solver.isSatisfiable(
                    new VecInt(assumptions.stream().mapToInt(Integer::intValue).toArray()), true)) {
                return Optional.empty();
            }
        } catch (TimeoutException outOfConflicts) {
            throw search.giveUp();
        }
        int[] queens = new int[n];
        IntStream.of(solver.model())
                .filter(literal -> literal > 0)
                .mapToObj(variable -> squares.get(variable - 1))
                .forEach(queen -> queens[queen.row()] = queen.column());
        return Optional.of(queens);
    }
}
