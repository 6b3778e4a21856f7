package org.nqueens.engine;

import java.util.function.UnaryOperator;
import org.nqueens.api.Board;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.formats.BadInput;

/** Passes on only the canonical solutions of a plain board: one for each set that the symmetries map onto itself. */
public record UniqueSolutions(Solver solver, UnaryOperator<Board> verify) implements Solver {

    public static void requirePlain(Puzzle puzzle) {
        if (!puzzle.isPlain()) {
            throw new BadInput("--unique needs a plain board: fixed queens and blocked squares break its symmetry");
        }
    }

    @Override
    public void solve(Puzzle puzzle, Search search) {
        Outcome<Long> outcome = Run.of(puzzle).within(search).forEach(solver, board -> {
            if (verify.apply(board).equals(board.canonical())) {
                search.found(board.columns());
            }
        });
        if (!outcome.isAnswered()) {
            throw search.giveUp();
        }
    }
}
