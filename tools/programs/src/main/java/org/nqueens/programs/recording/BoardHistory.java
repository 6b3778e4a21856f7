package org.nqueens.programs.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;

/**
 * The queens that a program placed, under one reading of its variables. A reading fits if each call has its caller's
 * queens, and at most one that is new.
 */
public final class BoardHistory {
    private static final int CALLS_THAT_DECIDE = 600;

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
    private final int size;
    private boolean isCut;

    private BoardHistory(String function, BoardShape shape, int size) {
        this.function = function;
        this.shape = shape;
        this.size = size;
    }

    /** Finds the reading that fits best, of one variable if it is named. A wrong program may leave queens behind, or take too many off. */
    public static Optional<BoardHistory> find(Call.Log log, int size, @Nullable String variable, boolean isWrong) {
        List<BoardHistory> fitting = new ArrayList<>();
        log.byFunction().forEach((function, calls) -> {
            List<Call> first = calls.subList(0, Math.min(calls.size(), CALLS_THAT_DECIDE));
            BoardShape.all(first, size).stream()
                    .filter(shape -> variable == null || ("." + shape.variable()).endsWith("." + variable))
                    .forEach(shape -> of(function, shape, first, size)
                            .filter(BoardHistory::isASearch)
                            .ifPresent(fitting::add));
        });
        int most = fitting.stream()
                .filter(history -> !history.undoesWrongly())
                .mapToInt(history -> history.placements.size())
                .max()
                .orElse(0);
        return fitting.stream()
                .filter(history -> history.isCut ? isWrong : 2 * history.placements.size() >= most)
                .sorted(Comparator.comparing((BoardHistory history) -> history.undoesWrongly()
                                && !(isWrong && history.shape.kind().needsUndoing()))
                        .thenComparing(history -> !history.shape.kind().holdsTheBoard())
                        .thenComparing(history -> history.shape.kind().holdsTheBoard()
                                ? -history.placements.size()
                                : -history.safePlacements())
                        .thenComparing(history -> history.shape.kind())
                        .thenComparing(history -> -history.safePlacements())
                        .thenComparing(
                                history -> history.placements.get(0).queen().row()))
                .flatMap(history -> history.on(log, size).stream())
                .findFirst();
    }

    /** Applies this reading to the whole of a log, which may be of another size. */
    public Optional<BoardHistory> on(Call.Log log, int otherSize) {
        return of(function, shape, log.byFunction().getOrDefault(function, List.of()), otherSize);
    }

    private static Optional<BoardHistory> of(String function, BoardShape shape, List<Call> calls, int size) {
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
                            read.isEmpty() ? List.of() : read.get(read.size() - 1));
            lastSearchStart = call.depth() == 0 ? placements.size() : lastSearchStart;
            int kept = 0;
            while (queens != null && kept < standing.size() && queens.contains(standing.get(kept))) {
                kept++;
            }
            List<Square> next = new ArrayList<>(standing.subList(0, kept));
            List<Square> added = queens == null
                    ? List.of()
                    : queens.stream().filter(queen -> !next.contains(queen)).toList();
            boolean startsAgain = next.isEmpty()
                    && !placements.isEmpty()
                    && added.equals(placements.get(0).standing)
                    && lastSearchStart == placements.size();
            Square takenOff = callers.stream()
                    .filter(queen -> queens != null && !queens.contains(queen))
                    .findFirst()
                    .orElse(null);
            if (queens == null
                    || added.size() > 1
                    || (takenOff != null && (added.isEmpty() || !shape.kind().needsUndoing()))
                    || !added.stream().allMatch(this::isOnTheBoard)
                    || startsAgain) {
                if (undoesWrongly() && shape.kind().needsUndoing()) {
                    isCut = true;
                    return true;
                }
                // What follows a whole search may be another one, such as a second example of another size.
                placements.subList(lastSearchStart, placements.size()).clear();
                return placements.stream().anyMatch(placement -> placement.standing.size() == size);
            }
            Square leftBehind = call.caller() < 0
                    ? null
                    : next.stream()
                            .filter(queen -> !callers.contains(queen))
                            .findFirst()
                            .orElse(null);
            next.addAll(added);
            standing = next;
            if (!added.isEmpty()) {
                placements.add(new Placement(standing, call, leftBehind, takenOff));
            }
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
        List<Square> fresh = new ArrayList<>(seen);
        fresh.removeAll(seenByCaller);
        if (shape.kind() == BoardShape.Kind.MARKS) {
            fresh.removeIf(square -> square.row() != callers.size()); // the others are those that she attacks
        }
        if (fresh.size() > 1) {
            fresh.removeAll(seenLast); // marks that were not taken back
        }
        boolean fits =
                fresh.size() <= 1 && (shape.kind() == BoardShape.Kind.LAST_QUEEN || seen.containsAll(seenByCaller));
        return fits
                ? Stream.concat(
                                callers.stream(),
                                fresh.stream().map(queen -> new Square(callers.size(), queen.column())))
                        .toList()
                : null;
    }

    /** Tells whether it ends early, because a wrong undoing left a board that no placement leads to. */
    public boolean isCut() {
        return isCut;
    }

    private boolean isOnTheBoard(Square queen) {
        return Math.min(queen.row(), queen.column()) >= 0 && Math.max(queen.row(), queen.column()) < size;
    }

    private boolean undoesWrongly() {
        return placements.stream().anyMatch(placement -> placement.leftBehind != null || placement.takenOff != null);
    }

    private long safePlacements() {
        return placements.stream()
                .filter(placement -> placement.standing.stream().noneMatch(placement.queen()::attacks))
                .count();
    }

    /** Tells a search from a counter or a constant that happens to fit, whose queens all stand on one line. */
    private boolean isASearch() {
        long distinct = placements.stream().map(Placement::standing).distinct().count();
        boolean onOneLine = Stream.<ToIntFunction<Square>>of(
                        Square::column,
                        Square::row,
                        queen -> queen.row() - queen.column(),
                        queen -> queen.row() + queen.column())
                .anyMatch(line -> placements.stream()
                                .map(Placement::queen)
                                .mapToInt(line)
                                .distinct()
                                .count()
                        == 1);
        // Any recursion over a row of numbers looks like one queen after another, but only a search goes back and tries
        // again.
        boolean isConvincing = shape.kind().compareTo(BoardShape.Kind.MARKS) < 0
                || (safePlacements() == placements.size() && placements.size() > size);
        return placements.size() >= 2
                && 2 * distinct > placements.size()
                && (!onOneLine || shape.kind() == BoardShape.Kind.GRID)
                && isConvincing;
    }
}
