package org.nqueens.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.BoardFormat;
import org.nqueens.formats.output.Output;

class BoardSearchTest {

    private final Puzzle puzzle = Puzzle.of(4);
    private final List<String> shown = new ArrayList<>();

    /** It is cancelled as soon as it shows something. */
    private final BoardSearch watched = new BoardSearch(
            puzzle, BoardFormat.COLUMNS, true, () -> Run.of(puzzle), () -> !shown.isEmpty(), shown::add);

    private static Solver endless(int boards) {
        return (puzzle, search) -> {
            for (int i = 0; i < boards; i++) {
                search.found(new int[] {1, 3, 0, 2});
            }
            while (true) {
                search.placed(0, 0);
            }
        };
    }

    @Test
    void solvingIntoAFileShowsTheBoardsSoFarAndThenClearsTheLine(@TempDir Path folder) {
        try (Output output = Output.to(folder.resolve("boards"), List.of())) {
            assertThatThrownBy(() -> watched.solve(endless(2), false, 10, output))
                    .isInstanceOf(Unfinished.class);
        }
        assertThat(shown.get(0)).matches("2 boards in \\d+ s");
        assertThat(shown).endsWith("");
    }

    @Test
    void findingShowsTheTimeSoFar(@TempDir Path folder) {
        try (Output output = Output.to(folder.resolve("board"), List.of())) {
            assertThatThrownBy(() -> watched.find(endless(0), 0, output)).isInstanceOf(Unfinished.class);
        }
        assertThat(shown.get(0)).matches("no board yet in \\d+ s");
    }
}
