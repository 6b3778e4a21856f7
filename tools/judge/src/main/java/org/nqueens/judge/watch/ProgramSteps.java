package org.nqueens.judge.watch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.BoardShape;

/** Joins the queens that a program placed to the answer that it gave, as one stream of steps. */
final class ProgramSteps {
    private final int size;
    private final List<BoardHistory.Placement> placements;
    private final List<WrittenBoard> reported;
    private final @Nullable Long count;
    private final Map<Integer, List<WrittenBoard>> foundAfter = new HashMap<>(); // by placement
    private final Map<Integer, Deque<Integer>> timesStood = new HashMap<>(); // of a full board, by the first time
    private final List<Integer> placementOf = new ArrayList<>(); // by step
    private final BoardShape shape;
    private UnaryOperator<Square> turn = queen -> queen; // each of these undoes itself
    private int reportedEarlyAfter = -1;

    /** Takes the boards that it gave, or else its count. With neither, each solution that stood counts as found. */
    ProgramSteps(int size, BoardHistory history, List<WrittenBoard> reported, @Nullable Long count) {
        this.size = size;
        this.placements = history.placements;
        this.reported = reported;
        this.count = count;
        shape = history.shape;
        if (history.shape.kind() != BoardShape.Kind.GRID) { // only its output shows which way round it means the board
            Set<Set<Square>> given =
                    reported.stream().map(ProgramSteps::queensOf).collect(toSet());
            Symmetry way = Collections.max(
                    List.of(Symmetry.IDENTITY, Symmetry.TRANSPOSE, Symmetry.MIRROR),
                    Comparator.comparingInt(symmetry -> agreement(symmetry, given)));
            turn = queen -> way.apply(queen, size);
        }
    }

    /** Counts the full boards that it also gave, and one more if the first of each agree. */
    private int agreement(Symmetry symmetry, Set<Set<Square>> given) {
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
        boolean fillsTheBoard =
                placements.stream().anyMatch(placement -> placement.standing().size() >= size);
        Map<Set<Square>, Integer> leaves = new LinkedHashMap<>();
        for (int i = 0; i < placements.size(); i++) {
            Set<Square> queens = standingAt(i);
            if (queens.size() == (fillsTheBoard ? size : size - 1)) {
                leaves.putIfAbsent(queens, i);
                timesStood
                        .computeIfAbsent(leaves.get(queens), first -> new ArrayDeque<>())
                        .add(i);
            }
        }
        boolean accounted =
                reported.isEmpty() ? matchCount(leaves, fillsTheBoard) : matchBoards(leaves, fillsTheBoard, isWhole);
        List<Integer> early = fillsTheBoard || wrongAnswer == null ? List.of() : reportedEarly(leaves, wrongAnswer);
        if (!early.isEmpty()) {
            reportedEarlyAfter = early.get(0);
            foundAfter.clear();
            early.forEach(index -> foundAfter.put(
                    index, List.of(WrittenBoard.of(size, placements.get(index).standing()))));
        }
        if (crashed) {
            foundAfter.remove(placements.size() - 1); // it may never have got as far as reporting that board
        }
        for (int i = 0; i < placements.size(); i++) {
            BoardHistory.Placement placement = placements.get(i);
            recording.at(recording.wantsSnapshots() ? placement.call().snapshot() : null);
            place(placement.standing().size() - 1, turn.apply(placement.queen()), recording);
            for (WrittenBoard board : foundAfter.getOrDefault(i, List.of())) {
                lastQueen(i, board).ifPresent(queen -> place(size - 1, queen, recording));
                recording.found(board.board());
            }
            placementOf.addAll(Collections.nCopies(recording.steps().size() - placementOf.size(), i));
        }
        return accounted;
    }

    private Set<Square> standingAt(int placement) {
        return placements.get(placement).standing().stream().map(turn).collect(toSet());
    }

    /** Returns the queen that had no call of her own: the one by which a full board differs from a placement. */
    private Optional<Square> lastQueen(int placement, WrittenBoard board) {
        Set<Square> standing = standingAt(placement);
        Set<Square> queens = new HashSet<>(queensOf(board));
        boolean isOneMore = standing.size() == size - 1 && queens.size() == size && queens.containsAll(standing);
        queens.removeAll(standing);
        return queens.stream().filter(queen -> isOneMore).findAny();
    }

    /** Returns the placements that lack only their last queen, if its answer is made of those boards. */
    private List<Integer> reportedEarly(Map<Set<Square>, Integer> leaves, String answer) {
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
                .ifPresent(last ->
                        areStale.add(staleEntry(index).equals("" + (turned(last).column() + shape.origin()))))));
        boolean lacksHer =
                areStale.isEmpty() ? leaves.containsKey(queensOf(reported.get(0))) : !areStale.contains(false);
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

    private static void place(int depth, Square queen, Recording recording) {
        recording.placed(depth, queen.row(), queen.column());
    }

    /** Finds where each board that it gave stood. One that never did goes with the board before it, as a mirror image would. */
    private boolean matchBoards(Map<Set<Square>, Integer> leaves, boolean fillsTheBoard, boolean isWhole) {
        List<Integer> stoodAt = reported.stream()
                .map(board -> leafOf(queensOf(board), leaves, fillsTheBoard))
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
        return true;
    }

    private boolean isASolution(int placement) {
        return WrittenBoard.of(size, placements.get(placement).standing())
                .fault(Puzzle.of(size))
                .isEmpty();
    }

    /** Returns the placement after which some queens stood, or all but the last of them did; -1 if there is none. */
    private int leafOf(Set<Square> queens, Map<Set<Square>, Integer> leaves, boolean fillsTheBoard) {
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
    private boolean matchCount(Map<Set<Square>, Integer> leaves, boolean fillsTheBoard) {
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
        if (placementOf.contains(reportedEarlyAfter)) {
            mistakes.add(new Mistake.ReportedTooEarly(placementOf.lastIndexOf(reportedEarlyAfter), size - 1));
        }
        return mistakes.stream();
    }

    /** Says what its answer is, if that is not the number of solutions that its search reached. */
    Optional<String> differingAnswer() {
        long reached = IntStream.range(0, placements.size())
                .filter(this::isASolution)
                .mapToObj(this::standingAt)
                .distinct()
                .count();
        long given = count != null ? count : reported.size();
        String answer = count != null && given > 0
                ? Text.format("is %,d", given)
                : "has " + Text.plural(given, count != null ? "solution" : "board");
        boolean fillsTheBoard =
                placements.stream().anyMatch(each -> each.standing().size() == size);
        return given == reached && (fillsTheBoard || given == 0)
                ? Optional.empty()
                : Optional.of("At n = " + size
                        + (fillsTheBoard
                                ? " its search reached " + Text.plural(reached, "distinct solution") + ", and"
                                : "")
                        + " its answer " + answer + ".");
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
