package org.nqueens.grading.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.ExitCode;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;
import org.nqueens.grading.Grade;
import org.nqueens.grading.assignment.Assignment;
import org.nqueens.grading.assignment.Mark;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.wording.Remarks;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.Submission;

/** Writes what a check found: a letter to each author, and a report on them all. */
public final class Gradebook {
    private final Requirements requirements;
    private final @Nullable Assignment assignment;
    private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
    private final Map<Mark.State, Integer> withSuchMarks = new EnumMap<>(Mark.State.class); // counts submissions
    private final Report report = new Report(
            "name",
            "verdict",
            "task",
            "sizes",
            "failing_size",
            "reason",
            "cause",
            "evidence",
            "method",
            "notes",
            "reproduce",
            "score",
            "max_score",
            "points_to_review",
            "criteria",
            "student_id");
    private @Nullable TestResults last;

    public Gradebook(Requirements requirements, @Nullable Assignment assignment) {
        this.requirements = requirements;
        this.assignment = assignment;
    }

    /** Enters a grade, and returns the letter for its author. */
    public String enter(Grade grade) {
        Submission submission = grade.submission();
        CheckResult result = grade.result();
        Finding finding = result.finding();
        Wording wording = finding == null ? new Wording("", "") : Wording.of(finding, requirements.timeout());
        String task = result.subject() == null ? null : Text.id(result.subject().task());
        String sizes = Sizes.describe(result.sizes());
        String likely = result.cause() == null ? "" : Remarks.of(result.cause());
        String seen = grade.firstMistake().map(Remarks::of).orElse("");
        String watch = grade.firstMistake()
                .map(first -> "Watch it: " + Commands.toWatch(submission, first.size(), requirements))
                .orElse("");
        String method = result.subject() == null ? "" : Remarks.of(result.subject());
        List<String> notes = Stream.concat(
                        Remarks.of(submission),
                        result.notes().stream()
                                .filter(note -> !(note instanceof Note.FirstMistake))
                                .map(Remarks::of))
                .toList();
        String command = finding != null && result.verdict().isFault()
                ? Commands.toReproduce(submission, result, finding, requirements)
                : "";
        List<String> marks = MarkWording.lines(grade.marks(), requirements.timeout());

        BigDecimal earned = Mark.points(grade.marks(), Mark.State.MET);
        BigDecimal open = Mark.points(grade.marks(), Mark.State.FOR_A_PERSON);
        verdicts.merge(result.verdict(), 1, Integer::sum);
        grade.marks().stream()
                .map(Mark::state)
                .distinct()
                .forEach(state -> withSuchMarks.merge(state, 1, Integer::sum));
        report.add(
                submission.name(),
                Text.id(result.verdict()),
                task,
                sizes,
                finding == null || (finding.size() == 0 && !(finding instanceof Finding.BrokenRule))
                        ? null
                        : finding.size(),
                wording.summary(),
                (likely + " " + seen).strip(),
                wording.evidence(),
                method,
                (String.join(" ", notes) + " " + watch).strip(),
                command,
                earned.signum() == 0 && open.signum() > 0 ? null : figure(earned),
                figure(assignment == null ? earned : assignment.maxScore()),
                figure(open),
                String.join("\n", marks),
                submission.studentId().orElse(null));

        List<String> lines = new ArrayList<>();
        if (assignment != null) {
            String all = MarkWording.number(assignment.maxScore());
            lines.add(
                    open.signum() == 0
                            ? "Score: " + MarkWording.number(earned) + " of " + all + "."
                            : "Score: not final. Of " + all + " points, " + MarkWording.number(earned)
                                    + " are earned, and a person must decide on " + MarkWording.number(open)
                                    + " more.");
            marks.forEach(mark -> lines.add("- " + mark));
        }
        if (finding != null && (assignment == null || !wording.evidence().isEmpty())) {
            lines.add(wording.sentence(finding)
                    + (wording.evidence().isEmpty() || result.verdict() == Verdict.DID_NOT_COMPILE ? "" : ":"));
        }
        lines.addAll(wording.evidence().lines().toList());
        Collections.addAll(lines, likely.isEmpty() ? "" : "Likely cause: " + likely, seen, watch);
        notes.forEach(note -> lines.add("Note: " + note));
        Collections.addAll(
                lines,
                method.isEmpty() ? "" : "Called: " + method + ".",
                command.isEmpty() ? "" : "Reproduce: " + command);
        String letter = Text.printable(submission.name()) + ": " + Text.id(result.verdict())
                + (task == null ? "" : " (task " + task + (sizes.isEmpty() ? "" : ", sizes " + sizes) + ")")
                + lines.stream()
                        .filter(line -> !line.isEmpty())
                        .map(line -> "\n  " + Text.printable(line.replace("\t", "    ")))
                        .collect(joining())
                + "\n";
        last = new TestResults(submission.name(), letter, tests(grade, letter));
        return letter;
    }

    private @Nullable BigDecimal figure(BigDecimal points) {
        return assignment == null ? null : new BigDecimal(MarkWording.number(points));
    }

    /** Without an assignment there is one test, worth one point. */
    private List<TestResults.Test> tests(Grade grade, String letter) {
        CheckResult result = grade.result();
        Mark.State state = result.finding() == null
                ? Mark.State.MET
                : result.isDecided() ? Mark.State.MISSED : Mark.State.FOR_A_PERSON;
        return assignment == null
                ? List.of(new TestResults.Test("Right answers", BigDecimal.ONE, state, letter))
                : grade.marks().stream()
                        .map(mark -> new TestResults.Test(
                                mark.criterion().name(),
                                mark.criterion().points(),
                                mark.state(),
                                MarkWording.reason(mark, requirements.timeout())))
                        .toList();
    }

    /** Returns the report. As a table, that is only the line that follows the letters. */
    public String render(CheckFormat format) {
        return switch (format) {
            case TABLE -> summary();
            case GRADESCOPE -> requireNonNull(last).forGradescope();
            case JUNIT -> requireNonNull(last).forJUnit();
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
        boolean fellShort = assignment == null
                ? verdicts.keySet().stream().anyMatch(Verdict::isFault)
                : withSuchMarks.containsKey(Mark.State.MISSED);
        boolean isOpen = verdicts.containsKey(Verdict.SKIPPED) || withSuchMarks.containsKey(Mark.State.FOR_A_PERSON);
        return fellShort ? ExitCode.NEGATIVE_VERDICT : isOpen ? ExitCode.UNFINISHED : ExitCode.ANSWERED;
    }
}
