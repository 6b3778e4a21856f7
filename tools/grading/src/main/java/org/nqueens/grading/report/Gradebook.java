package org.nqueens.grading.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;
import org.nqueens.grading.Grade;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.assignment.Criterion;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Verdict;

/** Writes what a check found: a letter to each author, and a report on them all. */
public final class Gradebook {
    private final Requirements requirements;
    private final List<Criterion> criteria; // none without an assignment
    private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
    private final Map<Mark.State, Integer> withSuchMarks = new EnumMap<>(Mark.State.class); // counts submissions
    private final Report<Letter> report;
    private @Nullable Letter last;

    public Gradebook(Requirements requirements, @Nullable Assignment assignment) {
        this.requirements = requirements;
        criteria = assignment == null ? List.of() : assignment.criteria();
        report = new Report<Letter>()
                .column("name", letter -> letter.grade().submission().name())
                .column("verdict", letter -> Text.id(letter.result().verdict()))
                .column("task", Letter::task)
                .column("sizes", Letter::sizes)
                .column("failing_size", letter -> failingSize(letter.result().finding()))
                .column("reason", letter -> letter.wording().summary())
                .column("cause", letter -> (letter.cause() + " " + letter.firstMistake()).strip())
                .column("evidence", letter -> letter.wording().evidence())
                .column("method", Letter::method)
                .column("notes", letter -> (String.join(" ", letter.notes()) + " " + letter.howToWatch()).strip())
                .column("reproduce", Letter::command)
                .column("score", letter -> score(letter.grade()))
                .column("max_score", letter -> figure(letter.grade().maxScore()))
                .column("points_to_review", letter -> figure(letter.grade().undecided()))
                .column("criteria", letter -> String.join("\n", letter.marks()))
                .column("student_id", letter -> letter.grade().submission().studentId());
        for (Criterion criterion : criteria) {
            report.column(
                    "points: " + criterion.name(),
                    letter -> points(letter.grade().marks().get(criteria.indexOf(criterion))));
        }
    }

    /** Enters a grade, and returns the letter for its author. */
    public String enter(Grade grade) {
        last = new Letter(grade, requirements);
        report.add(last);
        verdicts.merge(grade.result().verdict(), 1, Integer::sum);
        grade.marks().stream()
                .map(Mark::state)
                .distinct()
                .forEach(state -> withSuchMarks.merge(state, 1, Integer::sum));
        return last.text();
    }

    /** Size 0 stands for no size, except in the contract, which also tries the empty board. */
    private static @Nullable Integer failingSize(@Nullable Finding finding) {
        return finding == null || (finding.size() == 0 && !(finding instanceof Finding.BrokenRule))
                ? null
                : finding.size();
    }

    /** A score of 0 is left out while a person may still raise it. */
    private @Nullable BigDecimal score(Grade grade) {
        return grade.earned().signum() == 0 && grade.undecided().signum() > 0 ? null : figure(grade.earned());
    }

    private @Nullable BigDecimal points(Mark mark) {
        return mark.state() == Mark.State.FOR_A_PERSON ? null : figure(Mark.points(List.of(mark), Mark.State.MET));
    }

    private @Nullable BigDecimal figure(BigDecimal points) {
        return criteria.isEmpty() ? null : new BigDecimal(MarkWording.number(points));
    }

    /** Returns the report. As a table, that is only the line that follows the letters. */
    public String render(CheckFormat format) {
        return switch (format) {
            case TABLE -> summary();
            case GRADESCOPE -> new TestResults(requireNonNull(last)).forGradescope();
            case JUNIT -> new TestResults(requireNonNull(last)).forJUnit();
            default -> report.render(Report.Format.valueOf(format.name()));
        };
    }

    /** Returns a line that counts the verdicts, or nothing if there is only one. */
    public String summary() {
        int all = verdicts.values().stream().mapToInt(Integer::intValue).sum();
        int open = withSuchMarks.getOrDefault(Mark.State.FOR_A_PERSON, 0);
        return all == 1
                ? ""
                : verdicts.entrySet().stream()
                        .map(count -> count.getValue() + " " + Text.id(count.getKey()))
                        .collect(joining(
                                ", ",
                                all + " submissions: ",
                                open == 0 ? "\n" : "; a person must look at " + open + "\n"));
    }

    /** Under an assignment the marks decide, and otherwise the verdicts. */
    public int exitCode() {
        boolean fellShort = criteria.isEmpty()
                ? verdicts.keySet().stream().anyMatch(Verdict::isFault)
                : withSuchMarks.containsKey(Mark.State.MISSED);
        boolean isOpen = verdicts.containsKey(Verdict.SKIPPED) || withSuchMarks.containsKey(Mark.State.FOR_A_PERSON);
        return fellShort ? ExitCode.NEGATIVE_VERDICT : isOpen ? ExitCode.UNFINISHED : ExitCode.ANSWERED;
    }
}
