package org.nqueens.check;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;
import org.nqueens.check.read.Drawn;
import org.nqueens.runner.Question;

/** Names the likely mistake, where the pattern of wrong answers across sizes points to one. */
final class Causes {

    /** What a program gave at a size where it was wrong. */
    record Evidence(int size, List<Drawn> boards, Optional<Long> count) {

        List<Board> solutions() {
            return boards.stream()
                    .filter(board -> board.fault().isEmpty())
                    .map(Drawn::board)
                    .toList();
        }

        long total() {
            return boards.isEmpty() ? count.orElse(0L) : boards.size();
        }
    }

    static final String SHARED_STATE =
            "Static or global state survives from one call to the next. Reset it, or keep it in the object.";
    static final String CAPACITY =
            "It is right on small boards and no further: look for an array of fixed size, or a table of answers.";
    static final String NOT_UNDONE =
            "State is not undone on the way back: after the recursive call, take the queen off and clear all that she marked.";

    private Causes() {}

    /** Takes the wrong sizes, smallest first. */
    static String of(List<Evidence> wrong, Question task, boolean rightUpToEight) {
        if (rightUpToEight) {
            return CAPACITY;
        }
        if (wrong.stream().allMatch(evidence -> evidence.size == 1 && evidence.total() == 0)) {
            return "n = 1 is forgotten: one queen on one square is a solution.";
        }
        Evidence largest = wrong.get(wrong.size() - 1);
        if (largest.boards.size() > 1 && largest.boards.stream().distinct().count() == 1) {
            return "Every stored solution is the same board, which the search goes on changing. Store a copy.";
        }
        List<List<Square>> attacks =
                largest.boards.stream().limit(2000).flatMap(Drawn::attacks).toList();
        if (!attacks.isEmpty()) {
            return ofAttacks(attacks, largest.size);
        }
        if (task == Question.FIND || largest.boards.stream().anyMatch(Drawn::isPartial)) {
            return largest.boards.isEmpty() ? NOT_UNDONE : "";
        }
        return ofTotals(wrong, largest);
    }

    private static String ofAttacks(List<List<Square>> attacks, int size) {
        Set<Integer> slopes = attacks.stream()
                .map(pair -> pair.get(0).row() == pair.get(1).row()
                        ? 2
                        : Integer.signum(pair.get(1).column() - pair.get(0).column()))
                .collect(toSet());
        if (slopes.contains(2)) {
            return slopes.size() == 1 ? "Rows are not checked." : NOT_UNDONE;
        }
        if (size > 4
                && attacks.stream()
                        .noneMatch(pair -> pair.get(1).row() - pair.get(0).row() == 1)) {
            return "A square is checked only against the row above. Check it against every queen placed so far.";
        }
        if (slopes.equals(Set.of(0))) {
            return "Columns are not checked.";
        }
        if (slopes.size() == 1) {
            return "One diagonal is not checked: the one that runs down to the "
                    + (slopes.contains(1) ? "right, where row - column" : "left, where row + column") + " is constant.";
        }
        return slopes.contains(0) ? "" : "The diagonals are not checked.";
    }

    private static String ofTotals(List<Evidence> wrong, Evidence largest) {
        long expected = Truth.count(largest.size);
        Set<Board> distinct = new HashSet<>(largest.solutions());
        if (distinct.size() < expected
                && distinct.size() < largest.solutions().size()
                && distinct.stream().allMatch(board -> distinct.contains(board.transform(Symmetry.TRANSPOSE)))) {
            return "It transposes where it should mirror. The mirror image of column c is n - 1 - c, in the same row.";
        }
        if (wrong.stream()
                .allMatch(evidence -> evidence.size % 2 == 1 && evidence.total() > Truth.count(evidence.size))) {
            return "It mirrors the middle column of an odd board, whose solutions are then there twice.";
        }
        if (largest.total() > expected) {
            return largest.boards.isEmpty()
                    ? "It counts too many, so an attack along a column or a diagonal is probably not checked."
                    : "";
        }
        if (wrong.stream().allMatch(evidence -> evidence.total() == 1)) {
            return "It stops at the first solution.";
        }
        if (!distinct.isEmpty()
                && distinct.stream().map(Board::canonical).distinct().count() == distinct.size()
                && 8L * distinct.size() >= expected) {
            return "It leaves out turned and mirrored boards, which count as distinct solutions.";
        }
        boolean tooFewToTell = largest.boards.isEmpty() && 2 * largest.total() > expected; // a count alone says little
        return largest.total() < expected && !tooFewToTell ? NOT_UNDONE : "";
    }
}
