package org.nqueens.beliefpropagation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;

class BeliefPropagationFinderTest {

    private static Puzzle withOpen(int n, Predicate<Square> isOpen) {
        return Puzzle.of(n)
                .withBlocked(IntStream.range(0, n * n)
                        .mapToObj(i -> new Square(i / n, i % n))
                        .filter(isOpen.negate())
                        .toList());
    }

    private static Outcome<Optional<Board>> find(Puzzle puzzle, long seed) {
        return Run.of(puzzle).seed(seed).find(new BeliefPropagationFinder());
    }

    @Test
    void solvesALargeSparseBoardWithFewWrongPlacements() {
        Random random = new Random(1);
        Puzzle puzzle = withOpen(300, square -> random.nextInt(300) < 12);
        Outcome<Optional<Board>> outcome = find(puzzle, 0);
        Board board = outcome.value().orElseThrow();
        List<Square> queens = IntStream.range(0, 300)
                .mapToObj(row -> new Square(row, board.column(row)))
                .toList();

        assertThat(queens)
                .allMatch(queen -> puzzle.allows(queen.row(), queen.column())
                        && queens.stream().noneMatch(queen::attacks));
        assertThat(outcome.work().placements()).isLessThan(1000);
        assertThat(find(puzzle, 0).value()).contains(board);
        assertThat(find(puzzle, 1).value().orElseThrow()).isNotEqualTo(board);
    }

    /** Each row and each column needs one queen, so once the messages have settled its probabilities add up to 1. */
    @Test
    void theProbabilitiesOfALineAddUpToOneAndFavourTheEdges() {
        double[][] probability = new double[12][12];
        Run.of(Puzzle.of(12)).count((puzzle, search) -> {
            Position position = new Position(puzzle, search);
            Beliefs beliefs = new Beliefs(position);
            beliefs.sweep(100);
            IntStream.range(0, 144)
                    .forEach(square ->
                            probability[position.row(square)][position.column(square)] = beliefs.probability(square));
            return 0;
        });

        for (int i = 0; i < 12; i++) {
            int line = i;
            assertThat(Arrays.stream(probability[line]).sum()).isCloseTo(1, within(1e-4));
            assertThat(Arrays.stream(probability).mapToDouble(row -> row[line]).sum())
                    .isCloseTo(1, within(1e-4));
        }
        assertThat(probability[0][5]).isGreaterThan(probability[5][5]).isGreaterThan(probability[0][0]);
    }

    @Test
    void saysThatThereIsNoSolutionOnlyIfThatShowsBeforeAnyGuess() {
        assertThat(find(Puzzle.of(3), 0).status()).isEqualTo(Outcome.Status.GAVE_UP);
        assertThat(find(withOpen(8, square -> square.column() != 2), 0).value()).isEmpty();
        assertThat(find(Puzzle.of(8).withQueen(0, 0).withQueen(1, 1), 0).value())
                .isEmpty();
    }

    @Test
    void itsLimitIsOnOpenSquaresAndNotOnTheSize() {
        Finder finder = new BeliefPropagationFinder();
        List<Square> queens = IntStream.range(0, 2990)
                .mapToObj(row -> new Square(row, (2 * row + 1) % 3001))
                .toList();

        assertThat(finder.refusal(Puzzle.of(3000))).isPresent();
        assertThat(find(Puzzle.of(3000).withQueens(queens), 0).value()).isPresent();
    }
}
