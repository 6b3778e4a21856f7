package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.reading.Notation;
import org.nqueens.formats.reading.StatedNumber;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/** One way to understand a program, which holds each of its answers to the right one. Boards are compared as sets. */
public final class Reading {
    /** A board that is followed by more than a few closing lines is not known to be the answer. */
    private static final int LINES_AFTER_AN_ANSWER = 8;

    private final Decoder decoder;
    private final Task task;
    private final boolean isStated;
    private final boolean isRandom;
    private final Successes successes;

    /** A task that was stated forgives no repeated board. */
    Reading(Decoder decoder, Task task, boolean isStated, boolean isRandom, Successes successes) {
        this.decoder = decoder;
        this.task = task;
        this.isStated = isStated;
        this.isRandom = isRandom;
        this.successes = successes;
    }

    public Decoder decoder() {
        return decoder;
    }

    public Task task() {
        return task;
    }

    /** Tells whether it is a search that needs luck, and so may say that it found nothing. */
    public boolean mayGiveUp() {
        return isRandom && task == Task.FIND;
    }

    public Optional<Finding> fault(Answer answer) {
        return fault(answer, new HashSet<>());
    }

    /** Says what is wrong with an answer, and adds to {@code notes} whatever was forgiven. */
    public Optional<Finding> fault(Answer answer, Set<Note> notes) {
        Reply reply = answer.reply();
        if (answer.wasStopped() && task == Task.SOLVE && answer.size() <= Evidence.TEXTBOOK_SIZE) {
            return wrongBoard(answer, decoder.boards(answer).firstWrong)
                    .or(() -> Optional.of(failure(reply, answer.size())));
        } else if (answer.wasStopped() || reply.hasCrashed()) {
            return Optional.of(failure(reply, answer.size()));
        }
        Optional<Finding> finding = switch (task) {
            case SOLVE ->
                all(answer, notes).or(() -> answer.number(decoder.total()).flatMap(total -> count(answer)));
            case COUNT -> decoder.total() == null ? all(answer, notes) : count(answer);
            case FIND -> one(answer, notes);
        };
        // An error that may be down to how it was run, or a silent exit, matters only if the answer is not there.
        boolean endedEarly = answer.text().isBlank()
                ? !reply.endedWell()
                : reply.crash() != null
                        ? answer.size() > 1
                        : reply.wantsInput()
                                && answer.size() > 3
                                && !answer.showsABoard()
                                && decoder.totalIn(answer).isEmpty();
        return finding.map(found -> endedEarly ? failure(reply, answer.size()) : found);
    }

    /** Returns how a run ended that did not end well. */
    public static Finding failure(Reply reply, int size) {
        Crash crash = reply.crash();
        if (reply.ending().isLimit()) {
            return new Finding.LimitReached(size, reply.ending(), false);
        } else if (reply.wantsInput()) {
            List<String> lines = reply.printed().ends().strip().lines().toList();
            String prompt = String.join("\n", lines.subList(Math.max(0, lines.size() - 8), lines.size()));
            return crash == null
                    ? new Finding.NotJudged(Finding.Obstacle.WANTS_MORE_INPUT, prompt)
                    : new Finding.NotJudged(Finding.Obstacle.WANTS_OTHER_INPUT, prompt + "\n" + crash.message());
        }
        return crash != null && crash.isObstacle()
                ? new Finding.NotJudged(Finding.Obstacle.NEEDS_SOMETHING_MISSING, crash.message())
                : new Finding.Crashed(size, crash, reply.exitCode());
    }

    /** Returns a board that is no solution or that comes twice. It needs no right answer, so it serves any puzzle. */
    public Optional<Finding> misfit(Answer answer) {
        BoardTally boards = decoder.boards(answer);
        if (task == Task.FIND) {
            return wrongBoard(answer, boards.lastWrong)
                    .filter(wrong -> !(mayGiveUp()
                            && wrong instanceof Finding.WrongBoard stuck
                            && stuck.fault() instanceof Fault.Attack));
        }
        return wrongBoard(answer, boards.firstWrong)
                .or(() -> Optional.ofNullable(boards.firstRepeat)
                        .map(repeat -> new Finding.RepeatedBoard(answer.size(), repeat.board(), 0, 0, 0)));
    }

    private Optional<Finding> all(Answer answer, Set<Note> notes) {
        int size = answer.size();
        BoardTally boards = decoder.boards(answer);
        long given = boards.set.solutions();
        long expected = ExpectedAnswers.count(size);
        boolean isComplete = boards.distinct() == expected || (expected > BoardTally.MOST_KEPT && given >= expected);
        boolean isPrinted = !answer.reply().hasValue();
        Optional<Finding> wrong = wrongBoard(answer, boards.firstWrong)
                .or(() -> wrongBoard(answer, isComplete && isPrinted ? null : boards.lastUnfinished))
                .or(() -> isPrinted ? Optional.empty() : boardOfOtherSize(answer));
        if (wrong.isPresent()) {
            return wrong;
        } else if (!isComplete) {
            return unread(answer)
                    .or(() -> ExpectedAnswers.missingFrom(boards.set)
                            .map(board -> new Finding.MissingBoard(size, board, given, boards.distinct(), expected)));
        }
        noteOtherBoards(answer, notes);
        if (boards.firstRepeat == null) {
            return Optional.empty();
        }
        boolean mayBeMeant = isPrinted && !isStated && size > 1;
        if (mayBeMeant && boards.startsAgain && given % expected == 0) {
            notes.add(new Note.ListedSeveralTimes(given / expected));
        } else if (mayBeMeant
                && given == expected + 1
                && decoder.totalIn(answer).filter(answer::isTheCount).isPresent()) {
            notes.add(Note.Plain.BOARD_SHOWN_TWICE);
        } else {
            return Optional.of(
                    new Finding.RepeatedBoard(size, boards.firstRepeat.board(), given, boards.distinct(), expected));
        }
        return Optional.empty();
    }

    /** The answer is the last full board. Those before it were on the way, unless the program lists solutions. */
    private Optional<Finding> one(Answer answer, Set<Note> notes) {
        int size = answer.size();
        BoardTally boards = decoder.boards(answer);
        if (boards.distinct() > 0) {
            noteOtherBoards(answer, notes);
            return wrongBoard(
                    answer, mayGiveUp() ? null : boards.distinct() > 1 ? boards.firstWrong : boards.lastWrong);
        }
        boolean isSolvable = size != 2 && size != 3;
        boolean ownsUp = (mayGiveUp() || !isSolvable) && (successes.always().isEmpty() || successes.differFrom(answer));
        SolutionSet.NoSolution last = boards.lastWrong == null && isSolvable && !Words.sayNone(answer.text())
                ? boards.lastUnfinished
                : boards.lastWrong;
        if (last != null && !ownsUp) {
            boolean endsThere = answer.linesWithTextAfter(boards.lastLine) <= 2L * size + LINES_AFTER_AN_ANSWER;
            return endsThere ? wrongBoard(answer, last) : Optional.of(unreadable(answer));
        } else if (!isSolvable) {
            return Optional.empty();
        }
        Board example = ExpectedAnswers.anySolution(Puzzle.of(size), Run.of(Puzzle.of(size)))
                .orElseThrow();
        return unread(answer)
                .filter(any -> !mayGiveUp())
                .or(() -> Optional.of(new Finding.NoSolutionGiven(size, example)));
    }

    private Optional<Finding> count(Answer answer) {
        int size = answer.size();
        long expected = ExpectedAnswers.count(size);
        StatedNumber given = answer.number(decoder.total()).orElse(null);
        if (given != null) {
            return given.value() == expected || (expected == 0 && given.value() == -1)
                    ? Optional.empty()
                    : Optional.of(new Finding.WrongCount(
                            size, given.value(), expected, answer.reply().hasValue() ? "" : given.line()));
        } else if (expected == 0 || (answer.states(expected) && expected != size)) { // it words some sizes differently
            return Optional.empty();
        }
        return Optional.of(
                answer.mayHoldABoard() && !Words.sayNone(answer.text())
                        ? unreadable(answer)
                        : new Finding.WrongCount(size, null, expected, answer.text()));
    }

    private Optional<Finding> wrongBoard(Answer answer, SolutionSet.@Nullable NoSolution shown) {
        if (shown == null) {
            return Optional.empty();
        }
        BoardTally boards = decoder.boards(answer);
        boolean isSure = answer.reply().hasValue()
                || shown.board().isFilledIn()
                || shown.fault() instanceof Fault.QueensInRow
                || boards.isOneForEachSolution();
        long wrong = shown.board().isFilledIn() ? boards.wrong : boards.boards() - boards.set.solutions();
        return Optional.of(
                isSure
                        ? new Finding.WrongBoard(
                                answer.size(), shown.board(), shown.fault(), wrong, boards.set.solutions())
                        : new Finding.Unreadable(answer.size(), true, answer.text()));
    }

    /** A list of boards that is returned has no noise, so a board of another size in it is a fault. */
    private Optional<Finding> boardOfOtherSize(Answer answer) {
        Notation notation = requireNonNullElse(decoder.notation(), Notation.GRID);
        for (Answer.Group group : answer.tallies.keySet()) {
            if (group.notation() == notation
                    && group.size() != answer.size()
                    && (answer.size() > 3 || group.size() > 0)) {
                BoardTally others = requireNonNull(answer.tallies.get(group));
                return Optional.of(new Finding.WrongBoard(
                        answer.size(),
                        others.inOrder.get(0),
                        new Fault.WrongSize(group.size(), answer.size()),
                        others.boards(),
                        decoder.boards(answer).set.solutions()));
            }
        }
        return Optional.empty();
    }

    /** Boards seem to be missing. That is the author's fault only if nothing was printed that might be those boards. */
    private Optional<Finding> unread(Answer answer) {
        boolean hasParts = decoder.notation() != null && answer.fragments.contains(decoder.notation());
        boolean hasSigns = answer.text().replaceAll("[^\\dQ]", "").length() >= answer.size();
        boolean mayBeThere = decoder.notation() != null
                && decoder.boards(answer).boards() == 0
                && hasSigns
                && !answer.states(0)
                && !Words.sayNone(answer.text());
        return hasParts || mayBeThere ? Optional.of(unreadable(answer)) : Optional.empty();
    }

    private static Finding unreadable(Answer answer) {
        return new Finding.Unreadable(answer.size(), answer.hasFragments(), answer.text());
    }

    private void noteOtherBoards(Answer answer, Set<Note> notes) {
        BoardTally everything = answer.tally(decoder.notation(), null);
        if (answer.size() > 3 && !mayGiveUp() && everything.boards() > everything.set.solutions()) {
            notes.add(Note.Plain.BOARDS_ON_THE_WAY);
        }
    }
}
