package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;

/**
 * Holds solvers and counters to the laws of the problem. One that refuses a puzzle is given the plain board of that
 * size, as in the kit. Where it refuses a puzzle that a law derives from that one, the textbook solver answers instead.
 */
final class Agreement {

    private static final Solver TEXTBOOK = new WrongSolvers.Textbook();

    private final List<Counter> algorithms;
    private final List<Counter> untested; // those that have yet to take a solvable puzzle from 4 x 4 up

    Agreement(List<Counter> algorithms) {
        this.algorithms = algorithms;
        untested = new ArrayList<>(algorithms);
    }

    void requireSameAnswers(Puzzle offered) {
        forEachThatAccepts(offered, (algorithm, puzzle) -> {
            List<Board> expected = solutions(TEXTBOOK, puzzle);
            if (algorithm instanceof Solver solver) {
                requireSame(solver.name(), puzzle, solutions(solver, puzzle), expected);
            }
            if (!AnswerChecks.countsBySolving(algorithm)) {
                assertThat(count(algorithm, puzzle))
                        .as("%s on %s", algorithm.name(), puzzle)
                        .isEqualTo(expected.size());
            }
        });
    }

    private static void requireSame(String name, Puzzle puzzle, List<Board> given, List<Board> expected) {
        for (Board board : Stream.concat(given.stream(), expected.stream()).toList()) {
            int times = Collections.frequency(given, board);
            int expectedTimes = Collections.frequency(expected, board);
            if (times != expectedTimes) {
                throw new AssertionError("For %s, %s gives this board %d times, where %d is expected:%s"
                        .formatted(puzzle, name, times, expectedTimes, AnswerChecks.draw(puzzle, board, List.of())));
            }
        }
    }

    void requireSolutionsToMoveWithThePuzzle(Puzzle offered, Symmetry symmetry) {
        forEachThatAccepts(offered, (algorithm, puzzle) -> {
            UnaryOperator<Square> move = square -> symmetry.apply(square, puzzle.size());
            Puzzle moved = Puzzle.of(puzzle.size())
                    .withQueens(puzzle.fixedQueens().stream().map(move).toList())
                    .withBlocked(puzzle.blockedSquares().stream().map(move).toList());
            if (algorithm instanceof Solver solver) {
                assertThat(solutions(solver, puzzle).stream()
                                .map(board -> board.transform(symmetry))
                                .sorted())
                        .as(solver.name())
                        .isEqualTo(solutions(solver, moved));
            }
            if (!AnswerChecks.countsBySolving(algorithm)) {
                assertThat(count(algorithm, moved)).as(algorithm.name()).isEqualTo(count(algorithm, puzzle));
            }
        });
    }

    void requireASquareToSplitTheSolutions(Puzzle offered, int row, int column) {
        forEachThatAccepts(offered, (algorithm, puzzle) -> {
            Puzzle without = puzzle.withBlocked(row, column);
            Puzzle with = puzzle.withQueen(row, column);
            if (algorithm instanceof Solver solver) {
                assertThat(Stream.concat(solutions(solver, without).stream(), solutions(solver, with).stream())
                                .sorted())
                        .as(solver.name())
                        .isEqualTo(solutions(solver, puzzle));
            }
            if (!AnswerChecks.countsBySolving(algorithm)) {
                assertThat(count(algorithm, without) + count(algorithm, with))
                        .as(algorithm.name())
                        .isEqualTo(count(algorithm, puzzle));
            }
        });
    }

    void requireEveryAlgorithmTested() {
        assertThat(untested.stream().map(Algorithm::name))
                .as("algorithms that took no solvable puzzle")
                .isEmpty();
    }

    private void forEachThatAccepts(Puzzle offered, BiConsumer<Counter, Puzzle> law) {
        for (Counter algorithm : algorithms) {
            new Subject(algorithm, Rule.REFUSALS, new Reach(size -> true))
                    .accepted(offered)
                    .ifPresent(puzzle -> {
                        law.accept(algorithm, puzzle);
                        if (untested.contains(algorithm) && puzzle.size() >= 4 && count(TEXTBOOK, puzzle) > 0) {
                            untested.remove(algorithm);
                        }
                    });
        }
    }

    /** Returns the solutions in lexicographic order. */
    private static List<Board> solutions(Solver solver, Puzzle puzzle) {
        List<Board> boards = new ArrayList<>();
        Run.of(puzzle)
                .forEach(solver.refusal(puzzle).isEmpty() ? solver : TEXTBOOK, boards::add)
                .value();
        return boards.stream().sorted().toList();
    }

    private static long count(Counter counter, Puzzle puzzle) {
        return Run.of(puzzle)
                .count(counter.refusal(puzzle).isEmpty() ? counter : TEXTBOOK)
                .value();
    }
}
