package org.nqueens.compare;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Choice;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;

/** Knows how many solutions a puzzle has, from whichever of the suite's algorithms suits it best. */
final class Referee {

    private final Map<Puzzle, Outcome<Long>> counts = new HashMap<>();
    private final Duration patience;
    private final BooleanSupplier cancelled;

    Referee(Duration timeout, BooleanSupplier cancelled) {
        this.patience = timeout.multipliedBy(4).plusSeconds(10);
        this.cancelled = cancelled;
    }

    /** Checks a number of distinct, valid boards, or a count; for find, 1 stands for a valid board and 0 for "none". */
    void verify(Puzzle puzzle, Question task, long answer) throws Contestant.Dropout {
        Run run = Run.of(puzzle).timeout(patience).cancelWhen(cancelled);
        if (task != Question.FIND) {
            long expected = value(counts.computeIfAbsent(
                    puzzle, same -> run.count((Counter) Choice.of(Catalog.installed(), Question.COUNT, puzzle))));
            if (answer != expected) {
                throw new Contestant.Dropout(
                        Status.WRONG, Text.format("it gave %,d solutions where there are %,d", answer, expected));
            }
        } else if (answer == 0
                && value(run.find((Finder) Choice.of(Catalog.installed(), task, puzzle)))
                        .isPresent()) {
            throw new Contestant.Dropout(Status.WRONG, "it said that there is no solution, but there is one");
        }
    }

    private static <T> T value(Outcome<T> outcome) throws Contestant.Dropout {
        if (outcome.status() == Outcome.Status.CANCELLED) {
            throw Unfinished.because(outcome.status(), "the report is incomplete");
        }
        if (!outcome.isAnswered()) {
            throw new Contestant.Dropout(Status.UNVERIFIED, "the right answer could not be worked out in time");
        }
        return outcome.value();
    }
}
