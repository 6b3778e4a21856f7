package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Causes;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;

/** The verdict, as a pure function of the runs and the requirements: it decides each size, and picks the finding to report. */
final class Decision {
    private final Facts facts;
    private final Runs runs;
    private final Reading reading;
    private final List<Integer> judged = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();

    private Decision(Facts facts) {
        this.facts = facts;
        runs = facts.runs();
        reading = facts.reading();
    }

    /**
     * Rule 8, a stated task: with its sizes it needs no proof. A program that prints only "2113" is for a person, and
     * under {@code --task count --sizes 8} it is wrong.
     */
    static CheckResult of(Runs runs, Requirements requirements) {
        return runs.areProven() || requirements.areStated() || runs.leetCodesTask() != null
                ? new Decision(Facts.of(runs, requirements)).result()
                : CheckResult.of(Doubts.whyUnproven(runs));
    }

    private CheckResult result() {
        Finding finding = decideEachSize().stream()
                .min(Comparator.comparingInt(Decision::obscurity))
                .or(this::onSecondCall)
                .orElse(null);
        if (finding == null && judged.isEmpty()) {
            finding = SizeDecision.noSuccess(facts, facts.answers().get(0));
        }
        List<Answer> counted = facts.answers().stream()
                .filter(answer -> judged.contains(answer.size()))
                .toList();
        Cause cause = null;
        if (finding == null) {
            addNotesOn(counted.get(counted.size() - 1));
        } else {
            cause = finding instanceof Finding.OnSecondCall
                    ? Cause.SHARED_STATE
                    : Causes.of(finding, reading, counted).orElse(null);
        }
        List<Integer> fixed = runs.isGivenSize() ? List.of() : facts.sizesAnswered();
        boolean isRepeatable = finding == null
                && runs.inOneProcess().stream()
                        .anyMatch(answer -> answer.reply().hasValue());
        return new CheckResult(
                new CheckResult.Called(runs.invocation(), reading, fixed, isRepeatable), judged, finding, cause, notes);
    }

    /** Goes on past a wrong answer or a doubt, but not past a size at which the program gave no answer. */
    private List<Finding> decideEachSize() {
        List<Finding> findings = new ArrayList<>();
        for (int size : requireNonNullElse(facts.statedSizes(), facts.sizesAnswered())) {
            SizeDecision decision = new SizeDecision(facts, size);
            notes.addAll(decision.notes);
            decision.finding.ifPresent(findings::add);
            if (decision.isJudged()) {
                judged.add(size);
            }
            if (decision.finding
                    .filter(found -> !(found instanceof Finding.Wrong || found instanceof Finding.ForAPerson))
                    .isPresent()) {
                break;
            }
        }
        return findings;
    }

    /** A fault comes before a doubt. Below n = 4, most faults show as a missing board or a wrong count, and look the same. */
    private static int obscurity(Finding finding) {
        if (!CheckResult.of(finding).isFault()) {
            return 3;
        }
        return !(finding instanceof Finding.Wrong)
                ? 2
                : finding.size() < 4 && !(finding instanceof Finding.WrongBoard) ? 1 : 0;
    }

    private void addNotesOn(Answer last) {
        reading.lastNumberIn(last).ifPresent(notes::add);
        if (reading.passesOverBoards(last)) {
            notes.add(Note.Plain.ONLY_COUNT_JUDGED);
        }
        if (judged.size() == 1) {
            notes.add(new Note.SingleSize(last.size()));
        }
    }

    /** Looks for a fault in one process at a size at which a process of its own was right. */
    private Optional<Finding> onSecondCall() {
        return runs.inOneProcess().stream()
                .filter(answer ->
                        judged.contains(answer.size()) && !facts.answers().contains(answer) && !reading.mayGiveUp())
                .filter(answer -> answer.reply().hasValue() || answer.reply().hasCrashed())
                .filter(answer -> answer.size() > 1
                        && facts.answers().stream()
                                .anyMatch(alone -> alone.reply().hasValue()))
                .flatMap(answer -> reading.fault(answer).stream())
                .findFirst()
                .map(Finding.OnSecondCall::new);
    }
}
