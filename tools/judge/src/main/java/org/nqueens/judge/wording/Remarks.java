package org.nqueens.judge.wording;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.CheckResult;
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
            case STOPS_AT_FIRST -> "It gives one solution at every size, as a search does that stops at the first.";
            case RETURNS_NOTHING ->
                "The function neither returns nor prints anything. End it with a return of the answer.";
            case ONE_BOARD_STORED ->
                "Every stored solution is the same board, which the search goes on changing. Store a copy, of each row too if it has rows.";
            case ONE_ROW_SHARED ->
                "All rows of the board are one list, so a queen in one row shows in every row. Make a new list for each row.";
            case SHARED_STATE ->
                "Static or global state survives from one call to the next. Reset it, or keep it in the object.";
        };
    }

    public static String of(Note note) {
        if (note instanceof Note.Plain plain) {
            return switch (plain) {
                case ONLY_COUNT_JUDGED -> "Only its count was judged, and not the lines that look like boards.";
                case NO_SANITIZER ->
                    "The address sanitizer is unavailable on this machine, so a bad index may have gone unnoticed.";
                case OWN_RANDOMNESS ->
                    "It has random numbers of its own. With search.random(), --seed would repeat a run.";
            };
        } else if (note instanceof Note.FirstMistake first) {
            return "Its first mistake at n = " + first.size()
                    + ": "
                    + first.mistake().text() + ".";
        } else if (note instanceof Note.LastNumber total) {
            return Text.format(
                    "At n = %d its last number is in %s. That was not judged, but if it is meant as the total, it should be %,d.",
                    total.size(), Text.quote(total.line().strip()), total.solutions());
        } else if (note instanceof Note.PartOfTheContract part) {
            String skipped = part.skipped().stream().map(String::valueOf).collect(joining(", "));
            return ((part.outOfReach().isEmpty()
                                    ? ""
                                    : "Out of its reach, and so not judged in full, among the sizes up to 65 that the contract tries: n = "
                                            + Sizes.describe(part.outOfReach()) + ". ")
                            + (skipped.isEmpty() ? "" : "Not applicable, and so skipped: " + skipped + "."))
                    .strip();
        } else if (note instanceof Note.WorkNotRanked work) {
            return "The placements of " + work.algorithm() + " cannot be replayed, so its work is not ranked: "
                    + work.fault() + ".";
        } else if (note instanceof Note.SingleSize single) {
            return "It passed at a single size, which shows little: some wrong programs are right at n = "
                    + single.size() + ".";
        } else if (note instanceof Note.SuccessRate rate) {
            return Text.format(
                    "At n = %d it succeeded in %d of %s (%.0f%%).",
                    rate.size(),
                    rate.successes(),
                    Text.plural(rate.runs(), "run"),
                    100.0 * rate.successes() / rate.runs());
        } else if (note instanceof Note.RunsCut cut) {
            return "At n = " + cut.size() + ", " + Text.plural(cut.runs(), "run")
                    + " did not finish, which counts as no failure.";
        }
        return "If one of its functions takes n and gives the answer, name that with --entry: "
                + Text.shorten(String.join(", ", ((Note.Candidates) note).functions()), 300) + ".";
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
            case NOT_AT_ALL -> called.invocation().stdin().isEmpty() ? "without n" : "without n, with stdin as given";
        };
        Notation form = called.reading().form();
        if (form == null) {
            return called.reading().count() == null ? way : way + "; answer read as a count";
        }
        return way + "; answer read as " + (form.isColumns() ? "lists of columns" : form.description());
    }
}
