package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Notation;
import org.nqueens.formats.reading.StatedNumber;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/**
 * How a program's answers are read, and the test of one answer.
 *
 * @param form that of its boards; null if it shows none
 * @param count where its count stands; null unless that is what is judged
 */
public record Reading(
        Task task, @Nullable Notation form, @Nullable NumberPlace count, boolean isRandom) {
    /**
     * Rule 4, boards first: two different solutions in one run make the task solve, and otherwise it is find. Rule 5,
     * numbers: they are judged where there are no boards, or if the task is stated to be count. So 92 boards followed
     * by "Total: 46" are judged by the boards.
     */
    public static Reading of(List<Answer> all, @Nullable Task stated) {
        // Below n = 4 there is too little to go by: a count of 1 looks like a board.
        List<Answer> answers = all.stream().allMatch(answer -> answer.size() < 4)
                ? all
                : all.stream().filter(answer -> answer.size() >= 4).toList();
        boolean isRandom = Proof.isRandom(answers);
        Notation form = Answer.FORMS.stream()
                .filter(each -> answers.stream()
                        .anyMatch(answer -> answer.showsABoard(each)
                                || (stated != null
                                        && each == Notation.GRID
                                        && answer.boards(each).boards() > 0)))
                .max(Comparator.comparingLong((Notation each) -> sum(answers, each, BoardTally::distinct))
                        .thenComparing(each -> sum(answers, each, BoardTally::full) > 0)
                        .thenComparing(each -> -sum(answers, each, boards -> boards.wrong)))
                .orElse(null);
        boolean lists = answers.stream().anyMatch(answer -> isAList(answer, form, isRandom));
        boolean showsOnlySteps = !lists && sum(answers, form, BoardTally::full) == 0 && Proof.givesCounts(answers);
        Task task = requireNonNullElse(
                stated, form == null || showsOnlySteps ? Task.COUNT : lists ? Task.SOLVE : Task.FIND);
        NumberPlace count = task == Task.COUNT ? NumberPlace.likeliest(answers).orElse(null) : null;
        return new Reading(task, count == null ? form : null, count, isRandom);
    }

    /** A random search may restart and so print several solutions. It lists them only if it gives each of many once. */
    private static boolean isAList(Answer answer, @Nullable Notation form, boolean isRandom) {
        BoardTally boards = answer.boards(form);
        if (isRandom) {
            return boards.distinct() >= 10
                    && boards.distinct() == boards.full()
                    && Answer.isTheCount(boards.full(), answer.size());
        }
        return boards.distinct() > 1
                || (boards.boards() > 1 && answer.reply().hasValue())
                || (boards.boards() > 2 && boards.isOneBoardForEachSolution());
    }

    private static long sum(List<Answer> answers, @Nullable Notation form, ToLongFunction<BoardTally> measure) {
        return answers.stream()
                .map(answer -> answer.boards(form))
                .mapToLong(measure)
                .sum();
    }

    /** Tells whether it is a search that needs luck, and so may end without a solution. */
    public boolean mayGiveUp() {
        return isRandom && task == Task.FIND;
    }

    public long solutionsIn(Answer answer) {
        return answer.boards(form).distinct();
    }

    public boolean endsOnASolution(Answer answer) {
        return answer.boards(form).endsOnASolution();
    }

    public Optional<Long> countIn(Answer answer) {
        return Optional.ofNullable(count).flatMap(place -> place.in(answer)).map(StatedNumber::value);
    }

    /** Lists the boards of an answer in order. Those that are no solutions are left out, unless the answer is wrong. */
    public List<WrittenBoard> boardsIn(Answer answer, boolean isWrong) {
        BoardTally boards = answer.boards(form);
        boolean hasNoSteps = boards.full() == 0 || answer.reply().hasValue();
        return boards.inOrder.stream()
                .filter(board ->
                        board.fault(boards.set.puzzle()).isEmpty() || (isWrong && (hasNoSteps || board.isFilledIn())))
                .toList();
    }

    /** Rule 5: beside boards, a last number is quoted if it may be a wrong total. One with the label of another belongs to a board. */
    public Optional<Note> lastNumberIn(Answer answer) {
        List<StatedNumber> all = answer.numbers;
        return all.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> task == Task.SOLVE)
                .filter(last -> all.stream()
                                .filter(each -> each.label().equals(last.label()))
                                .count()
                        == 1)
                .filter(last -> all.stream()
                        .noneMatch(each ->
                                each.line().equals(last.line()) && Answer.isTheCount(each.value(), answer.size())))
                .map(last -> new Note.LastNumber(answer.size(), last.line(), ExpectedAnswers.count(answer.size())));
    }

    /** Tells whether only a count is judged, though lines like those of boards stand beside it. */
    public boolean passesOverBoards(Answer answer) {
        return count != null && (answer.showsABoard() || !answer.fragments.isEmpty());
    }

    /** Says what is wrong with one run on a plain board. */
    public Optional<Finding> fault(Answer answer) {
        Reply reply = answer.reply();
        BoardTally boards = answer.boards(form);
        // A search for one solution may show the board that it starts from.
        boolean listsWrongBoards = task != Task.FIND || (boards.distinct() == 0 && boards.wrong > 1);
        if (answer.wasCut() && !isRandom && boards.firstWrong != null && listsWrongBoards) {
            return Optional.of(wrongBoard(answer, boards.firstWrong));
        } else if (answer.wasCut() || reply.hasCrashed()) {
            return Optional.of(failure(reply, answer.size()));
        }
        Optional<Finding> fault = task == Task.FIND
                ? ofOne(answer)
                : count == null && (form != null || task == Task.SOLVE)
                        ? boardOfOtherSize(answer).or(() -> ofAll(answer))
                        : ofCount(answer);
        // An error that may come from how it was run matters only if the answer is not there.
        boolean endedEarly = reply.crash() != null
                || (reply.wantsInput() && boards.full() == 0)
                || (answer.text().isBlank() && !reply.endedWell());
        return fault.map(found -> endedEarly ? failure(reply, answer.size()) : found);
    }

    /** Says how a run ended that did not end well. */
    public static Finding failure(Reply reply, int size) {
        Crash crash = reply.crash();
        if (reply.ending().isLimit()) {
            return new Finding.LimitReached(size, reply.ending());
        } else if (reply.wantsInput()) {
            return new Finding.NotJudged(
                    Finding.Obstacle.WANTS_MORE_INPUT,
                    reply.printed().ends().strip() + (crash == null ? "" : "\n" + crash.message()));
        }
        return crash != null && crash.isObstacle()
                ? new Finding.NotJudged(Finding.Obstacle.NEEDS_SOMETHING_MISSING, crash.message())
                : new Finding.Crashed(size, crash, reply.exitCode());
    }

    /** Returns a board that is no solution or that comes twice. It needs no right answer, so it serves any puzzle. */
    public Optional<Finding> misfit(Answer answer) {
        BoardTally boards = answer.boards(form);
        SolutionSet.NoSolution wrong = task == Task.FIND ? boards.lastWrong : boards.firstWrong;
        if (wrong != null && !(mayGiveUp() && wrong.fault() instanceof Fault.Attack)) {
            return Optional.of(wrongBoard(answer, wrong));
        }
        return Optional.ofNullable(task == Task.FIND ? null : boards.firstRepeat)
                .map(repeat -> new Finding.RepeatedBoard(answer.size(), repeat.board(), 0, 0, 0));
    }

    /** Rule 4, solve: every full board is a solution, once, and none is missing. */
    private Optional<Finding> ofAll(Answer answer) {
        BoardTally boards = answer.boards(form);
        long given = boards.set.solutions();
        long expected = ExpectedAnswers.count(answer.size());
        boolean isComplete = boards.distinct() == expected || (expected > BoardTally.MOST_KEPT && given >= expected);
        boolean hasNoSteps = answer.reply().hasValue() || !boards.hasSteps || (given == 0 && !isComplete);
        if (boards.firstWrong != null) {
            return Optional.of(wrongBoard(answer, boards.firstWrong));
        } else if (boards.lastUnfinished != null && hasNoSteps) {
            return Optional.of(lastBoard(answer, boards.lastUnfinished));
        } else if (!isComplete) {
            return unreadLines(answer)
                    .or(() -> ExpectedAnswers.missingFrom(boards.set)
                            .map(board -> new Finding.MissingBoard(
                                    answer.size(), board, given, boards.distinct(), expected)));
        }
        return Optional.ofNullable(boards.firstRepeat)
                .filter(repeat ->
                        answer.size() > 1 || answer.reply().hasValue()) // at n = 1, a total looks like the board
                .map(repeat -> new Finding.RepeatedBoard(answer.size(), repeat.board(), given, expected, expected));
    }

    /** A list that is returned has no titles and no steps, so a board of another size in it is a fault. */
    private Optional<Finding> boardOfOtherSize(Answer answer) {
        return answer.tallies.entrySet().stream()
                .filter(each -> answer.reply().hasValue() && each.getKey().form() == form)
                .map(each -> each.getValue().inOrder.get(0))
                .filter(board -> board.size() > 0 && board.size() != answer.size())
                .findFirst()
                .map(board -> new Finding.WrongBoard(
                        answer.size(), board, new Fault.WrongSize(board.size(), answer.size()), 0, 0));
    }

    /** Tells whether it has every solution, and the first board that it repeats is its first. */
    public boolean startsAgain(Answer answer) {
        BoardTally boards = answer.boards(form);
        return boards.firstRepeat != null
                && boards.firstRepeat.earlier() == 1
                && Answer.isTheCount(boards.distinct(), answer.size());
    }

    /** Tells whether it has every solution, and also partial boards. */
    public boolean showsAllAmongSteps(Answer answer) {
        BoardTally boards = answer.boards(form);
        return boards.hasSteps && boards.distinct() > 0 && Answer.isTheCount(boards.distinct(), answer.size());
    }

    /** Tells whether no list is a solution, and there are just enough for the rows of one grid, or of one for each solution. */
    public boolean mayBeRowsOfGrids(Answer answer) {
        BoardTally lists = answer.boards(form);
        int size = answer.size();
        return form == Notation.COLUMNS_FROM_0
                && size >= 4
                && lists.distinct() == 0
                && lists.boards() % size == 0
                && (lists.boards() == size || Answer.isTheCount(lists.boards() / size, size));
    }

    /** Rule 4, find: its last full board is its answer, and boards with too few queens on the way are steps. */
    private Optional<Finding> ofOne(Answer answer) {
        int size = answer.size();
        BoardTally boards = answer.boards(form);
        if (boards.lastWrong != null) {
            return Optional.of(
                    boards.distinct() > 0
                            ? new Finding.ForAPerson(size, Finding.Doubt.ENDS_ON_NO_SOLUTION, answer.text())
                            : lastBoard(answer, boards.lastWrong));
        } else if (boards.distinct() > 0 || size == 2 || size == 3) {
            return Optional.empty();
        } else if (boards.lastUnfinished != null) {
            return Optional.of(lastBoard(answer, boards.lastUnfinished));
        }
        return unreadLines(answer)
                .or(() -> ExpectedAnswers.anySolution(Puzzle.of(size), Run.of(Puzzle.of(size)))
                        .map(example -> new Finding.NoSolutionGiven(size, example)));
    }

    /** Where there is no solution, or just one, a program often says so in other words. */
    private Optional<Finding> ofCount(Answer answer) {
        long expected = ExpectedAnswers.count(answer.size());
        StatedNumber given = count == null ? null : count.in(answer).orElse(null);
        if (given != null) {
            String line = answer.reply().hasValue() ? "" : given.line();
            return given.value() == expected
                    ? Optional.empty()
                    : Optional.of(new Finding.WrongCount(answer.size(), given.value(), expected, line));
        }
        return expected == 0 || answer.numbers.stream().anyMatch(number -> number.value() == expected && expected == 1)
                ? Optional.empty()
                : unreadLines(answer)
                        .or(() -> Optional.of(new Finding.WrongCount(answer.size(), null, expected, answer.text())));
    }

    /** Rule 7: a board is not known to be its last if lines follow it that could hold another. */
    private Finding lastBoard(Answer answer, SolutionSet.NoSolution last) {
        boolean isFollowed = answer.lines - answer.boards(form).lastLine > 3L * answer.size();
        return !answer.reply().hasValue() && (isFollowed || !answer.fragments.isEmpty())
                ? new Finding.ForAPerson(answer.size(), Finding.Doubt.UNREAD_LINES, answer.text())
                : wrongBoard(answer, last);
    }

    /** Rule 7: an answer that seems to be missing may be in lines that could not be read, or in a file. */
    private Optional<Finding> unreadLines(Answer answer) {
        boolean mayBeThere = form != null
                ? answer.fragments.contains(form)
                : answer.text().isBlank() ? !answer.reply().leftNothingElse() : answer.mayHoldABoard();
        return mayBeThere
                ? Optional.of(new Finding.ForAPerson(answer.size(), Finding.Doubt.UNREAD_LINES, answer.text()))
                : Optional.empty();
    }

    /** Totals are given only for a whole list. */
    private Finding wrongBoard(Answer answer, SolutionSet.NoSolution shown) {
        BoardTally boards = answer.boards(form);
        long right = boards.set.solutions();
        long wrong = shown.board().isFilledIn() ? boards.wrong : boards.boards() - right;
        return answer.wasCut() || task == Task.FIND
                ? new Finding.WrongBoard(answer.size(), shown.board(), shown.fault(), 0, 0)
                : new Finding.WrongBoard(answer.size(), shown.board(), shown.fault(), wrong, right);
    }
}
