package org.nqueens.trace;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.WrittenBoard;

/** Says how a recording ended, and where it went wrong. */
public final class Conclusion {
    private Conclusion() {}

    public static String of(Recording recording) {
        long wrong = recording
                .steps(Step.Kind.FOUND)
                .filter(step -> reportsAWrongBoard(step, recording.puzzle()))
                .count();
        long distinct = recording
                .steps(Step.Kind.FOUND)
                .filter(step -> !reportsAWrongBoard(step, recording.puzzle()))
                .map(Step::board)
                .distinct()
                .count();
        long repeats = recording.count(Step.Kind.FOUND) - wrong - distinct;
        String solutions = Text.plural(distinct, "solution")
                + (repeats == 0 ? "" : " and " + Text.plural(repeats, "repeat"))
                + (wrong == 0 ? "" : " and " + Text.plural(wrong, "wrong board"));
        String steps = Text.plural(recording.steps().size(), "step");
        if (recording.isUnread()) {
            return recording.name() + ": its search could not be read"
                    + (recording.error().isEmpty() ? "" : ". It crashed: " + recording.error());
        }
        return recording.name()
                + switch (recording.ending()) {
                    case COMPLETE, LIMIT_REACHED ->
                        ": " + solutions + " in " + steps
                                + (recording.answer().isEmpty()
                                        ? ""
                                        : ". " + recording.answer().replaceFirst("\\.$", ""));
                    case STEPS_CUT ->
                        ": the recording stops after " + steps + " and " + solutions + ", but the search goes on";
                    case GAVE_UP -> " gave up after " + steps;
                    case CRASHED -> " crashed after " + steps + ": " + recording.error();
                    case TIMED_OUT -> " was stopped after " + steps + ", when its time ran out";
                };
    }

    static boolean reportsAWrongBoard(Step step, Puzzle puzzle) {
        return step.kind() == Step.Kind.FOUND
                && (step.board() == null
                        || WrittenBoard.of(step.board()).fault(puzzle).isPresent());
    }

    /** Returns the sentence for the first mistake, if it is at this step. */
    static Optional<String> mistakeAt(Recording recording, int index) {
        return recording.mistake().filter(first -> first.step() == index).map(Conclusion::sentence);
    }

    /** Leaves the first letter alone if the sentence starts with the name of a function. */
    static String sentence(Mistake mistake) {
        String text = mistake.text() + ".";
        return mistake instanceof Mistake.NeverRecursed
                ? text
                : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Says which lines are left out, if any. */
    static String cutOf(Stretch stretch) {
        return stretch.cut() == Stretch.Cut.NONE
                ? ""
                : Text.format(
                        "The stretch of lines is long, so only its %s %,d are kept.",
                        stretch.cut() == Stretch.Cut.START ? "last" : "first",
                        stretch.lines().size());
    }

    /** Tells the user what the recordings do not say by their steps, and returns the exit code. */
    public static int tell(List<Recording> recordings, Consumer<String> notes) {
        int code = ExitCode.ANSWERED;
        for (Recording recording : recordings) {
            recording
                    .boardVariable()
                    .ifPresent(board -> notes.accept(
                            recording.name() + ": at n = " + recording.puzzle().size() + ", its board is the variable "
                                    + board.name() + ", read as " + board.shape() + "."));
            recording
                    .mistake()
                    .ifPresent(first -> notes.accept(recording.name() + ": its first mistake"
                            + (first.step() < 0 ? "" : Text.format(" is at step %,d", first.step() + 1)) + ": "
                            + first.text() + "."));
            recording
                    .stretch()
                    .filter(stretch -> stretch.cut() != Stretch.Cut.NONE)
                    .ifPresent(stretch -> notes.accept(recording.name() + ": " + cutOf(stretch)));
            recording.unexplainedFault().ifPresent(fault -> notes.accept(recording.name() + ": " + fault));
            if (recording.ending() == Recording.Ending.STEPS_CUT) {
                notes.accept("nqueens: " + of(recording)
                        + (recording.mistake().isEmpty() && !recording.isUnread() ? "; --steps records more" : ""));
            } else if (recording.ending() != Recording.Ending.COMPLETE
                    && recording.ending() != Recording.Ending.LIMIT_REACHED) {
                boolean timedOut = recording.ending() == Recording.Ending.TIMED_OUT;
                notes.accept("nqueens: " + of(recording)
                        + (timedOut ? "; recording is slow, and --timeout gives more time" : ""));
                code = ExitCode.UNFINISHED;
            }
        }
        return code;
    }
}
