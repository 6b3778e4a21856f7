package org.nqueens.conformance;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;
import org.nqueens.api.Symmetry;

/**
 * Replays the placements that an algorithm reports, since races rank by them and traces draw them. Each solution that it
 * gives, or an image of that, must be standing then. A solver must also make no placement twice. Failing this breaks no
 * rule, as the answers may still be right.
 */
public final class Replay {

    private static final List<Puzzle> PUZZLES = List.of(
            Puzzle.of(4),
            Puzzle.of(5),
            Puzzle.of(6),
            Puzzle.of(5).withBlocked(0, 1).withBlocked(1, 4),
            Puzzle.of(7).withQueen(2, 1).withBlocked(0, 2));

    /**
     * What is wrong with the placements.
     *
     * @param text a sentence without its full stop
     * @param drawsFalseBoards whether they show boards that the search never held
     */
    public record Fault(String text, boolean drawsFalseBoards) {}

    private final Puzzle puzzle;
    private final List<Square> standing = new ArrayList<>();
    private final Set<List<Square>> seen = new HashSet<>();
    private @Nullable List<Square> repeated;
    private @Nullable String falseBoard;
    private boolean hasMoved;

    private Replay(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /**
     * Replays a few small puzzles.
     *
     * @param algorithm any algorithm; one that gives no boards, or reports no placements, has nothing to replay
     * @return the first fault, and rather a false board than a repeat
     */
    public static Optional<Fault> faultIn(Algorithm algorithm) {
        return PUZZLES.stream()
                .filter(puzzle ->
                        algorithm instanceof Finder && algorithm.refusal(puzzle).isEmpty())
                .flatMap(puzzle -> new Replay(puzzle).run((Finder) algorithm).stream())
                .max(Comparator.comparing(Fault::drawsFalseBoards));
    }

    private Optional<Fault> run(Finder finder) {
        Run run = Run.of(puzzle).timeout(Duration.ofSeconds(1)).observe(new Steps() {
            @Override
            public void placed(int depth, int row, int column) {
                place(depth, new Square(row, column));
            }

            @Override
            public void moved(int row, int column) {
                hasMoved = true;
            }
        });
        try {
            if (finder instanceof Solver solver) {
                run.forEach(solver, this::judge);
            } else {
                Optional.of(run.find(finder))
                        .filter(Outcome::isAnswered)
                        .flatMap(Outcome::value)
                        .ifPresent(this::judge);
            }
        } catch (RuntimeException | StackOverflowError crash) {
            return Optional.empty(); // the contract reports that
        }
        if (hasMoved || seen.isEmpty()) {
            return Optional.empty();
        } else if (falseBoard != null) {
            return Optional.of(new Fault("for " + puzzle + ", " + falseBoard, true));
        }
        return Optional.ofNullable(finder instanceof Solver ? repeated : null)
                .map(queens -> new Fault("for " + puzzle + ", it reported the placements " + queens + " twice", false));
    }

    private void place(int depth, Square queen) {
        standing.subList(Math.max(0, Math.min(depth, standing.size())), standing.size())
                .clear();
        standing.add(queen);
        if (!seen.add(List.copyOf(standing)) && repeated == null) {
            repeated = List.copyOf(standing);
        }
    }

    /** A wrong board is a fault of the answers, and says nothing of the placements. */
    private void judge(Board board) {
        if (falseBoard == null
                && Oracle.fault(puzzle, board).isEmpty()
                && Stream.of(Symmetry.values()).map(board::transform).noneMatch(this::isStanding)) {
            falseBoard = "it gave the board " + board + " when by its placements the queens stood on " + standing;
        }
    }

    /** Fixed queens need not be placed. */
    private boolean isStanding(Board image) {
        Set<Square> queens = new HashSet<>(standing);
        queens.addAll(puzzle.fixedQueens());
        return Oracle.fault(puzzle, image).isEmpty()
                && queens.equals(IntStream.range(0, image.size())
                        .mapToObj(row -> new Square(row, image.column(row)))
                        .collect(toSet()));
    }
}
