package org.nqueens.programs.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;

/**
 * The queens that a program placed, under one reading of its variables. A reading fits if each call has its caller's
 * queens, and at most one that is new.
 */
public final class BoardHistory {
    /**
     * A queen that went down.
     *
     * @param standing all that then stood, in the order that they were placed
     * @param leftBehind one of those that the caller did not have either
     * @param takenOff one of the caller's that is gone
     */
    public record Placement(
            List<Square> standing,
            Call call,
            @Nullable Square leftBehind,
            @Nullable Square takenOff) {
        public Square queen() {
            return standing.get(standing.size() - 1);
        }
    }

    public final String function;
    public final BoardShape shape;
    public final List<Placement> placements = new ArrayList<>();
    final int size;
    private boolean isCut;
    int callsBeforeFirst;

    private BoardHistory(String function, BoardShape shape, int size) {
        this.function = function;
        this.shape = shape;
        this.size = size;
    }

    /** Applies this reading to the whole of a log, which may be of another size. */
    public Optional<BoardHistory> on(Call.Log log, int otherSize) {
        return of(function, shape, log.byFunction().getOrDefault(function, List.of()), otherSize);
    }

    static Optional<BoardHistory> of(String function, BoardShape shape, List<Call> calls, int size) {
        BoardHistory history = new BoardHistory(function, shape, size);
        return history.follow(calls) ? Optional.of(history) : Optional.empty();
    }

    private boolean follow(List<Call> calls) {
        List<List<Square>> boards = new ArrayList<>(); // at each call
        List<List<Square>> read = new ArrayList<>();
        List<Square> standing = List.of();
        int lastSearchStart = 0;
        for (Call call : calls) {
            List<Square> callers = call.caller() < 0 ? List.of() : boards.get(call.caller());
            List<Square> seen = shape.queens().apply(call, size);
            List<Square> queens = seen == null
                    ? null
                    : withRows(
                            seen,
                            callers,
                            call.caller() < 0 ? List.of() : read.get(call.caller()),
                            // A last queen may go down without a call, and leave a mark that no call has seen.
                            read.isEmpty() || standing.size() == size - 1 ? List.of() : read.get(read.size() - 1));
            lastSearchStart = call.depth() == 0 ? placements.size() : lastSearchStart;
            int kept = 0;
            while (queens != null && kept < standing.size() && queens.contains(standing.get(kept))) {
                kept++;
            }
            List<Square> next = new ArrayList<>(standing.subList(0, kept));
            List<Square> added = queens == null ? List.of() : without(queens, next);
            boolean startsAgain = next.isEmpty()
                    && !placements.isEmpty()
                    && added.equals(placements.get(0).standing)
                    && lastSearchStart == placements.size();
            Square takenOff = queens == null ? null : firstOf(without(callers, queens));
            boolean isFirstOfItsCaller = call.caller() >= 0 && call.caller() == boards.size() - 1;
            if (added.size() == 1
                    && isFirstOfItsCaller
                    && shape.isWrittenElsewhere(added.get(0), calls.get(call.caller()), call)) {
                return false;
            } else if (queens == null
                    || added.size() > 1
                    || (takenOff != null && (added.isEmpty() || !shape.kind().needsUndoing()))
                    || (added.size() == 1
                            && !isWithin(added.get(0), shape.kind().holdsTheBoard() ? 1 : 0))
                    || startsAgain) {
                if (undoesWrongly() && shape.kind().needsUndoing()) {
                    isCut = true;
                    return true;
                }
                // What follows a whole search may be another one, such as a second example of another size.
                placements.subList(lastSearchStart, placements.size()).clear();
                return placements.stream().anyMatch(placement -> placement.standing.size() == size);
            }
            Square leftBehind = call.caller() < 0 ? null : firstOf(without(next, callers));
            next.addAll(added);
            standing = next;
            if (!added.isEmpty()) {
                placements.add(new Placement(standing, call, leftBehind, takenOff));
            }
            callsBeforeFirst += placements.isEmpty() ? 1 : 0;
            boards.add(standing);
            read.add(requireNonNull(seen));
        }
        return true;
    }

    /** Where a variable does not hold the whole board, adds what is new in it to the caller's queens. */
    private @Nullable List<Square> withRows(
            List<Square> seen, List<Square> callers, List<Square> seenByCaller, List<Square> seenLast) {
        if (shape.kind().holdsTheBoard()) {
            return seen;
        }
        List<Square> fresh = without(seen, seenByCaller);
        if (shape.kind() == BoardShape.Kind.MARKS) {
            fresh.removeIf(square -> square.row() != callers.size()); // the others are those that she attacks
        }
        if (fresh.size() > 1) {
            fresh.removeAll(seenLast); // marks that were not taken back
        }
        boolean fits =
                fresh.size() <= 1 && (shape.kind() == BoardShape.Kind.LAST_QUEEN || seen.containsAll(seenByCaller));
        List<Square> queens = new ArrayList<>(callers);
        fresh.forEach(queen -> queens.add(new Square(callers.size(), queen.column())));
        return fits ? queens : null;
    }

    private static List<Square> without(List<Square> queens, List<Square> others) {
        List<Square> rest = new ArrayList<>(queens);
        rest.removeAll(others);
        return rest;
    }

    private static @Nullable Square firstOf(List<Square> queens) {
        return queens.isEmpty() ? null : queens.get(0);
    }

    /** Tells whether it ends early, because a wrong undoing left a board that no placement leads to. */
    public boolean isCut() {
        return isCut;
    }

    public boolean staysOnTheBoard() {
        return placements.stream().allMatch(each -> isWithin(each.queen(), 0));
    }

    /** Removes the first placement off the board and all after it, and returns that one. */
    public Optional<Placement> cutWhereItLeavesTheBoard() {
        Optional<Placement> first =
                placements.stream().filter(each -> !isWithin(each.queen(), 0)).findFirst();
        first.ifPresent(off ->
                placements.subList(placements.indexOf(off), placements.size()).clear());
        isCut |= first.isPresent();
        return first;
    }

    private boolean isWithin(Square queen, int margin) {
        return Math.min(queen.row(), queen.column()) >= -margin
                && Math.max(queen.row(), queen.column()) < size + margin;
    }

    boolean undoesWrongly() {
        return placements.stream().anyMatch(placement -> placement.leftBehind != null || placement.takenOff != null);
    }
}
