package org.nqueens.conformance;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Drawing;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Setting;
import org.nqueens.api.Solver;
import org.nqueens.api.Steps;

/** Rule 6: an algorithm keeps no state. */
final class IndependenceChecks {

    private static final Steps UNHEARD = new Steps() {};
    private static final Duration HUNG = Duration.ofSeconds(10);

    private IndependenceChecks() {}

    static void independent(Subject subject, Puzzle offered, Puzzle alsoOffered) {
        subject.accepted(offered)
                .filter(subject.reach()::takesRandom)
                .ifPresent(puzzle -> subject.accepted(alsoOffered)
                        .filter(subject.reach()::takesRandom)
                        .ifPresent(other -> subject.isWithinReach(
                                puzzle.size() > other.size() ? puzzle : other,
                                (same, larger) -> compare(subject, puzzle, other))));
    }

    private static void compare(Subject subject, Puzzle puzzle, Puzzle other) {
        String first = answer(subject, puzzle, UNHEARD);
        String otherFirst = answer(subject, other, UNHEARD);
        if (subject.algorithm() instanceof Solver solver) { // a run cut short skips the solver's undoing
            subject.answer(puzzle, run -> run.limit(1).forEach(solver, board -> {}));
        }
        requireSame(subject, puzzle, "when asked again", first, answer(subject, puzzle, UNHEARD));

        String when = "while other threads used the same object";
        Interruption interruption = new Interruption(List.of(
                () -> requireSame(subject, puzzle, when, first, answer(subject, puzzle, UNHEARD)),
                () -> requireSame(subject, other, when, otherFirst, answer(subject, other, UNHEARD))));
        String overlapped = answer(subject, puzzle, interruption);
        interruption.happen();
        requireSame(subject, puzzle, when, first, overlapped);
        for (Errand errand : interruption.errands) {
            if (!errand.endsWithin(HUNG)) {
                errand.abandon();
                throw subject.violation(puzzle, "it hung " + when);
            }
        }
    }

    /**
     * Asks a question now, and returns a check that asks it again. State that runs out slowly, as a budget of steps in a
     * field does, shows only if much work is done in between.
     */
    static Runnable sameLater(Subject subject) {
        Puzzle puzzle = Puzzle.of(Puzzles.LARGEST_RANDOM);
        try {
            if (subject.reach().takesRandom(puzzle) && subject.accepts(puzzle)) {
                String first = answer(subject, puzzle, UNHEARD);
                return () -> subject.isWithinReach(
                        puzzle,
                        (same, again) -> requireSame(
                                subject, puzzle, "after many other calls", first, answer(subject, puzzle, UNHEARD)));
            }
        } catch (Violation | Subject.OutOfReach e) {
            // The properties report that, on a smaller puzzle.
        }
        return () -> {};
    }

    /** Holds a search at its first placement while other threads run, so that the calls are sure to overlap. */
    private static final class Interruption implements Steps {
        final List<Errand> errands = new ArrayList<>();
        private final List<Runnable> calls;

        Interruption(List<Runnable> calls) {
            this.calls = calls;
        }

        @Override
        public void placed(int row, int column) {
            happen();
        }

        void happen() {
            if (errands.isEmpty()) {
                calls.forEach(call -> errands.add(new Errand(Executors.callable(call))));
                errands.forEach(
                        Errand::waitBriefly); // and no longer, since an algorithm may rightly make them wait for a lock
            }
        }
    }

    private static String answer(Subject subject, Puzzle puzzle, Steps observer) {
        List<Board> boards = new ArrayList<>();
        Outcome<?> outcome =
                subject.finished(puzzle, run -> subject.askFully(puzzle, run.observe(observer), boards::add));
        Collections.sort(boards);
        return outcome + (boards.isEmpty() ? "" : " " + boards);
    }

    private static void requireSame(Subject subject, Puzzle puzzle, String when, String before, String after) {
        if (!before.equals(after)) {
            Violation violation = subject.violation(
                    puzzle,
                    "the answer changed " + when + ", from %.80s to %.80s".formatted(before, after)
                            + (puzzle.isPlain() ? "" : Drawing.of(puzzle, puzzle.fixedQueens()::contains, List.of())));
            String fields = changeableFields(subject.algorithm());
            throw fields.isEmpty()
                    ? violation
                    : violation.withAdvice(
                            "A call's state belongs in locals and arguments. Look at the fields: " + fields + ".");
        }
    }

    private static String changeableFields(Algorithm algorithm) {
        return Stream.of(algorithm.getClass().getDeclaredFields())
                .filter(field -> !field.isSynthetic() && !field.isAnnotationPresent(Setting.class))
                .filter(field -> !Modifier.isFinal(field.getModifiers())
                        || !(field.getType().isPrimitive() || field.getType() == String.class))
                .map(Field::getName)
                .collect(joining(", "));
    }
}
