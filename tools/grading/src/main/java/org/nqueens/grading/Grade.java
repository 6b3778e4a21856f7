package org.nqueens.grading;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Submission;

/**
 * What came of one submission.
 *
 * @param result the check of its answers; under an assignment, that of the first criterion at which they fail
 * @param marks none without an assignment
 * @param seconds how long it took to judge, by the clock
 */
public record Grade(Submission submission, CheckResult result, List<Mark> marks, double seconds) {
    static Grade of(Submission submission, List<Mark> marks) {
        List<CheckResult> all = marks.stream().map(Mark::answers).toList();
        CheckResult worst = Collections.min(
                all,
                Comparator.comparing((CheckResult each) ->
                                !(each.isDecided() && each.verdict().isFault()))
                        .thenComparing(each -> each.finding() == null));
        List<Integer> sizes = all.stream()
                .flatMap(each -> Stream.concat(
                        each.sizes().stream(),
                        Stream.ofNullable(each.finding()).map(Finding::size).filter(size -> size > 0)))
                .distinct()
                .sorted()
                .toList();
        // What the criteria measure is told with each of them.
        List<Note> notes = worst.notes().stream()
                .filter(note -> !(note instanceof Note.SingleSize || note instanceof Note.SuccessRate))
                .toList();
        return new Grade(
                submission,
                new CheckResult(worst.subject(), sizes, worst.finding(), worst.cause(), notes),
                marks,
                marks.stream().mapToDouble(Mark::seconds).sum());
    }

    public BigDecimal earned() {
        return Mark.points(marks, Mark.State.MET);
    }

    public BigDecimal maxScore() {
        return Mark.points(marks, Mark.State.values());
    }

    /** Returns the points on which a person must decide. */
    public BigDecimal undecided() {
        return Mark.points(marks, Mark.State.FOR_A_PERSON);
    }

    /** Returns the recording of its search that shows its first mistake. */
    public Optional<Note.FirstMistake> firstMistake() {
        return Stream.concat(Stream.of(result), marks.stream().map(Mark::answers))
                .flatMap(each -> each.notes().stream())
                .flatMap(note -> note instanceof Note.FirstMistake first ? Stream.of(first) : Stream.empty())
                .findFirst();
    }
}
