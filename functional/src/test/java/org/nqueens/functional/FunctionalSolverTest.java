package org.nqueens.functional;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;

class FunctionalSolverTest {

    @Test
    void theStreamIsLazyEnoughToStartOnABoardThatItCouldNeverFinish() {
        // OEIS A141843, made zero-based
        assertThat(new FunctionalSolver().solutions(Puzzle.of(16)).head())
                .isEqualTo(Board.of(0, 2, 4, 1, 12, 8, 13, 11, 14, 5, 15, 6, 3, 10, 7, 9));
    }

    @Test
    void theStreamHonoursConstraints() {
        assertThat(new FunctionalSolver()
                        .solutions(Puzzle.of(4).withBlocked(0, 1))
                        .toJavaList())
                .containsExactly(Board.of(2, 0, 3, 1));
    }
}
