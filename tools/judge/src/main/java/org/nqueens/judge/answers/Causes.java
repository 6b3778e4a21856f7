package org.nqueens.judge.answers;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;

/** Names a mistake only where making that mistake gives just what the program gave, at every size that was tried. */
public final class Causes {
    /** Tells whether a queen rules out a square below her. */
    private interface Attacks {
        boolean test(Square queen, Square square);
    }

    private static final int LARGEST_MODELLED = 7;
    private static final List<Map.Entry<Cause, Attacks>> MISTAKES = List.of(
            Map.entry(Cause.COLUMNS_NOT_CHECKED, (a, b) -> a.attacks(b) && a.column() != b.column()),
            Map.entry(Cause.RISING_DIAGONAL_NOT_CHECKED, (a, b) -> a.attacks(b) && b.column() >= a.column()),
            Map.entry(Cause.FALLING_DIAGONAL_NOT_CHECKED, (a, b) -> a.attacks(b) && b.column() <= a.column()),
            Map.entry(Cause.DIAGONALS_NOT_CHECKED, (a, b) -> a.column() == b.column()),
            Map.entry(
                    Cause.ONLY_ROW_ABOVE_CHECKED,
                    (a, b) -> a.column() == b.column() || (a.attacks(b) && b.row() == a.row() + 1)),
            Map.entry(Cause.ONLY_ROW_ABOVE_CHECKED, (a, b) -> a.attacks(b) && b.row() == a.row() + 1),
            Map.entry(
                    Cause.ABS_JOINS_DIAGONALS,
                    (a, b) -> a.attacks(b) || Math.abs(a.row() - a.column()) == Math.abs(b.row() - b.column())));

    private final Reading reading;
    private final List<Answer> answers;

    private Causes(Reading reading, List<Answer> answers) {
        this.reading = reading;
        this.answers = answers;
    }

    /** Takes the fault that is reported, and all the answers that were judged. */
    public static Optional<Cause> of(Finding fault, Reading reading, List<Answer> answers) {
        Causes causes = new Causes(
                reading,
                answers.stream()
                        .filter(answer -> answer.size() >= 4 && answer.reply().endedWell())
                        .toList());
        if (!(fault instanceof Finding.Wrong) || fault.size() < 1 || causes.answers.isEmpty()) {
            return Optional.empty();
        } else if (causes.always(answer ->
                "null".equals(answer.reply().returned()) && answer.text().isBlank())) {
            return Optional.of(Cause.RETURNS_NOTHING);
        }
        return reading.task() == Task.FIND
                        || causes.always(answer -> reading.fault(answer).isEmpty())
                ? Optional.empty()
                : causes.ofAliasing().or(causes::ofSymmetry).or(() -> causes.ofAttacks(fault));
    }

    private BoardTally boards(Answer answer) {
        return answer.boards(reading.form());
    }

    private long total(Answer answer) {
        return reading.countIn(answer).orElse(boards(answer).boards());
    }

    private boolean always(Predicate<Answer> test) {
        return answers.stream().allMatch(test);
    }

    private Optional<Cause> ofAliasing() {
        if (always(Causes::isAnEmptyListForEachSolution)) {
            return Optional.of(Cause.ONE_BOARD_STORED);
        }
        if (!always(answer -> boards(answer).isOneBoardForEachSolution())) {
            return Optional.empty();
        } else if (always(answer -> hasEqualRows(boards(answer).inOrder.get(0)))) {
            return Optional.of(Cause.ONE_ROW_SHARED);
        }
        // Boards with rows of a wrong length are kept without their queens, so those may differ.
        return always(answer -> !(boards(answer).inOrder.get(0).defect() instanceof Fault.RowWidth))
                ? Optional.of(Cause.ONE_BOARD_STORED)
                : Optional.empty();
    }

    private static boolean isAnEmptyListForEachSolution(Answer answer) {
        String text = answer.text().replaceAll("\\s", "");
        long solutions = ExpectedAnswers.count(answer.size());
        return text.length() == 3 * solutions + 1 && text.equals("[" + "[],".repeat((int) solutions - 1) + "[]]");
    }

    private static boolean hasEqualRows(WrittenBoard board) {
        return board.queens().size() > board.size()
                && board.queens().stream().map(Square::column).distinct().count() * board.size()
                        == board.queens().size();
    }

    private Optional<Cause> ofSymmetry() {
        if (answers.size() > 1
                && always(answer -> total(answer) == 1
                        && boards(answer).boards() == boards(answer).distinct())) {
            return Optional.of(Cause.STOPS_AT_FIRST);
        } else if (always(answer -> boards(answer).wrong == 0
                && total(answer) == ExpectedAnswers.count(answer.size()) + middleColumnCount(answer.size()))) {
            return Optional.of(Cause.MIRRORS_MIDDLE_COLUMN);
        }
        return always(this::isLeftHalfTransposed) ? Optional.of(Cause.TRANSPOSES) : Optional.empty();
    }

    /** Tells whether its boards are the solutions that start in the left half, their transposes, and the middle ones. */
    private boolean isLeftHalfTransposed(Answer answer) {
        Set<Board> given = boards(answer).set.distinct();
        return boards(answer).wrong == 0
                && Answer.isTheCount(boards(answer).set.solutions(), answer.size())
                && given.stream().allMatch(board -> {
                    Board transposed = board.transform(Symmetry.TRANSPOSE);
                    return 2 * board.column(0) + 1 == board.size()
                            || (given.contains(transposed)
                                    && 2 * Math.min(board.column(0), transposed.column(0)) < board.size());
                });
    }

    private static long middleColumnCount(int size) {
        Puzzle middle = Puzzle.of(size).withQueen(0, size / 2);
        return size % 2 == 0 ? 0 : ExpectedAnswers.count(middle, Run.of(middle));
    }

    /** A count cannot tell one diagonal from the other, so a board that it gave must fit the mistake too. */
    private Optional<Cause> ofAttacks(Finding first) {
        List<Cause> fitting = MISTAKES.stream()
                .filter(mistake -> answers.stream()
                                .anyMatch(answer -> answer.size() <= LARGEST_MODELLED
                                        && total(answer) > 0
                                        && total(answer) != ExpectedAnswers.count(answer.size()))
                        && always(answer -> answer.size() > LARGEST_MODELLED
                                || total(answer) == count(mistake.getValue(), new int[answer.size()], 0)))
                .filter(mistake -> !(first instanceof Finding.WrongBoard wrong
                        && wrong.fault() instanceof Fault.Attack attack
                        && mistake.getValue().test(attack.first(), attack.second())))
                .map(Map.Entry::getKey)
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static long count(Attacks attacks, int[] queens, int row) {
        long count = row == queens.length ? 1 : 0;
        for (int column = 0; row < queens.length && column < queens.length; column++) {
            queens[row] = column;
            if (IntStream.range(0, row)
                    .noneMatch(above -> attacks.test(new Square(above, queens[above]), new Square(row, queens[row])))) {
                count += count(attacks, queens, row + 1);
            }
        }
        return count;
    }
}
