package org.nqueens.compare.contestants;

import java.io.IOException;
import java.util.List;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;

/** Something that can be raced. */
public interface Contestant {

    /** A run gave no right answer that could be timed. The status and the message say why. */
    final class FailedRun extends Exception {
        public final Status status;

        FailedRun(Status status, String note) {
            super(note);
            this.status = status;
        }

        FailedRun(Finding finding) {
            this(Status.of(finding.verdict()), Wording.brief(finding));
        }

        static FailedRun unverified() {
            return new FailedRun(Status.UNVERIFIED, "the right answer could not be worked out in time");
        }
    }

    /** Says that a contestant gave the wrong number of solutions. */
    static String mistake(Task task, long given, long expected) {
        return task == Task.FIND
                ? "it said that there is no solution, but there is one (a Finder that only ran out of tries must throw search.giveUp())"
                : Wording.brief(new Finding.WrongCount(0, given, expected, ""));
    }

    String name();

    Origin origin();

    boolean answers(Task task);

    /** Returns what a reader of its results must know, if anything. */
    default String remark() {
        return "";
    }

    /** Returns a contestant for each choice of settings, which are written as they follow a name: {@code :key=1..3}. */
    default List<Contestant> with(String settings) throws IOException {
        throw new BadInput(name() + " does not implement the API, so it has no settings");
    }

    /** Verifies its answer on a puzzle, and counts its work. */
    UntimedRun verify(Puzzle puzzle, Task task) throws FailedRun, IOException;

    /** Times it on a puzzle on which it has been verified. */
    Time time(Puzzle puzzle, Task task, int threads, UntimedRun verified) throws FailedRun, IOException;

    /** One that failed its check, and so never runs. */
    record FailedCheck(String name, Origin origin, Status status, String reason) implements Contestant {
        /** How the reason begins. */
        public static final String NOTE = "it failed its check, and was not run: ";

        @Override
        public boolean answers(Task task) {
            return true;
        }

        @Override
        public List<Contestant> with(String settings) {
            return List.of(new FailedCheck(name + settings, origin, status, reason));
        }

        @Override
        public UntimedRun verify(Puzzle puzzle, Task task) throws FailedRun {
            throw new FailedRun(status, reason);
        }

        @Override
        public Time time(Puzzle puzzle, Task task, int threads, UntimedRun verified) throws FailedRun {
            throw new FailedRun(status, reason);
        }
    }
}
