package org.nqueens.programs.recording;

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

/** Finds the variable that holds a program's board, by trying each {@link BoardShape} on its calls. */
public final class BoardFinder {
    private static final int CALLS_THAT_DECIDE = 600;

    private BoardFinder() {}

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
                    .forEach(shape -> BoardHistory.of(function, shape, first, size)
                            .filter(history -> isASearch(history) && (isWrong || history.staysOnTheBoard()))
                            .ifPresent(fitting::add));
        });
        int most = fitting.stream()
                .filter(history -> !history.undoesWrongly())
                .mapToInt(history -> history.placements.size())
                .max()
                .orElse(0);
        fitting.removeIf(history -> history.isCut() ? !isWrong : 2 * history.placements.size() < most);
        fitting.sort(Comparator.comparing((BoardHistory history) -> history.undoesWrongly()
                        && !(isWrong && history.shape.kind().needsUndoing()))
                .thenComparing(history -> !history.shape.kind().holdsTheBoard())
                .thenComparing(history ->
                        history.shape.kind().holdsTheBoard() ? -history.placements.size() : -safePlacements(history))
                .thenComparing(history -> history.shape.kind())
                .thenComparing(history -> !history.staysOnTheBoard())
                .thenComparing(history -> -safePlacements(history))
                .thenComparing(history -> history.placements.get(0).queen().row()));
        Function<Predicate<BoardHistory>, Optional<BoardHistory>> first = test -> fitting.stream()
                .filter(test)
                .flatMap(history -> history.on(log, size).stream())
                .filter(history ->
                        (isWrong || history.staysOnTheBoard()) && !startsWithUnwrittenEntry(history, isWrong))
                .findFirst();
        BoardHistory best = first.apply(any -> true).orElse(null);
        if (best == null || choice.origin != null) {
            return Stream.ofNullable(best).toList();
        }
        return settle(best, first.apply(other -> isShifted(best, other)).orElse(null), drawn);
    }

    private static boolean isShifted(BoardHistory history, BoardHistory other) {
        return other.function.equals(history.function)
                && other.shape.variable().equals(history.shape.variable())
                && other.shape.kind() == history.shape.kind()
                && other.shape.origin() != history.shape.origin()
                && (history.shape.kind() != BoardShape.Kind.ARRAY || other.shape.start() == history.shape.start());
    }

    /** Goes by the boards that it drew, then by the values that it stored and the number that it gives to its first row. */
    private static List<BoardHistory> settle(
            BoardHistory history, @Nullable BoardHistory shifted, Set<Set<Square>> drawn) {
        if (shifted == null) {
            return history.staysOnTheBoard() || countsRowsAsColumns(history)
                    ? List.of(history)
                    : List.of(history, history);
        } else if (reaches(history, drawn) != reaches(shifted, drawn)) {
            return List.of(reaches(history, drawn) ? history : shifted);
        } else if (history.staysOnTheBoard() != shifted.staysOnTheBoard()) {
            BoardHistory whole = history.staysOnTheBoard() ? history : shifted;
            BoardHistory cut = history.staysOnTheBoard() ? shifted : history;
            return drawn.isEmpty() || !countsRowsAsColumns(cut) ? List.of(whole) : List.of(whole, cut);
        }
        return countsRowsAsColumns(history) == countsRowsAsColumns(shifted)
                ? List.of(history, shifted)
                : List.of(countsRowsAsColumns(history) ? history : shifted);
    }

    private static boolean reaches(BoardHistory history, Set<Set<Square>> boards) {
        return history.placements.stream()
                .anyMatch(
                        each -> each.standing().size() == history.size && boards.contains(Set.copyOf(each.standing())));
    }

    /** Tells whether it is seen to give its first row the number that this reading takes for its first column. */
    private static boolean countsRowsAsColumns(BoardHistory history) {
        Square first = history.placements.get(0).queen();
        return switch (history.shape.kind()) {
            case ARRAY -> history.shape.start() == history.shape.origin();
            case GRID, SQUARES, MARKS -> Math.min(first.row(), first.column()) == 0;
            default ->
                hasCounterFrom(history, history.shape.origin()) && !hasCounterFrom(history, 1 - history.shape.origin());
        };
    }

    private static boolean hasCounterFrom(BoardHistory history, long origin) {
        return history.placements.get(0).call().variables().keySet().stream()
                .anyMatch(name -> history.placements.stream()
                        .allMatch(each -> each.call()
                                .value(name)
                                .equals(origin + each.standing().size())));
    }

    private static long safePlacements(BoardHistory history) {
        return history.placements.stream()
                .filter(placement -> placement.standing().stream().noneMatch(placement.queen()::attacks))
                .count();
    }

    /** Tells a search from a counter or a constant that happens to fit, whose queens all stand on one line. */
    private static boolean isASearch(BoardHistory history) {
        long distinct = history.placements.stream()
                .map(BoardHistory.Placement::standing)
                .distinct()
                .count();
        boolean onOneLine = Stream.<ToIntFunction<Square>>of(
                        Square::column,
                        Square::row,
                        queen -> queen.row() - queen.column(),
                        queen -> queen.row() + queen.column())
                .anyMatch(line -> history.placements.stream()
                                .map(BoardHistory.Placement::queen)
                                .mapToInt(line)
                                .distinct()
                                .count()
                        == 1);
        // Any recursion over a row of numbers looks like one queen after another, but only a search goes back and tries
        // again.
        boolean isConvincing = history.shape.kind().compareTo(BoardShape.Kind.MARKS) < 0
                || (safePlacements(history) == history.placements.size() && history.placements.size() > history.size);
        return history.placements.size() >= 2
                && 2 * distinct > history.placements.size()
                && (!onOneLine || history.shape.kind() == BoardShape.Kind.GRID)
                && isConvincing
                && !missesItsFirstQueen(history)
                // An array that is one too short is believed only of a program that keeps to 1..n in its columns too.
                && (history.shape.kind() != BoardShape.Kind.ARRAY
                        || history.shape.start() == 0
                        || !hasJustEnoughEntries(history)
                        || (history.shape.origin() == 1 && history.staysOnTheBoard()));
    }

    /**
     * A first queen who shows late follows some that this reading cannot see, as in a list of finished boards.
     * In an array, two calls down is late unless she is in the first or last row.
     */
    private static boolean missesItsFirstQueen(BoardHistory history) {
        BoardHistory.Placement first = history.placements.get(0);
        if (history.shape.kind() == BoardShape.Kind.GRID) {
            return history.callsBeforeFirst > 3;
        }
        return history.shape.kind() == BoardShape.Kind.ARRAY
                && first.call().depth() > 1
                && first.queen().row() > 0
                && first.queen().row() < history.size - 1;
    }

    /** An entry that has its value before the search starts and keeps it is no queen, unless the program is right and has none to spare. */
    private static boolean startsWithUnwrittenEntry(BoardHistory history, boolean isWrong) {
        return history.shape.kind() == BoardShape.Kind.ARRAY
                && !history.placements.isEmpty()
                && history.placements.get(0).call().depth() == 0
                && (isWrong || !hasJustEnoughEntries(history))
                && history.placements.stream()
                                .filter(each -> each.standing().size() == 1)
                                .count()
                        == 1;
    }

    private static boolean hasJustEnoughEntries(BoardHistory history) {
        return history.placements.get(0).call().value(history.shape.variable()) instanceof List<?> array
                && array.size() == history.size;
    }
}
