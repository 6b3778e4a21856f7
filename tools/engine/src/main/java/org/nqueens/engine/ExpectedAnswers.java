package org.nqueens.engine;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Unfinished;

/** The right answers, from whichever of the suite's algorithms suits the puzzle. A count is worked out only once. */
public final class ExpectedAnswers {

    private static final Map<Puzzle, Long> COUNTS = new ConcurrentHashMap<>();

    /** OEIS A000170, from n = 0. Working these out would add seconds to each check. A test holds them to the counters. */
    static final List<Long> PUBLISHED = List.of(
            1L,
            1L,
            0L,
            0L,
            2L,
            10L,
            4L,
            40L,
            92L,
            352L,
            724L,
            2680L,
            14_200L,
            73_712L,
            365_596L,
            2_279_184L,
            14_772_512L,
            95_815_104L);

    public static final int LARGEST_PUBLISHED = PUBLISHED.size() - 1;

    private ExpectedAnswers() {}

    /** Returns the number of solutions, or throws {@link Unfinished} if the run stops first. */
    public static long count(Puzzle puzzle, Run run) {
        if (puzzle.isPlain() && puzzle.size() < PUBLISHED.size()) {
            return PUBLISHED.get(puzzle.size());
        }
        return COUNTS.computeIfAbsent(
                puzzle,
                same -> Unfinished.valueOf(
                        run.count((Counter) DefaultAlgorithms.of(Task.COUNT, puzzle)),
                        "the right answer is not known"));
    }

    public static long count(int size) {
        return count(Puzzle.of(size), Run.of(Puzzle.of(size)));
    }

    public static Optional<Board> anySolution(Puzzle puzzle, Run run) {
        return Unfinished.valueOf(
                run.find((Finder) DefaultAlgorithms.of(Task.FIND, puzzle)), "the right answer is not known");
    }

    /** Returns a run that has a few times a contestant's limit, in which to work out the right answer. */
    public static Run patientRun(Puzzle puzzle, Duration limit, BooleanSupplier cancelled) {
        return Run.of(puzzle).timeout(limit.multipliedBy(4).plusSeconds(10)).cancelWhen(cancelled);
    }

    /** Returns the number of solutions; for find, 1 or 0. It is empty if the time ran out, or no algorithm can say. */
    public static Optional<Long> solutions(Puzzle puzzle, Task task, Duration limit, BooleanSupplier cancelled) {
        Run run = patientRun(puzzle, limit, cancelled);
        try {
            return Optional.of(
                    task == Task.FIND ? anySolution(puzzle, run).stream().count() : count(puzzle, run));
        } catch (Unfinished | BadInput unknown) {
            return Optional.empty();
        }
    }

    public static Optional<Board> missingFrom(SolutionSet set) {
        return set.missing(Run.of(set.puzzle()), (Solver) DefaultAlgorithms.of(Task.SOLVE, set.puzzle()));
    }
}
