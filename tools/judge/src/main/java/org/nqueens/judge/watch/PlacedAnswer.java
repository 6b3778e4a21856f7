package org.nqueens.judge.watch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.BoardShape;

/** Finds, for each board or counted solution in a program's answer, the placement after which it was reported. */
final class PlacedAnswer {
    private final int size;
    private final List<BoardHistory.Placement> placements;
    private final BoardShape shape;
    private final UnaryOperator<Square> turn;
    private final List<WrittenBoard> reported;
    private final @Nullable Long count;

    /** False for a search that reports a board without a call for its last queen. */
    private final boolean fillsTheBoard;

    private final Map<Set<Square>, Integer> leaves =
            new LinkedHashMap<>(); // the deepest boards, each with its first placement
    private final Map<Integer, Deque<Integer>> timesStood = new HashMap<>(); // of a leaf, by the first time
    private final Map<Integer, List<WrittenBoard>> foundAfter = new HashMap<>(); // by placement
    private int reportedEarlyAfter = -1;

    PlacedAnswer(
            int size,
            BoardHistory history,
            UnaryOperator<Square> turn,
            List<WrittenBoard> reported,
            @Nullable Long count) {
        this.size = size;
        this.turn = turn;
        this.reported = reported;
        this.count = count;
        placements = history.placements;
        shape = history.shape;
        fillsTheBoard =
                placements.stream().anyMatch(placement -> placement.standing().size() >= size);
        for (int i = 0; i < placements.size(); i++) {
            Set<Square> queens = standingAt(i);
            if (queens.size() == (fillsTheBoard ? size : size - 1)) {
                leaves.putIfAbsent(queens, i);
                timesStood
                        .computeIfAbsent(leaves.get(queens), first -> new ArrayDeque<>())
                        .add(i);
            }
        }
    }

    /** Matches the answer, whose text is given if it is not right, and tells whether the placements account for all of it. */
    boolean match(boolean isWhole, boolean crashed, @Nullable String wrongAnswer) {
        boolean accounted = true;
        if (reported.isEmpty()) {
            accounted = matchCount();
        } else {
            matchBoards(isWhole);
        }
        List<Integer> early = fillsTheBoard || wrongAnswer == null ? List.of() : reportedEarly(wrongAnswer);
        if (!early.isEmpty()) {
            reportedEarlyAfter = early.get(0);
            foundAfter.clear();
            early.forEach(index -> foundAfter.put(
                    index, List.of(WrittenBoard.of(size, placements.get(index).standing()))));
        }
        if (crashed) {
            foundAfter.remove(placements.size() - 1); // it may never have got as far as reporting that board
        }
        return accounted;
    }

    List<WrittenBoard> foundAfter(int placement) {
        return foundAfter.getOrDefault(placement, List.of());
    }

    /** Returns the first placement after which it reported a board without its last queen, or -1. */
    int reportedEarlyAfter() {
        return reportedEarlyAfter;
    }

    private Set<Square> standingAt(int placement) {
        return placements.get(placement).standing().stream().map(turn).collect(toSet());
    }

    /** Returns the queen that had no call of her own: the one by which a full board differs from a placement. */
    Optional<Square> lastQueen(int placement, WrittenBoard board) {
        Set<Square> standing = standingAt(placement);
        Set<Square> queens = new HashSet<>(ProgramSteps.queensOf(board));
        boolean isOneMore = standing.size() == size - 1 && queens.size() == size && queens.containsAll(standing);
        queens.removeAll(standing);
        return queens.stream().filter(queen -> isOneMore).findAny();
    }

    /** Returns the placements that lack only their last queen, if its answer is made of those boards. */
    private List<Integer> reportedEarly(String answer) {
        Set<String> lists = Stream.of(answer.split("[\\[\\]:\n]"))
                .map(list -> list.replaceAll("[^-\\d]+", " ").strip())
                .collect(toSet());
        List<Integer> printed = leaves.values().stream()
                .filter(index -> {
                    String columns = placements.get(index).standing().stream()
                            .map(queen -> "" + (queen.column() + shape.origin()))
                            .collect(joining(" "));
                    return lists.contains(columns) || lists.contains(columns + " " + staleEntry(index));
                })
                .toList();
        if (!printed.isEmpty() && printed.size() >= reported.size()) {
            return printed;
        } else if (reported.isEmpty()) {
            return count != null && count == leaves.size() ? List.copyOf(leaves.values()) : List.of();
        }
        List<Boolean> areStale = new ArrayList<>();
        foundAfter.forEach((index, boards) -> boards.forEach(board -> lastQueen(index, board)
                .ifPresent(last -> areStale.add(
                        staleEntry(index).equals("" + (turn.apply(last).column() + shape.origin()))))));
        boolean lacksHer = areStale.isEmpty()
                ? leaves.containsKey(ProgramSteps.queensOf(reported.get(0)))
                : !areStale.contains(false);
        return lacksHer ? foundAfter.keySet().stream().sorted().toList() : List.of();
    }

    /** Returns what an array held for the last queen before she could have been placed. */
    private String staleEntry(int placement) {
        return shape.kind() == BoardShape.Kind.ARRAY
                        && placements.get(placement).call().value(shape.variable()) instanceof List<?> array
                        && array.size() >= size
                ? String.valueOf(array.get(Math.min(array.size(), size + shape.origin()) - 1))
                : "";
    }

    /** Finds where each board that it gave stood. One that never did goes with the board before it, as a mirror image would. */
    private void matchBoards(boolean isWhole) {
        List<Integer> stoodAt = reported.stream()
                .map(board -> leafOf(ProgramSteps.queensOf(board)))
                .map(first -> fillsTheBoard && first >= 0
                        ? requireNonNullElse(
                                requireNonNull(timesStood.get(first)).poll(), first)
                        : first)
                .toList();
        Set<Integer> own = ownReports(stoodAt);
        List<Integer> solved =
                leaves.values().stream().filter(this::isASolution).toList();
        List<Integer> inOrder = solved.size() == reported.size() ? solved : List.copyOf(leaves.values());
        int at = inOrder.isEmpty() ? placements.size() - 1 : inOrder.get(0);
        for (int i = 0; i < reported.size(); i++) {
            at = own.contains(i) ? stoodAt.get(i) : inOrder.size() == reported.size() ? inOrder.get(i) : at;
            if (stoodAt.get(i) >= 0 || isWhole) {
                foundAfter.computeIfAbsent(at, same -> new ArrayList<>()).add(reported.get(i));
            }
        }
    }

    private boolean isASolution(int placement) {
        return WrittenBoard.of(size, placements.get(placement).standing())
                .fault(Puzzle.of(size))
                .isEmpty();
    }

    /** Returns the placement after which some queens stood, or all but the last of them did; -1 if there is none. */
    private int leafOf(Set<Square> queens) {
        for (Square last : fillsTheBoard ? Set.<Square>of() : queens) {
            Integer before = leaves.get(
                    queens.stream().filter(queen -> !queen.equals(last)).collect(toSet()));
            if (before != null) {
                return before;
            }
        }
        return leaves.getOrDefault(queens, -1);
    }

    /**
     * Picks the reports that were made while their boards stood. Those follow the order of the search, and an image of a
     * board comes after it. If the output was put in another order, each board's first report is taken.
     */
    private static Set<Integer> ownReports(List<Integer> stoodAt) {
        NavigableSet<Integer> open = new TreeSet<>(stoodAt).tailSet(0, true);
        Set<Integer> own = new HashSet<>();
        for (int i = stoodAt.size() - 1; i >= 0; i--) {
            if (!open.isEmpty() && stoodAt.get(i).equals(open.last())) {
                own.add(i);
                open.pollLast();
            } else if (own.contains(i + 1) && stoodAt.get(i).equals(stoodAt.get(i + 1))) {
                own.add(i); // it differs from the next in its last queen at most
            }
        }
        Set<Integer> seen = new HashSet<>(Set.of(-1));
        return open.isEmpty()
                ? own
                : IntStream.range(0, stoodAt.size())
                        .filter(i -> seen.add(stoodAt.get(i)))
                        .boxed()
                        .collect(toSet());
    }

    /** Takes the solutions that stood, or every full board if that is what it counted. */
    private boolean matchCount() {
        Map<Integer, WrittenBoard> full = new HashMap<>();
        leaves.forEach((queens, index) -> {
            List<Square> all = new ArrayList<>(queens);
            if (!fillsTheBoard) {
                all.add(new Square(free(queens, Square::row), free(queens, Square::column)));
            }
            full.put(index, WrittenBoard.of(size, all));
        });
        if (!fillsTheBoard || count == null || count != full.size()) {
            full.values().removeIf(board -> board.fault(Puzzle.of(size)).isPresent());
        }
        boolean accounted = count != null && count == full.size();
        // A last queen that was never seen is shown only if the count bears her out.
        if (fillsTheBoard ? count == null || count > 0 : accounted) {
            full.forEach((index, board) -> foundAfter.put(index, List.of(board)));
        }
        return accounted || (count == null ? full.isEmpty() : count == 0);
    }

    private int free(Set<Square> queens, ToIntFunction<Square> line) {
        return IntStream.range(0, size)
                .filter(i -> queens.stream().noneMatch(queen -> line.applyAsInt(queen) == i))
                .findFirst()
                .orElseThrow();
    }

    /** Says what its answer is, if that is not the number of solutions that its search reached. */
    Optional<String> differing() {
        long reached = IntStream.range(0, placements.size())
                .filter(this::isASolution)
                .mapToObj(this::standingAt)
                .distinct()
                .count();
        long given = count != null ? count : reported.size();
        String answer = count != null && given > 0
                ? Text.format("is %,d", given)
                : "has " + Text.plural(given, count != null ? "solution" : "board");
        boolean hasFullBoard =
                placements.stream().anyMatch(each -> each.standing().size() == size);
        return given == reached && (hasFullBoard || given == 0)
                ? Optional.empty()
                : Optional.of("At n = " + size
                        + (hasFullBoard
                                ? " its search reached " + Text.plural(reached, "distinct solution") + ", and"
                                : "")
                        + " its answer " + answer + ".");
    }
}
