package org.nqueens.judge.findings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Crash;
import org.nqueens.programs.process.Execution;

/** Why a submission did not pass. */
public sealed interface Finding {
    Verdict verdict();

    /** Returns the size at which it shows, or 0 if the program is not known to have worked on any. */
    default int size() {
        return 0;
    }

    /** A confirmed answer that is wrong. */
    sealed interface Wrong extends Finding {
        @Override
        default Verdict verdict() {
            return Verdict.WRONG;
        }
    }

    /** A reason to give no verdict. */
    sealed interface Skipped extends Finding {
        @Override
        default Verdict verdict() {
            return Verdict.SKIPPED;
        }
    }

    /** A board that is no solution. The numbers of wrong and right boards are 0 where they are not known. */
    record WrongBoard(int size, WrittenBoard board, Fault fault, long wrong, long right) implements Wrong {}

    record MissingBoard(int size, Board board, long given, long distinct, long expected) implements Wrong {}

    record RepeatedBoard(int size, WrittenBoard board, long given, long distinct, long expected) implements Wrong {}

    record NoSolutionGiven(int size, Board example) implements Wrong {}

    /** A wrong count, or none, with the line that gave it. */
    record WrongCount(int size, @Nullable Long given, long expected, String line) implements Wrong {}

    /** It takes no n, and shows boards of these other sizes, if of any. */
    record SizeIsFixed(int size, List<Integer> fixed) implements Wrong {}

    record RefusesSize(int size) implements Wrong {}

    /** An estimator does no task. */
    record OtherTask(int size, @Nullable Task done, Task asked) implements Wrong {}

    record NeverSucceeds(int size, int runs) implements Wrong {}

    /** A rule of the contract that an algorithm breaks, in the conformance kit's own words. */
    record BrokenRule(
            int size,
            String puzzle,
            String message,
            @Nullable Crash crash,
            Verdict verdict) implements Finding {}

    /** A fault that shows only when the function has been called before in the same process. */
    record OnSecondCall(Finding fault) implements Wrong {
        @Override
        public int size() {
            return fault.size();
        }
    }

    /** A fault that shows in some runs only. */
    record Sometimes(Finding fault, int failures, int runs) implements Finding {
        @Override
        public Verdict verdict() {
            return fault.verdict();
        }

        @Override
        public int size() {
            return fault.size();
        }
    }

    /** It ended badly. The crash is null if it left no report of an error. */
    record Crashed(int size, @Nullable Crash crash, int exitCode) implements Finding {
        @Override
        public Verdict verdict() {
            return Verdict.CRASHED;
        }
    }

    /** It was stopped at a size that is required of it. */
    record LimitReached(int size, Execution.Ending ending) implements Finding {
        @Override
        public Verdict verdict() {
            return switch (ending) {
                case OUT_OF_MEMORY -> Verdict.CRASHED;
                case MACHINE_TOO_BUSY -> Verdict.SKIPPED;
                default -> Verdict.TIMED_OUT;
            };
        }
    }

    record NotBuilt(BuildFailure.Reason reason, String detail) implements Finding {
        @Override
        public Verdict verdict() {
            return reason == BuildFailure.Reason.COMPILE_ERRORS ? Verdict.DID_NOT_COMPILE : Verdict.SKIPPED;
        }
    }

    /** What it printed proves it neither right nor wrong. */
    record ForAPerson(int size, Doubt doubt, String output) implements Finding {
        @Override
        public Verdict verdict() {
            return doubt == Doubt.NO_PROVEN_ANSWER || doubt == Doubt.UNREAD_LINES
                    ? Verdict.UNREADABLE_OUTPUT
                    : Verdict.SKIPPED;
        }
    }

    /** Why a person must decide. */
    enum Doubt {
        NO_PROVEN_ANSWER,
        UNREAD_LINES,
        SOME_SOLUTIONS,
        STARTS_AGAIN,
        STEPS_OR_ANSWERS,
        ENDS_ON_NO_SOLUTION,
        NO_ANSWER_AT_LARGER_SIZE
    }

    /** It could not be judged. The detail is what the program or the machine said. */
    record NotJudged(Obstacle obstacle, String detail) implements Skipped {}

    /** A limit was reached on a board that nobody asked for, or by a search that needs luck. */
    record TooSlowToJudge(int size, Execution.Ending ending) implements Skipped {}

    /** A local search found nothing, in too few runs to say that it never would. */
    record TooFewRuns(int size, int runs) implements Skipped {}

    /** What can stand in the way of a verdict. */
    enum Obstacle {
        NO_ENTRY,

        NO_SUCH_FUNCTION,
        WANTS_MORE_INPUT,

        NEEDS_SOMETHING_MISSING,
        PRINTS_NOTHING,
        NEEDS_ITS_FOLDER,
        NOT_LOADED,
        CHECKER_FAILED
    }
}
