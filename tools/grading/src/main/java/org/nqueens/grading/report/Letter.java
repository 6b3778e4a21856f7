package org.nqueens.grading.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.grading.Grade;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.wording.Remarks;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.Submission;

/**
 * One grade in words. The report has the same parts as the letter, each in a column. A part is empty if there is nothing
 * to say.
 */
record Letter(Grade grade, Requirements requirements) {
    String text() {
        List<String> lines = new ArrayList<>();
        if (isMarked()) {
            lines.add(score());
            marks().forEach(mark -> lines.add("- " + mark));
        }
        Finding finding = result().finding();
        Wording wording = wording();
        if (finding != null && (!isMarked() || !wording.evidence().isEmpty())) {
            lines.add(Wording.sentence(finding, wording.summary())
                    + (wording.evidence().isEmpty() || finding.verdict() == Verdict.DID_NOT_COMPILE ? "" : ":"));
        }
        lines.addAll(wording.evidence().lines().toList());
        Collections.addAll(lines, labelled("Likely cause: ", cause()), firstMistake(), howToWatch());
        notes().forEach(note -> lines.add("Note: " + note));
        Collections.addAll(
                lines, method().isEmpty() ? "" : "Called: " + method() + ".", labelled("Reproduce: ", command()));
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .map(line -> "\n  " + Text.printable(line.replace("\t", "    ")))
                .collect(joining("", heading(), "\n"));
    }

    private String heading() {
        return Text.printable(grade.submission().name()) + ": " + Text.id(result().verdict())
                + task().map(task -> " (task " + task + labelled(", sizes ", sizes()) + ")")
                        .orElse("");
    }

    boolean isMarked() {
        return !grade.marks().isEmpty();
    }

    private String score() {
        String all = MarkWording.number(grade.maxScore());
        String earned = MarkWording.number(grade.earned());
        return grade.undecided().signum() == 0
                ? "Score: " + earned + " of " + all + "."
                : "Score: not final. Of " + all + " points, " + earned + " are earned, and a person must decide on "
                        + MarkWording.number(grade.undecided()) + " more.";
    }

    private static String labelled(String label, String part) {
        return part.isEmpty() ? "" : label + part;
    }

    CheckResult result() {
        return grade.result();
    }

    Optional<String> task() {
        return Optional.ofNullable(result().subject())
                .map(subject -> subject.task() == null ? "estimate" : Text.id(subject.task()));
    }

    String sizes() {
        return Sizes.describe(result().sizes());
    }

    List<String> marks() {
        return MarkWording.lines(grade.marks(), requirements.timeout());
    }

    Wording wording() {
        Finding finding = result().finding();
        return finding == null ? Wording.of("") : Wording.of(finding, requirements.timeout());
    }

    String cause() {
        return Optional.ofNullable(result().cause()).map(Remarks::of).orElse("");
    }

    String firstMistake() {
        return grade.firstMistake().map(Remarks::of).orElse("");
    }

    String howToWatch() {
        return grade.firstMistake()
                .map(first -> "Watch it: "
                        + Commands.toWatch(
                                grade.submission(),
                                first.size(),
                                calledWhere(answers -> answers.notes().contains(first))))
                .orElse("");
    }

    /** Returns what the download says of the submission, and then what the check noted. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        Submission.Copy copy = grade.submission().copy();
        if (copy != null) {
            if (copy.isLate()) {
                notes.add("It is marked as late.");
            }
            for (String file : copy.superseded()) {
                notes.add(file + " was not judged, because another file has the same name."
                        + " A later upload wins, and so does a file outside a zip.");
            }
        }
        result().notes().stream()
                .filter(note -> !(note instanceof Note.FirstMistake))
                .forEach(note -> notes.add(Remarks.of(note)));
        return notes;
    }

    String method() {
        return Optional.ofNullable(result().subject()).map(Remarks::of).orElse("");
    }

    /** Returns the command that shows the fault again. */
    String command() {
        Finding finding = result().finding();
        return finding != null && finding.verdict().isFault()
                ? Commands.toReproduce(
                        grade.submission(),
                        result(),
                        finding,
                        calledWhere(answers -> finding.equals(answers.finding())))
                : "";
    }

    /** Returns how it was called for the first criterion with such answers. */
    private Requirements calledWhere(Predicate<CheckResult> isIt) {
        return grade.marks().stream()
                .filter(mark -> isIt.test(mark.answers()))
                .map(mark -> mark.criterion().requirements(requirements, requirements.timeout()))
                .findFirst()
                .orElse(requirements);
    }
}
