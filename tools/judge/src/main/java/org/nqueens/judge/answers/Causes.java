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
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Crash;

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

    private final Decoder decoder;
    private final List<Answer> answers;

    private Causes(Decoder decoder, List<Answer> answers) {
        this.decoder = decoder;
        this.answers = answers;
    }

    /** A recursion is too deep, and not endless, only if it ended on a smaller board. */
    public static Optional<Cause> ofCrash(Finding finding, boolean workedBelow) {
        Crash crash = finding instanceof Finding.Crashed crashed ? crashed.crash() : null;
        return switch (crash == null ? Crash.Kind.OTHER : crash.kind()) {
            case TEXT_AS_NUMBER -> Optional.of(Cause.TEXT_AS_NUMBER);
            case STACK_OVERFLOW -> workedBelow ? Optional.of(Cause.RECURSION_TOO_DEEP) : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** Takes the first fault, the answers at all the sizes judged, and those of the sizes at which they were wrong. */
    public static Optional<Cause> of(Finding first, Reading reading, List<Answer> answers, Set<Integer> wrongSizes) {
        if (first instanceof Finding.Crashed) {
            return ofCrash(first, first.size() > 4 && answers.size() > 1);
        }
        Causes causes = new Causes(
                reading.decoder(),
                answers.stream().filter(answer -> answer.size() >= 4).toList());
        if (first.verdict() != Verdict.WRONG || causes.answers.isEmpty()) {
            return Optional.empty();
        }
        if (wrongSizes.equals(Set.of(1))) {
            return causes.total(answers.get(0)) == 0 ? Optional.of(Cause.FORGETS_SIZE_ONE) : Optional.empty();
        }
        if (causes.always(answer ->
                "null".equals(answer.reply().returned()) && answer.text().isBlank())) {
            return Optional.of(Cause.RETURNS_NOTHING);
        }
        return reading.task() == Task.FIND
                ? Optional.empty()
                : causes.ofAliasing().or(() -> causes.ofSymmetry(wrongSizes)).or(() -> causes.ofAttacks(first));
    }

    private long total(Answer answer) {
        return decoder.notation() == null
                ? decoder.totalIn(answer).orElse(0L)
                : decoder.boards(answer).set.boards();
    }

    private boolean always(Predicate<Answer> test) {
        return answers.stream().allMatch(test);
    }

    private Optional<Cause> ofAliasing() {
        if (always(Causes::isAnEmptyListForEachSolution)) {
            return Optional.of(Cause.ONE_BOARD_STORED);
        }
        if (decoder.notation() == null || !always(answer -> total(answer) == ExpectedAnswers.count(answer.size()))) {
            return Optional.empty();
        }
        if (always(answer -> hasEqualRows(decoder.boards(answer).inOrder.get(0)))) {
            return Optional.of(Cause.ONE_ROW_SHARED);
        }
        return always(answer -> decoder.boards(answer).areAllAlike())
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

    private Optional<Cause> ofSymmetry(Set<Integer> wrongSizes) {
        if (answers.size() > 1
                && always(answer -> total(answer) == 1
                        && decoder.boards(answer).wrong == 0
                        && decoder.boards(answer).lastUnfinished == null)) {
            return Optional.of(Cause.STOPS_AT_FIRST);
        }
        if (always(answer -> total(answer) == ExpectedAnswers.count(answer.size()) + middleColumnCount(answer.size()))
                && wrongSizes.stream().allMatch(size -> size % 2 == 1)) {
            return Optional.of(Cause.MIRRORS_MIDDLE_COLUMN);
        }
        boolean transposes = always(answer -> {
            Set<Board> boards = decoder.boards(answer).set.distinct();
            return decoder.boards(answer).set.solutions() == total(answer)
                    && total(answer) >= ExpectedAnswers.count(answer.size())
                    && boards.stream()
                            .allMatch(board -> 2 * board.column(0) + 1 == board.size()
                                    || (boards.contains(board.transform(Symmetry.TRANSPOSE))
                                            && 2
                                                            * Math.min(
                                                                    board.column(0),
                                                                    board.transform(Symmetry.TRANSPOSE)
                                                                            .column(0))
                                                    < board.size()));
        });
        return transposes
                        && decoder.notation() != null
                        && !always(answer -> decoder.solutionsIn(answer) == ExpectedAnswers.count(answer.size()))
                ? Optional.of(Cause.TRANSPOSES)
                : Optional.empty();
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
