package org.nqueens.judge.wording;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.answers.Decoder;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Note;

/** Puts notes, causes and ways of calling into words. */
public final class Remarks {
    private Remarks() {}

    public static String of(Cause cause) {
        return switch (cause) {
            case COLUMNS_NOT_CHECKED -> "Columns are not checked.";
            case RISING_DIAGONAL_NOT_CHECKED ->
                "One diagonal is not checked: the one that runs down to the left, where row + column is constant.";
            case FALLING_DIAGONAL_NOT_CHECKED ->
                "One diagonal is not checked: the one that runs down to the right, where row - column is constant.";
            case DIAGONALS_NOT_CHECKED -> "The diagonals are not checked.";
            case ONLY_ROW_ABOVE_CHECKED ->
                "A square is checked only against the row above. Check it against every queen placed so far.";
            case ABS_JOINS_DIAGONALS ->
                "abs(row - column) gives two diagonals the same number, so safe squares are refused. Use row - column + n.";
            case TRANSPOSES ->
                "It transposes where it should mirror. The mirror image of column c is n - 1 - c, in the same row.";
            case MIRRORS_MIDDLE_COLUMN ->
                "It mirrors the middle column of an odd board, whose solutions are then there twice.";
            case STOPS_AT_FIRST -> "It gives only one solution. Perhaps it stops at the first.";
            case FORGETS_SIZE_ONE -> "n = 1 is forgotten: one queen on one square is a solution.";
            case RETURNS_NOTHING ->
                "The function neither returns nor prints anything. End it with a return of the answer.";
            case ONE_BOARD_STORED ->
                "Every stored solution is the same board, which the search goes on changing. Store a copy, of each row too if it has rows.";
            case ONE_ROW_SHARED ->
                "All rows of the board are one list, so a queen in one row shows in every row. Make a new list for each row.";
            case SHARED_STATE ->
                "Static or global state survives from one call to the next. Reset it, or keep it in the object.";
            case TEXT_AS_NUMBER ->
                "Text is used as a number. input() and the arguments give text, so turn it into a number with int().";
            case RECURSION_TOO_DEEP ->
                "The recursion gets too deep on this board. It ends on smaller ones, so use a loop for some of its calls.";
        };
    }

    public static String of(Note note) {
        if (note instanceof Note.Plain plain) {
            return switch (plain) {
                case BOARDS_ON_THE_WAY -> "Some of its boards were taken as steps on the way, and not as answers.";
                case BOARD_SHOWN_TWICE -> "A board is shown twice, beside a correct total.";
                case ONLY_COUNT_JUDGED ->
                    "Only its count was judged. It also prints what look like boards, but none could be read as a solution.";
                case REFUSES_BELOW_FOUR -> "It refuses n below 4.";
                case ROWS_ARE_NOT_STRINGS ->
                    "Its rows are lists of characters. LeetCode wants strings, and would not accept these.";
                case NO_SANITIZER ->
                    "The address sanitizer is unavailable on this machine, so a bad index may have gone unnoticed.";
                case DOES_NOT_SEARCH ->
                    "It does not search: at n = 8 it has its answer after too few steps, and that answer is written in its source.";
                case SAYS_THERE_IS_NONE -> "After its solutions, it says that there is none.";
                case OWN_RANDOMNESS ->
                    "It has random numbers of its own. With search.random(), --seed would repeat a run.";
            };
        } else if (note instanceof Note.FirstMistake first) {
            return "Its first mistake at n = " + first.size()
                    + ": "
                    + first.mistake().text() + ".";
        } else if (note instanceof Note.ClearerFault clearer) {
            return "It is also wrong at n = " + clearer.finding().size() + ", where " + Wording.brief(clearer.finding())
                    + ".";
        } else if (note instanceof Note.OnlyTotalIsWrong total) {
            return "At n = " + Sizes.describe(total.sizes())
                    + " its boards are right, and only the total that it states is wrong.";
        } else if (note instanceof Note.DoubtfulTotal total) {
            return Text.format(
                    "At n = %d it prints %s. That was not judged, but if it is meant as the total, it should be %,d.",
                    total.size(), Text.quote(total.line().strip()), total.solutions());
        } else if (note instanceof Note.PartOfTheContract part) {
            String skipped =
                    part.skipped().stream().map(rule -> "" + rule.number()).collect(joining(", "));
            return ((part.outOfReach().isEmpty()
                                    ? ""
                                    : "Out of its reach, and so not judged in full: n = "
                                            + Sizes.describe(part.outOfReach()) + ". ")
                            + (skipped.isEmpty() ? "" : "Rules skipped, as they do not apply: " + skipped + "."))
                    .strip();
        } else if (note instanceof Note.WorkNotRanked work) {
            return "The placements of " + work.algorithm() + " cannot be replayed, so its work is not ranked: "
                    + work.fault() + ".";
        } else if (note instanceof Note.Refuses refuses) {
            return "It refuses n = " + refuses.size() + ".";
        } else if (note instanceof Note.SingleSize single) {
            return "It passed at a single size, which shows little: some wrong programs are right at n = "
                    + single.size() + ".";
        } else if (note instanceof Note.ListedSeveralTimes listed) {
            return "It lists all the solutions " + (listed.times() == 2 ? "twice." : listed.times() + " times.");
        } else if (note instanceof Note.ShowsOnlySome some) {
            return Text.format(
                    "At n = %d it shows %,d of the %,d solutions, so it was not taken to list them all. With --task solve, it must.",
                    some.size(), some.shown(), some.solutions());
        } else if (note instanceof Note.SuccessRate rate) {
            return Text.format(
                    "At n = %d it succeeded in %d of %s (%.0f%%).",
                    rate.size(),
                    rate.successes(),
                    Text.plural(rate.runs(), "run"),
                    100.0 * rate.successes() / rate.runs());
        } else if (note instanceof Note.SeveralAnswers several) {
            return "It holds " + several.verdicts().size() + " answers, each of which was judged; in order: "
                    + several.verdicts().stream().map(Text::id).collect(joining(", ")) + ".";
        } else if (note instanceof Note.SeveralPrograms several) {
            return "It holds several programs: " + Wording.list(several.verdicts()) + ".";
        } else if (note instanceof Note.ProbingEnded ended) {
            return "It is right below n = " + ended.finding().size() + ", which was not required of it. There, "
                    + Wording.brief(ended.finding()) + ".";
        } else if (note instanceof Note.BeyondLeetCode beyond) {
            return "It is right up to n = 9, which is LeetCode's limit, but fails beyond it. At n = "
                    + beyond.finding().size() + ", " + Wording.brief(beyond.finding()) + ".";
        } else if (note instanceof Note.FunctionAlone alone) {
            return "Called alone with n = " + alone.finding().size() + ", its function " + alone.name() + " is wrong: "
                    + Wording.brief(alone.finding()) + ".";
        }
        Note.OtherValues other = (Note.OtherValues) note;
        return other.finding() == null
                ? "With " + other.constant() + " changed to "
                        + other.right().stream().map(String::valueOf).collect(joining(" or "))
                        + ", a copy of it is right."
                : "With " + other.constant() + " changed to " + other.finding().size() + ", a copy of it is wrong: "
                        + Wording.brief(other.finding()) + ".";
    }

    /** Says how a submission was called, and how its answer was read. */
    public static String of(CheckResult.Subject subject) {
        if (subject instanceof CheckResult.Algorithms algorithms) {
            return String.join(" and ", algorithms.tasks().keySet()) + ", through the API; held to the contract";
        }
        CheckResult.Called called = (CheckResult.Called) subject;
        String way = switch (called.invocation().way()) {
            case FUNCTION -> requireNonNull(called.invocation().function()).name() + "(n)";
            case IN_COMMAND -> "n in the command";
            case GIVEN_STDIN -> "stdin as given";
            case ARGUMENT -> "n as an argument";
            case STDIN -> "n on stdin";
            case STDIN_AFTER_TEST_COUNT -> "on stdin, 1 (a count of tests, or a choice from a menu) and then n";
            case STDIN_TWICE -> "on stdin, n twice (as for rows and columns)";
            case STDIN_THEN_CHOICE -> "on stdin, n and then 1 (a choice from a menu)";
            case NOT_AT_ALL ->
                "n hard-coded as " + Sizes.describe(called.fixedSizes())
                        + (called.invocation().stdin().isEmpty()
                                ? ""
                                : ", with "
                                        + Text.quote(called.invocation()
                                                .stdin()
                                                .strip()
                                                .replace('\n', ' ')) + " on stdin");
        };
        Decoder decoder = called.reading().decoder();
        String boards = decoder.notation() == null
                ? ""
                : (decoder.notation().isColumns()
                                ? "lists of columns"
                                : decoder.notation().description())
                        + (decoder.heading() == null || decoder.heading().isEmpty()
                                ? ""
                                : " after the word " + Text.quote(decoder.heading()));
        String count = decoder.total() == null || called.task() == Task.FIND
                ? ""
                : boards.isEmpty() ? "a count" : ", and a count";
        return (boards + count).isEmpty() ? way : way + "; answer read as " + boards + count;
    }
}
