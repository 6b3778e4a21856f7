package org.nqueens.compare.contestants;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Unfinished;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.wording.Wording;

/** The right answer to a contestant's question, if the suite can work it out in a few times the contestant's limit. */
public final class Reference {

    static final String UNKNOWN = "the right answer could not be worked out in time";

    private Reference() {}

    static Run run(Puzzle puzzle, Duration timeout, BooleanSupplier cancelled) {
        return Run.of(puzzle).timeout(timeout.multipliedBy(4).plusSeconds(10)).cancelWhen(cancelled);
    }

    /** Returns the number of solutions; for find, 1 or 0. It is empty if the time ran out, or no algorithm can say. */
    public static Optional<Long> solutions(Puzzle puzzle, Task task, Duration timeout, BooleanSupplier cancelled) {
        Run run = run(puzzle, timeout, cancelled);
        try {
            return Optional.of(
                    task == Task.FIND
                            ? ExpectedAnswers.anySolution(puzzle, run).stream().count()
                            : ExpectedAnswers.count(puzzle, run));
        } catch (Unfinished | BadInput unknown) {
            return Optional.empty();
        }
    }

    public static String mistake(Task task, long given, long expected) {
        return task == Task.FIND
                ? "it said that there is no solution, but there is one (a Finder that only ran out of tries must throw search.giveUp())"
                : Wording.brief(new Finding.WrongCount(0, given, expected, ""));
    }
}
