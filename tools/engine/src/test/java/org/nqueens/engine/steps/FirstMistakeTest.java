package org.nqueens.engine.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;
import org.nqueens.formats.boards.Fault;

class FirstMistakeTest {
    /** Backtracks on four rows with some test of a square, and reports the full boards that pass another. */
    private static Optional<Mistake> mistakeOf(
            BiPredicate<List<Square>, Square> accepts, Function<Board, List<Board>> reports) {
        Recording recording = new Recording("", Puzzle.of(4), 10_000);
        search(recording, List.of(), accepts, reports);
        return FirstMistake.in(recording, true);
    }

    private static void search(
            Recording recording,
            List<Square> queens,
            BiPredicate<List<Square>, Square> accepts,
            Function<Board, List<Board>> reports) {
        if (queens.size() == 4) {
            reports.apply(Board.of(queens.stream().mapToInt(Square::column).toArray()))
                    .forEach(recording::found);
        }
        for (int column = 0; column < 4 && queens.size() < 4; column++) {
            Square square = new Square(queens.size(), column);
            if (accepts.test(queens, square)) {
                recording.placed(square.row(), square.row(), column);
                search(
                        recording,
                        Stream.concat(queens.stream(), Stream.of(square)).toList(),
                        accepts,
                        reports);
            }
        }
    }

    private static boolean isSafe(List<Square> queens, Square square) {
        return queens.stream().noneMatch(square::attacks);
    }

    @Test
    void aRightAnswerHasNoMistakeHoweverItIsReached() {
        assertThat(mistakeOf(FirstMistakeTest::isSafe, List::of)).isEmpty();
        assertThat(mistakeOf(
                        (queens, square) -> true,
                        board -> Fault.find(Puzzle.of(4), board).isEmpty() ? List.of(board) : List.of()))
                .isEmpty();
        assertThat(mistakeOf(
                        (queens, square) -> isSafe(queens, square) && (square.row() > 0 || square.column() == 1),
                        board -> List.of(board, board.transform(Symmetry.MIRROR))))
                .isEmpty();
    }

    @Test
    void anAttackCountsWhereItLeadsToAReportedBoard() {
        assertThat(mistakeOf(
                        (queens, square) -> queens.stream().noneMatch(queen -> queen.column() == square.column()),
                        List::of))
                .contains(new Mistake.UnderAttack(1, new Square(1, 1), new Square(0, 0), null));
    }

    /** The steps are (0,0) (1,2) (1,3) (2,1) (0,1) (1,3), and then it should have been (2,0). */
    @Test
    void aSafeSquareIsSkippedWhereTheSearchTurnsBack() {
        assertThat(mistakeOf((queens, square) -> isSafe(queens, square) && !square.equals(new Square(2, 0)), List::of))
                .contains(new Mistake.SkippedSquare(
                        5,
                        false,
                        List.of(new Square(0, 1), new Square(1, 3)),
                        new Square(2, 0),
                        Board.of(1, 3, 0, 2),
                        null));
    }

    @Test
    void aBoardThatDoesNotStandIsAMistakeIfItIsWrong() {
        assertThat(mistakeOf(FirstMistakeTest::isSafe, board -> List.of(Board.of(3, 3, 3, 3))))
                .contains(new Mistake.OtherBoardReported(8, Board.of(3, 3, 3, 3)));
    }

    @Test
    void stepsComeBackAsTheyWentIn() {
        StepList steps = new StepList();
        List<Step> given = List.of(
                new Step(Step.Kind.REJECTED, 63, new Square(63, -1), new Square(0, 62), null),
                new Step(Step.Kind.FOUND, 1, null, null, Board.of(0)));
        given.forEach(steps::add);
        assertThat(steps).isEqualTo(given);
    }
}
