package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/**
 * Holds one answer to the right one. Boards are compared as sets, so neither their order nor their number decides.
 *
 * @param mayGiveUp whether it is a local search, which may show the board that it got stuck on if it says so
 */
public record Judge(Reading reading, Task task, boolean mayGiveUp) {
    /** A board that is followed by more than a few closing lines is not known to be the answer. */
    private static final int LINES_AFTER_AN_ANSWER = 8;

    private static final Pattern ADMITS_FAILURE = Pattern.compile(
            "(?i)\\b(no|not|n't|unable|cannot|false|never)\\b(?!\\W+(conflict|attack|of\\b|two|queen))|n't\\b|fail|stuck|local (min|max|opt)|ga?i?ve up|unsuccess|unsolved|plateau|exceed|best|limit|max\\w* (\\w+ ){0,3}reached");
    private static final Pattern CONFLICTS = Pattern.compile(
            "(?i)\\b(?:conflict|attack|cost|collision|clash|heuristic|h\\b|fitness|energy|error|threat|score|objective|violation)[^\\d\\n]{0,24}(\\d+(?:\\.\\d+)?)|(\\d+) (?:conflict|attack|collision|clash)");

    /** Says what is wrong with an answer, and adds to {@code notes} whatever was forgiven. */
    public Optional<Finding> judge(Answer answer, Set<Note> notes) {
        Reply reply = answer.reply();
        int size = answer.size();
        Crash crash = reply.crash();
        if (reply.ending().isLimit()) {
            return Optional.of(new Finding.LimitReached(size, reply.ending(), false));
        }
        if (crash == null ? reply.wasKilled() : !crash.isObstacle()) {
            return Optional.of(new Finding.Crashed(size, crash, reply.exitCode()));
        }
        Optional<Finding> finding = switch (task) {
            case SOLVE -> all(answer, notes).or(() -> statedTotal(answer));
            case COUNT -> reading.countKey() == null ? all(answer, notes) : count(answer);
            case FIND -> one(answer, notes);
        };
        if (finding.isPresent() && crash != null) {
            return Optional.of(obstacle(crash));
        }
        boolean endedEarly = reply.exitCode() != 0 && answer.text().isBlank();
        return endedEarly ? finding.map(any -> new Finding.Crashed(size, null, reply.exitCode())) : finding;
    }

    public static Finding obstacle(Crash crash) {
        return new Finding.NotJudged(
                crash.kind() == Crash.Kind.INPUT
                        ? Finding.Obstacle.WANTS_OTHER_INPUT
                        : Finding.Obstacle.NEEDS_SOMETHING_MISSING,
                crash.message());
    }

    /**
     * At n = 1, a printed 0 or 1 may be a board, a count or a heading. So a fault there is confirmed only if the program
     * shows a queen too many, states a wrong total, or prints nothing that it does not also print at n = 2.
     */
    public boolean confirmsAtSizeOne(Finding finding, Answer one, Answer two) {
        if (finding instanceof Finding.RepeatedBoard || finding instanceof Finding.WrongBoard) {
            return reading.notation() == Notation.GRID && finding instanceof Finding.RepeatedBoard;
        }
        Set<String> linesAtTwo =
                two.steadyText().replaceAll("\\d+", "0").lines().collect(toSet());
        return finding instanceof Finding.WrongCount
                || (finding instanceof Finding.Wrong
                        && linesAtTwo.containsAll(
                                one.steadyText().replaceAll("\\d+", "0").lines().toList()));
    }

    private Optional<Finding> all(Answer answer, Set<Note> notes) {
        int size = answer.size();
        BoardTally boards = reading.boards(answer);
        long expected = ExpectedAnswers.count(size);
        boolean complete = boards.distinct() == expected
                || (expected > BoardTally.MOST_KEPT && boards.set.solutions() >= expected);
        Optional<Finding> wrong = wrongBoard(
                        answer,
                        boards.firstWrong != null
                                        || (complete && !answer.reply().hasValue())
                                ? boards.firstWrong
                                : boards.lastUnfinished)
                .or(() -> returnedOtherSize(answer));
        if (wrong.isPresent()) {
            return wrong;
        } else if (!complete) {
            return unclear(answer)
                    .or(() -> ExpectedAnswers.missingFrom(boards.set)
                            .map(board -> new Finding.MissingBoard(
                                    size, board, boards.set.solutions(), boards.distinct(), expected)));
        }
        noteOtherBoards(answer, notes);
        BoardTally everything = answer.tally(reading.notation(), null);
        if (isListedSeveralTimes(answer, everything)) {
            notes.add(new Note.ListedSeveralTimes(everything.set.solutions() / expected));
        }
        long extra = boards.set.solutions() - expected;
        if (boards.firstRepeat == null || isListedSeveralTimes(answer, boards)) {
            return Optional.empty();
        } else if (!answer.reply().hasValue() && size > 1 && extra <= 2 && reading.hasRightCount(answer)) {
            notes.add(Note.Plain.BOARD_SHOWN_TWICE);
        } else {
            return Optional.of(new Finding.RepeatedBoard(
                    size, boards.firstRepeat.board(), boards.set.solutions(), boards.distinct(), expected));
        }
        return Optional.empty();
    }

    /** Tells whether it prints the whole list and then the whole list again, as one that compares two methods does. */
    private static boolean isListedSeveralTimes(Answer answer, BoardTally boards) {
        return !answer.reply().hasValue()
                && answer.size() > 1
                && boards.firstRepeat != null
                && boards.distinctAtFirstRepeat == boards.distinct()
                && boards.set.solutions() % boards.distinct() == 0;
    }

    /** The answer is the last full board. Those before it were on the way, unless the program lists solutions. */
    private Optional<Finding> one(Answer answer, Set<Note> notes) {
        BoardTally boards = reading.boards(answer);
        Puzzle puzzle = boards.set.puzzle();
        Optional<Board> example =
                boards.distinct() > 0 ? Optional.empty() : ExpectedAnswers.anySolution(puzzle, Run.of(puzzle));
        boolean solvable = boards.distinct() > 0 || example.isPresent();
        boolean disowned = mayGiveUp
                ? admitsFailure(answer.closingLines(), answer.size())
                : !solvable && !answer.reply().hasValue() && answer.saysNone();
        SolutionSet.NoSolution presented =
                disowned ? null : !mayGiveUp && boards.distinct() > 1 ? boards.firstWrong : boards.lastWrong;
        if (presented != null
                && boards.distinct() == 0
                && answer.lines - boards.lastWrongLine > 2L * answer.size() + LINES_AFTER_AN_ANSWER) {
            return Optional.of(new Finding.Unreadable(
                    answer.size(), !answer.hasNoFragments(), answer.text())); // its answer may be in what follows
        }
        if (presented == null && example.isPresent() && !mayGiveUp && !answer.saysNone()) {
            presented = boards.lastUnfinished;
        }
        Optional<Finding> finding = wrongBoard(answer, presented)
                .or(() -> example.map(board -> (mayGiveUp ? Optional.<Finding>empty() : unclear(answer))
                        .orElse(new Finding.NoSolutionGiven(answer.size(), board))));
        if (finding.isEmpty() && solvable) {
            noteOtherBoards(answer, notes);
        }
        return finding;
    }

    /** Looks for words of failure outside the statistics, or for a number of conflicts that is not the goal. */
    private static boolean admitsFailure(String end, int size) {
        double pairs = size * (size - 1) / 2.0;
        return ADMITS_FAILURE
                        .matcher(end.replaceAll("(?m)^[\\p{L} ]+[:=]\\h*[\\d.]+\\h*$", ""))
                        .find()
                || CONFLICTS
                        .matcher(end)
                        .results()
                        .reduce((first, last) -> last)
                        .map(found -> Double.parseDouble(requireNonNullElse(found.group(1), found.group(2))))
                        .filter(value -> value != 0 && value != pairs)
                        .isPresent();
    }

    private Optional<Finding> wrongBoard(Answer answer, SolutionSet.@Nullable NoSolution shown) {
        if (shown == null) {
            return Optional.empty();
        }
        BoardTally boards = reading.boards(answer);
        boolean mayBeMisread = !answer.reply().hasValue()
                && !shown.board().isFilledIn()
                && !(shown.fault() instanceof Fault.QueensInRow)
                && !(shown.fault() instanceof Fault.OffTheBoard && boards.allAlike && boards.set.boards() > 1);
        long wrong = shown.board().isFilledIn() ? boards.wrong : boards.set.boards() - boards.set.solutions();
        return Optional.of(
                mayBeMisread
                        ? new Finding.Unreadable(answer.size(), true, answer.text())
                        : new Finding.WrongBoard(
                                answer.size(), shown.board(), shown.fault(), wrong, boards.set.solutions()));
    }

    /** A returned list of boards has no noise, so a board of another size in it is a fault. */
    private Optional<Finding> returnedOtherSize(Answer answer) {
        return answer.tallies.entrySet().stream()
                .filter(entry -> answer.reply().hasValue()
                        && entry.getKey().heading() == null
                        && entry.getKey().size() != answer.size()
                        && entry.getKey().notation() == requireNonNullElse(reading.notation(), Notation.GRID)
                        && (answer.size() > 3 || entry.getKey().size() > 0))
                .findFirst()
                .map(entry -> new Finding.WrongBoard(
                        answer.size(),
                        requireNonNull(entry.getValue().first),
                        new Fault.WrongSize(entry.getKey().size(), answer.size()),
                        entry.getValue().set.boards(),
                        reading.boards(answer).set.solutions()));
    }

    /** Boards seem to be missing. That is the author's fault only if nothing was printed that might be those boards. */
    private Optional<Finding> unclear(Answer answer) {
        boolean parts = reading.notation() == null
                ? !answer.fragments.isEmpty()
                : answer.fragments.contains(reading.notation());
        boolean unread = reading.boards(answer).set.boards() == 0
                && !answer.saysNone()
                && !answer.states(0)
                && (reading.notation() == null
                        || answer.text()
                                        .chars()
                                        .filter(sign -> sign == 'Q' || Character.isDigit(sign))
                                        .count()
                                >= answer.size());
        return parts || unread
                ? Optional.of(new Finding.Unreadable(answer.size(), parts, answer.text()))
                : Optional.empty();
    }

    private void noteOtherBoards(Answer answer, Set<Note> notes) {
        if (!mayGiveUp
                && answer.showsASolution()
                && answer.text().strip().matches("(?is).*\\b(no solutions?( exists?)?|solution does not exist)\\W*")) {
            notes.add(Note.Plain.SAYS_THERE_IS_NONE);
        }
        BoardTally everything = answer.tally(reading.notation(), null);
        if (answer.size() > 3 && everything.set.boards() > everything.set.solutions()) {
            notes.add(Note.Plain.BOARDS_ON_THE_WAY);
        }
    }

    private Optional<Finding> statedTotal(Answer answer) {
        boolean claimed = answer.number(reading.countKey())
                .filter(StatedNumber::claimsToBeTheTotal)
                .isPresent();
        return claimed
                        && answer.numbers.stream()
                                .noneMatch(number -> number.claimsToBeTheTotal()
                                        && number.value() == ExpectedAnswers.count(answer.size()))
                        && reading.boards(answer).firstRepeat == null
                ? count(answer)
                : Optional.empty();
    }

    private Optional<Finding> count(Answer answer) {
        int size = answer.size();
        long expected = ExpectedAnswers.count(size);
        StatedNumber given = answer.number(reading.countKey()).orElse(null);
        if (given != null) {
            boolean onlyNamesSize = given.value() == size && answer.saysNone(); // as in "No solutions for 2"
            boolean right = given.value() == expected || (expected == 0 && (given.value() == -1 || onlyNamesSize));
            return right
                    ? Optional.empty()
                    : Optional.of(new Finding.WrongCount(
                            size, given.value(), expected, answer.reply().hasValue() ? "" : given.line()));
        }
        if (expected == 0 || (answer.states(expected) && expected != size)) { // it words some sizes differently
            return Optional.empty();
        }
        return Optional.of(
                answer.saysNone()
                        ? new Finding.WrongCount(size, null, expected, answer.text())
                        : new Finding.Unreadable(size, false, answer.text()));
    }
}
