package org.nqueens.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Steps;

/** Rule 7: what is not refused is answered rightly, also on either side of the widths of a short, an int and a long. */
final class LargeBoardChecks {

    private static final List<Integer> SIZES = List.of(13, 16, 17, 31, 32, 33, 63, 64, 65);
    private static final int PUZZLES_WITH_DECOYS = 3;

    // A large plain board cannot be finished. It gets a budget, and whatever it gives within that is judged.
    private static final long MOST_STEPS = 300_000;
    private static final Duration MOST_TIME = Duration.ofMillis(150);
    private static final int MOST_BOARDS = 50;

    private LargeBoardChecks() {}

    static void refusedOrAnswered(Subject subject) {
        if (IntStream.rangeClosed(4, 12).mapToObj(Puzzle::of).noneMatch(subject::accepts)) {
            throw subject.violation(
                    Puzzle.of(8), "it refuses every plain board from 4 x 4 to 12 x 12, so nothing can be checked");
        }
        boolean isInReach = true; // of the constrained puzzles
        for (int size : SIZES) {
            if (subject.reach().mayTry(size)) {
                try {
                    isInReach = isInReach && constrained(subject, size);
                    if (takes(subject, Puzzle.of(size))
                            && !(subject.isWithinReach(Puzzle.of(size), LargeBoardChecks::plain) && isInReach)) {
                        subject.reach().miss(Puzzle.of(size));
                    }
                } catch (Violation violation) {
                    throw violation.isTimeout()
                            ? violation
                            : violation.withAdvice(
                                    "If its masks or arrays cannot hold so large a board, return Algorithm.refuseAbove(LARGEST, puzzle) from refusal.");
                }
            }
        }
    }

    private static boolean takes(Subject subject, Puzzle puzzle) {
        Optional<String> refusal = subject.ask(puzzle, () -> subject.algorithm().refusal(puzzle));
        if (refusal.filter(String::isBlank).isPresent() || subject.accepts(puzzle) != refusal.isEmpty()) {
            throw subject.violation(puzzle, "its refusal is blank, or changes from call to call");
        }
        return refusal.isEmpty();
    }

    /** Returns false if a puzzle was out of reach. */
    private static boolean constrained(Subject subject, int size) {
        Puzzle nearlyFinished = LargePuzzles.nearlyFinished(size);
        if (takes(subject, nearlyFinished)
                && !subject.isWithinReach(nearlyFinished, (same, puzzle) -> {
                    AnswerChecks.all(subject, puzzle);
                    EstimateChecks.unbiased(subject, puzzle);
                })) {
            return false;
        }
        return IntStream.range(0, PUZZLES_WITH_DECOYS)
                .mapToObj(seed -> LargePuzzles.withDecoys(size, seed))
                .allMatch(puzzle -> !takes(subject, puzzle) || subject.isWithinReach(puzzle, AnswerChecks::all));
    }

    /** The board is out of reach if it gave nothing to judge. */
    private static void plain(Subject subject, Puzzle puzzle) {
        Budget budget = new Budget();
        Run run = Run.of(puzzle).observe(budget).cancelWhen(budget::isSpent);
        List<Board> boards = new ArrayList<>();
        Outcome<?> outcome;
        try {
            outcome = subject.algorithm() instanceof Solver solver
                    ? subject.ask(puzzle, () -> run.limit(MOST_BOARDS).forEach(solver, boards::add))
                    : subject.askFully(puzzle, run, boards::add);
        } catch (OutOfMemoryError e) {
            throw new Subject.OutOfReach();
        }
        Object answer = outcome.status() == Outcome.Status.COMPLETE ? outcome.value() : null;
        if (answer instanceof Optional<?> found) {
            found.map(Board.class::cast).ifPresent(boards::add);
        }
        AnswerChecks.requireValid(subject.rule(), puzzle, boards);
        AnswerChecks.requireDistinct(subject.rule(), puzzle, boards);
        if (answer instanceof Long count) {
            requirePossible(subject, puzzle, count);
        } else if (Optional.empty().equals(answer)) {
            requirePossible(subject, puzzle, 0);
        }
        if (boards.isEmpty() && outcome.status() == Outcome.Status.CANCELLED) {
            throw new Subject.OutOfReach();
        }
    }

    /** Beyond the published counts, a board has more solutions than anyone could list. */
    private static void requirePossible(Subject subject, Puzzle puzzle, long count) {
        List<Integer> published = AnswerChecks.PUBLISHED_COUNTS;
        boolean isKnown = puzzle.size() < published.size();
        long least = isKnown ? published.get(puzzle.size()) : MOST_BOARDS;
        if (isKnown ? count != least : count < least) {
            throw subject.violation(
                    puzzle,
                    (count == 0
                                    ? "it says that there is no solution"
                                    : "it says that the number of solutions is " + count)
                            + (isKnown ? ", but there are " + least : ", but every plain board of this size has many"));
        }
    }

    private static final class Budget implements Steps {
        private final Stopwatch stopwatch = new Stopwatch();
        private long steps;

        @Override
        public void placed(int row, int column) {
            steps++;
        }

        @Override
        public void moved(int row, int column) {
            steps++;
        }

        boolean isSpent() {
            return steps > MOST_STEPS || stopwatch.hasPassed(MOST_TIME);
        }
    }
}
