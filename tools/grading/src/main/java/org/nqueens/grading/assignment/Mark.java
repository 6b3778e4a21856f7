package org.nqueens.grading.assignment;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.watch.ProgramRecorder;

/**
 * How a submission did on one criterion.
 *
 * @param answers the check of its answers at the criterion's sizes
 * @param measures what was found of the criterion's further demands, if the answers were right
 * @param seconds how long it took to judge, by the clock
 */
public record Mark(Criterion criterion, CheckResult answers, List<Measure> measures, double seconds) {
    /** In order of weight: one demand that is missed settles a criterion, whatever is unknown of the others. */
    public enum State {
        MET,
        FOR_A_PERSON,
        MISSED;

        public static State of(CheckResult answers) {
            return answers.verdict() == Verdict.PASS ? MET : answers.isDecided() ? MISSED : FOR_A_PERSON;
        }
    }

    /** What was found of one demand. */
    public sealed interface Measure {
        State state();
    }

    /** The count is a lower bound if the recording was cut. */
    public record Placements(State state, int size, long count, boolean isCut) implements Measure {}

    public record Time(State state, int size, double seconds) implements Measure {}

    public record SuccessRate(State state, Note.SuccessRate rate) implements Measure {}

    /** It has no tree to record, so it is judged by how many statements it executes, and by whether its runs differ. */
    public record Statements(State state, int size) implements Measure {}

    public record NotRecorded(ProgramRecorder.NotRecorded.Reason reason) implements Measure {
        @Override
        public State state() {
            return State.FOR_A_PERSON;
        }
    }

    public State state() {
        return measures.stream()
                .map(Measure::state)
                .max(Comparator.naturalOrder())
                .orElse(State.of(answers));
    }

    public static BigDecimal points(List<Mark> marks, State... states) {
        return marks.stream()
                .filter(mark -> List.of(states).contains(mark.state()))
                .map(mark -> mark.criterion.points())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
