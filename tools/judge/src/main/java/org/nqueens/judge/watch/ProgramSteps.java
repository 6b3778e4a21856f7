package org.nqueens.judge.watch;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.BoardShape;

/** Joins the queens that a program placed to the answer that it gave, as one stream of steps. */
final class ProgramSteps {
    private final int size;
    private final List<BoardHistory.Placement> placements;
    private final PlacedAnswer answer;
    private final List<Integer> placementOf = new ArrayList<>(); // by step
    private UnaryOperator<Square> turn = queen -> queen; // each of these undoes itself

    /** Takes the boards that it gave, or else its count. With neither, each solution that stood counts as found. */
    ProgramSteps(int size, BoardHistory history, List<WrittenBoard> reported, @Nullable Long count) {
        this.size = size;
        this.placements = history.placements;
        if (history.shape.kind() != BoardShape.Kind.GRID) { // only its output shows which way round it means the board
            Set<Set<Square>> given =
                    reported.stream().map(ProgramSteps::queensOf).collect(toSet());
            Symmetry way = Collections.max(
                    List.of(Symmetry.IDENTITY, Symmetry.TRANSPOSE, Symmetry.MIRROR),
                    Comparator.comparingInt(symmetry -> agreement(symmetry, reported, given)));
            turn = queen -> way.apply(queen, size);
        }
        answer = new PlacedAnswer(size, history, turn, reported, count);
    }

    /** Counts the full boards that it also gave, and one more if the first of each agree. */
    private int agreement(Symmetry symmetry, List<WrittenBoard> reported, Set<Set<Square>> given) {
        List<Set<Square>> full = placements.stream()
                .filter(placement -> placement.standing().size() == size)
                .map(placement -> placement.standing().stream()
                        .map(queen -> symmetry.apply(queen, size))
                        .collect(toSet()))
                .filter(given::contains)
                .toList();
        return full.size() + (!full.isEmpty() && full.get(0).equals(queensOf(reported.get(0))) ? 1 : 0);
    }

    static Set<Square> queensOf(WrittenBoard written) {
        Board board = written.board();
        return board == null
                ? Set.copyOf(written.queens())
                : IntStream.range(0, board.size())
                        .mapToObj(row -> new Square(row, board.column(row)))
                        .collect(toSet());
    }

    /** Adds the steps to a recording, and tells whether they account for the whole answer, whose text is given if it is not right. */
    boolean addTo(Recording recording, boolean isWhole, boolean crashed, @Nullable String wrongAnswer) {
        boolean accounted = answer.match(isWhole, crashed, wrongAnswer);
        for (int i = 0; i < placements.size(); i++) {
            BoardHistory.Placement placement = placements.get(i);
            recording.at(recording.wantsSnapshots() ? placement.call().snapshot() : null);
            place(placement.standing().size() - 1, turn.apply(placement.queen()), recording);
            for (WrittenBoard board : answer.foundAfter(i)) {
                answer.lastQueen(i, board).ifPresent(queen -> place(size - 1, queen, recording));
                recording.found(board.board());
            }
            placementOf.addAll(Collections.nCopies(recording.steps().size() - placementOf.size(), i));
        }
        return accounted;
    }

    private static void place(int depth, Square queen, Recording recording) {
        recording.placed(depth, queen.row(), queen.column());
    }

    /** Returns the mistakes that the steps alone do not show, each the first of its kind. */
    Stream<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        for (int step = 0; step < placementOf.size() && mistakes.isEmpty(); step++) {
            BoardHistory.Placement placement = placements.get(placementOf.get(step));
            if (placement.leftBehind() != null) {
                mistakes.add(new Mistake.LeftBehind(step, turn.apply(placement.leftBehind())));
            } else if (placement.takenOff() != null) {
                mistakes.add(new Mistake.TakenOff(step, turn.apply(placement.takenOff())));
            }
        }
        if (placementOf.contains(answer.reportedEarlyAfter())) {
            mistakes.add(new Mistake.ReportedTooEarly(placementOf.lastIndexOf(answer.reportedEarlyAfter()), size - 1));
        }
        return mistakes.stream();
    }

    /** Says what its answer is, if that is not the number of solutions that its search reached. */
    Optional<String> differingAnswer() {
        return answer.differing();
    }

    /** Returns the index of the placement that a step is, or follows. */
    int placementOf(int step) {
        return placementOf.get(step);
    }

    /** Tells whether a step is a queen that was seen at a call. */
    boolean isACall(int step) {
        return step == 0 || placementOf(step - 1) != placementOf(step);
    }

    /** Turns a square of the steps into one of the program's variable, or back. */
    Square turned(Square square) {
        return turn.apply(square);
    }
}
