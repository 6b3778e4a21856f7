package org.nqueens.programs.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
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
    private int callsBeforeFirst;

    private BoardHistory(String function, BoardShape shape, int size) {
        this.function = function;
        this.shape = shape;
        this.size = size;
    }

    /** What a user says of a program's board. Whatever is null is worked out. */
    public record Choice(
            @Nullable String variable, @Nullable Integer origin) {
        public static final Choice NONE = new Choice(null, null);

        boolean allows(BoardShape shape) {
            return (variable == null || ("." + shape.variable()).endsWith("." + variable))
                    && (origin == null || origin == shape.origin());
        }
    }

    /**
     * Returns the reading that fits best, or two if nothing settles whether the program counts from 0 or from 1. A wrong
     * program may leave queens behind, take too many off, or put one off the board.
     *
     * @param drawn the boards that it gave as grids, which show where its queens stand however it counts
     */
    public static List<BoardHistory> find(
            Call.Log log, int size, Choice choice, boolean isWrong, Set<Set<Square>> drawn) {
        List<BoardHistory> fitting = new ArrayList<>();
        log.byFunction().forEach((function, calls) -> {
            List<Call> first = calls.subList(0, Math.min(calls.size(), CALLS_THAT_DECIDE));
            BoardShape.all(first, size).stream()
                    .filter(choice::allows)
                    .forEach(shape -> of(function, shape, first, size)
                            .filter(history -> history.isASearch() && (isWrong || history.staysOnTheBoard()))
                            .ifPresent(fitting::add));
        });
        int most = fitting.stream()
                .filter(history -> !history.undoesWrongly())
                .mapToInt(history -> history.placements.size())
                .max()
                .orElse(0);
        fitting.removeIf(history -> history.isCut ? !isWrong : 2 * history.placements.size() < most);
        fitting.sort(Comparator.comparing((BoardHistory history) -> history.undoesWrongly()
                        && !(isWrong && history.shape.kind().needsUndoing()))
                .thenComparing(history -> !history.shape.kind().holdsTheBoard())
                .thenComparing(history ->
                        history.shape.kind().holdsTheBoard() ? -history.placements.size() : -history.safePlacements())
                .thenComparing(history -> history.shape.kind())
                .thenComparing(history -> !history.staysOnTheBoard())
                .thenComparing(history -> -history.safePlacements())
                .thenComparing(history -> history.placements.get(0).queen().row()));
        Function<Predicate<BoardHistory>, Optional<BoardHistory>> first = test -> fitting.stream()
                .filter(test)
                .flatMap(history -> history.on(log, size).stream())
                .filter(history -> (isWrong || history.staysOnTheBoard()) && !history.startsWithUnwrittenEntry(isWrong))
                .findFirst();
        BoardHistory best = first.apply(any -> true).orElse(null);
        if (best == null || choice.origin != null) {
            return Stream.ofNullable(best).toList();
        }
        return best.settle(first.apply(best::isShifted).orElse(null), drawn);
    }

    private boolean isShifted(BoardHistory other) {
        return other.function.equals(function)
                && other.shape.variable().equals(shape.variable())
                && other.shape.kind() == shape.kind()
                && other.shape.origin() != shape.origin()
                && (shape.kind() != BoardShape.Kind.ARRAY || other.shape.start() == shape.start());
    }

    /** Goes by the boards that it drew, then by the values that it stored and the number that it gives to its first row. */
    private List<BoardHistory> settle(@Nullable BoardHistory shifted, Set<Set<Square>> drawn) {
        if (shifted == null) {
            return staysOnTheBoard() || countsRowsAsColumns() ? List.of(this) : List.of(this, this);
        } else if (reaches(drawn) != shifted.reaches(drawn)) {
            return List.of(reaches(drawn) ? this : shifted);
        } else if (staysOnTheBoard() != shifted.staysOnTheBoard()) {
            BoardHistory whole = staysOnTheBoard() ? this : shifted;
            BoardHistory cut = staysOnTheBoard() ? shifted : this;
            return drawn.isEmpty() || !cut.countsRowsAsColumns() ? List.of(whole) : List.of(whole, cut);
        }
        return countsRowsAsColumns() == shifted.countsRowsAsColumns()
                ? List.of(this, shifted)
                : List.of(countsRowsAsColumns() ? this : shifted);
    }

    private boolean reaches(Set<Set<Square>> boards) {
        return placements.stream()
                .anyMatch(each -> each.standing.size() == size && boards.contains(Set.copyOf(each.standing)));
    }

    /** Tells whether it is seen to give its first row the number that this reading takes for its first column. */
    private boolean countsRowsAsColumns() {
        Square first = placements.get(0).queen();
        return switch (shape.kind()) {
            case ARRAY -> shape.start() == shape.origin();
            case GRID, SQUARES, MARKS -> Math.min(first.row(), first.column()) == 0;
            default -> hasCounterFrom(shape.origin()) && !hasCounterFrom(1 - shape.origin());
        };
    }

    private boolean hasCounterFrom(long origin) {
        return placements.get(0).call.variables().keySet().stream()
                .anyMatch(name -> placements.stream()
                        .allMatch(each -> each.call.value(name).equals(origin + each.standing.size())));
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
            boolean isFirstOfItsCaller = call.caller() >= 0 && call.caller() == boards.size() - 1;
            if (added.size() == 1
                    && isFirstOfItsCaller
                    && shape.isWrittenElsewhere(added.get(0), calls.get(call.caller()), call)) {
                return false;
            } else if (queens == null
                    || added.size() > 1
                    || (takenOff != null && (added.isEmpty() || !shape.kind().needsUndoing()))
                    || !added.stream()
                            .allMatch(queen -> isWithin(queen, shape.kind().holdsTheBoard() ? 1 : 0))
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
                && isConvincing
                && !missesItsFirstQueen()
                // An array that is one too short is believed only of a program that keeps to 1..n in its columns too.
                && (shape.kind() != BoardShape.Kind.ARRAY
                        || shape.start() == 0
                        || !hasJustEnoughEntries()
                        || (shape.origin() == 1 && staysOnTheBoard()));
    }

    /**
     * A first queen who shows late follows some that this reading cannot see, as in a list of finished boards.
     * In an array, two calls down is late unless she is in the first or last row.
     */
    private boolean missesItsFirstQueen() {
        Placement first = placements.get(0);
        if (shape.kind() == BoardShape.Kind.GRID) {
            return callsBeforeFirst > 3;
        }
        return shape.kind() == BoardShape.Kind.ARRAY
                && first.call.depth() > 1
                && first.queen().row() > 0
                && first.queen().row() < size - 1;
    }

    /** An entry that has its value before the search starts and keeps it is no queen, unless the program is right and has none to spare. */
    private boolean startsWithUnwrittenEntry(boolean isWrong) {
        return shape.kind() == BoardShape.Kind.ARRAY
                && !placements.isEmpty()
                && placements.get(0).call.depth() == 0
                && (isWrong || !hasJustEnoughEntries())
                && placements.stream().filter(each -> each.standing.size() == 1).count() == 1;
    }

    private boolean hasJustEnoughEntries() {
        return placements.get(0).call.value(shape.variable()) instanceof List<?> array && array.size() == size;
    }
}
