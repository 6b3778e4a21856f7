package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;

/** The algorithms on the class path. */
final class Discovered {

    private Discovered() {}

    static List<Algorithm> algorithms() {
        return ServiceLoader.load(Algorithm.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    static <T> List<T> all(Class<T> kind) {
        return algorithms().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static List<Board> solutions(Solver solver, Puzzle puzzle) {
        List<Board> boards = new ArrayList<>();
        assertThat(Run.of(puzzle).forEach(solver, boards::add).status()).isEqualTo(Outcome.Status.COMPLETE);
        return boards;
    }
}
