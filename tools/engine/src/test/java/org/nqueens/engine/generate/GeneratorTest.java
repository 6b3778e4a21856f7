package org.nqueens.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.OpenSquares;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.puzzles.PuzzleFile;

class GeneratorTest {

    private static Stream<Puzzle> puzzles(String spec, int count) {
        return IntStream.range(0, count).mapToObj(new Generator(Spec.parse(spec))::puzzle);
    }

    /** The figures are from Gent, Jefferson and Nightingale. The margin is three standard errors. */
    @Tag("full")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            completion:n=18,queens=8   | 0.77
            completion:n=22,queens=12  | 0.32
            completion:n=42,queens=27  | 0.53
            diagonals:n=15,excluded=9  | 0.92
            diagonals:n=15,excluded=11 | 0.67
            diagonals:n=15,excluded=13 | 0.34
            """)
    void theShareSolvableIsThePublishedOne(String spec, double published) {
        int runs = 300;
        Finder complete = (Finder) Catalog.installed().named("fewest-options");
        double solvable = puzzles(spec, runs)
                .filter(puzzle -> Run.of(puzzle).find(complete).value().isPresent())
                .count();

        assertThat(solvable / runs).isCloseTo(published, within(3 * Math.sqrt(published * (1 - published) / runs)));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 2", "6, 6", "20, 10", "9, 0"})
    void fixedQueensAreAtPeace(int n, int queens) {
        assertThat(puzzles("completion:n=" + n + ",queens=" + queens, 20))
                .allSatisfy(puzzle -> assertThat(puzzle.fixedQueens())
                        .hasSize(queens)
                        .allMatch(queen -> puzzle.fixedQueens().stream().noneMatch(queen::attacks)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blocked:n=10,blocks=58           | 4
            blocked:n=10,blocks=78,open=2    | 2
            diagonals:n=15,excluded=18       | 4
            diagonals:n=8,excluded=14,open=1 | 1
            """)
    void everyRowAndColumnKeepsItsOpenSquares(String spec, int open) {
        assertThat(puzzles(spec, 30)
                        .flatMapToLong(puzzle -> IntStream.range(0, puzzle.size())
                                .mapToLong(line -> Math.min(
                                        OpenSquares.options(puzzle, line).count(),
                                        IntStream.range(0, puzzle.size())
                                                .filter(row -> puzzle.allows(row, line))
                                                .count())))
                        .min())
                .hasValue(open);
    }

    @Test
    void aSeedGivesOnePuzzleOfExactlySoManyBlocks() {
        List<Puzzle> puzzles = puzzles("blocked:n=9,blocks=30", 20).toList();

        assertThat(puzzles)
                .doesNotHaveDuplicates()
                .allMatch(puzzle -> puzzle.blockedSquares().size() == 30);
        assertThat(puzzles("blocked:n=9,blocks=30", 20)).isEqualTo(puzzles);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "completion:n=7,queens=3",
                "completion:n=1,queens=1",
                "blocked:n=3,blocks=9,open=0",
                "diagonals:n=9,excluded=7"
            })
    void itsGridReadsBackAsTheSamePuzzle(String spec) {
        assertThat(puzzles(spec, 5))
                .allSatisfy(puzzle ->
                        assertThat(PuzzleFile.parse(PuzzleFile.grid(puzzle))).isEqualTo(puzzle));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            completion:n=8,queens=9        | give queens from 0 to 8
            completion:n=3,queens=3        | give queens from 0 to 2
            completion:n=8                 | completion needs queens
            completion:n=8,queens=2,open=1 | Choose from: n, queens
            completion:n=5000,queens=2     | give n from 1 to 1000
            blocked:n=10,blocks=61         | give blocks from 0 to 60
            blocked:n=3,blocks=1           | cannot keep 4 squares open
            diagonals:n=6,excluded=20      | random draws got that far
            diagonal:n=6,excluded=2        | Did you mean 'diagonals'?
            """)
    void impossibleSettingsAreRefused(String spec, String message) {
        assertThatThrownBy(() -> new Generator(Spec.parse(spec)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}
