package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Causes;
import org.nqueens.judge.answers.Proof;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** The verdict, as a pure function of the runs and the requirements. */
final class Decision {
    private final Runs runs;
    private final @Nullable List<Integer> asked;
    private final boolean isTaskStated;
    private final List<Answer> answers;
    private final Reading reading;
    private final List<Integer> judged = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();

    private Decision(Runs runs, Requirements requirements) {
        this.runs = runs;
        asked = requirements.sizes();
        Task task = requirements.task() != null ? requirements.task() : runs.leetCodesTask();
        isTaskStated = task != null;
        List<Integer> fixed = runs.sizesShown().isEmpty() ? requireNonNullElse(asked, List.of()) : runs.sizesShown();
        answers = runs.isGivenSize()
                ? runs.answers()
                : fixed.stream()
                        .flatMap(size -> runs.answers().stream().map(run -> new Answer(run.reply(), size)))
                        .toList();
        reading = Reading.of(answers, task);
    }

    /**
     * Rule 8, a stated task: with its sizes it needs no proof. A program that prints only "2113" is for a person, and
     * under {@code --task count --sizes 8} it is wrong.
     */
    static CheckResult of(Runs runs, Requirements requirements) {
        return runs.areProven() || requirements.areStated() || runs.leetCodesTask() != null
                ? new Decision(runs, requirements).result()
                : CheckResult.of(whyUnproven(runs));
    }

    /** Rule 7: with no proven answer, only a crash in every run, or no end to a small board, is held against it. */
    private static Finding whyUnproven(Runs runs) {
        Answer first = runs.answers().stream()
                .filter(answer -> answer.size() == 0 || answer.size() >= 4)
                .findFirst()
                .orElse(runs.answers().get(0));
        Reply reply = first.reply();
        // A number that was typed to it is not known to be its n.
        int size = runs.invocation().way().isSureToGiveSize() ? first.size() : 0;
        boolean alwaysCrashes =
                runs.answers().stream().allMatch(answer -> answer.reply().hasCrashed());
        Crash crash = reply.crash();
        if (first.wasCut()) {
            boolean neverEnds = size > 0 && runs.answers().stream().allMatch(Answer::wasCut);
            return neverEnds ? Reading.failure(reply, size) : new Finding.TooSlowToJudge(size, reply.ending());
        } else if (reply.hasCrashed()
                ? alwaysCrashes && (size > 0 || !isDeliberate(reply))
                : reply.wantsInput() || crash != null) {
            return Reading.failure(reply, size);
        }
        String said = first.text() + (crash == null ? "" : crash.message());
        return said.isBlank()
                ? new Finding.NotJudged(Finding.Obstacle.PRINTS_NOTHING, reply.stderr())
                : new Finding.ForAPerson(size, Finding.Doubt.NO_PROVEN_ANSWER, said);
    }

    private static boolean isDeliberate(Reply reply) {
        return reply.crash() != null && reply.crash().kind() == Crash.Kind.DELIBERATE;
    }

    private CheckResult result() {
        List<Integer> sizes = asked != null
                ? asked
                : answers.stream().map(Answer::size).distinct().toList();
        List<Finding> findings = new ArrayList<>();
        for (int size : sizes) {
            Optional<Finding> finding = findingAt(size);
            finding.ifPresent(findings::add);
            if (finding.filter(found -> !(found instanceof Finding.Wrong || found instanceof Finding.ForAPerson))
                    .isPresent()) {
                break;
            }
        }
        Finding finding = findings.stream()
                .min(Comparator.comparingInt(Decision::obscurity))
                .or(this::onSecondCall)
                .orElse(null);
        if (finding == null && judged.isEmpty()) {
            finding = noSuccess(answers.get(0));
        }
        List<Answer> counted = answers.stream()
                .filter(answer -> judged.contains(answer.size()))
                .toList();
        if (finding == null) {
            addNotesOn(counted.get(counted.size() - 1));
        }
        Cause cause = finding instanceof Finding.OnSecondCall
                ? Cause.SHARED_STATE
                : finding == null ? null : Causes.of(finding, reading, counted).orElse(null);
        List<Integer> fixed = runs.isGivenSize()
                ? List.of()
                : answers.stream().map(Answer::size).distinct().toList();
        boolean isRepeatable = finding == null
                && runs.inOneProcess().stream()
                        .anyMatch(answer -> answer.reply().hasValue());
        return new CheckResult(
                new CheckResult.Called(runs.invocation(), reading, fixed, isRepeatable), judged, finding, cause, notes);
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

    private Optional<Finding> findingAt(int size) {
        List<Answer> all =
                answers.stream().filter(answer -> answer.size() == size).toList();
        List<Answer> finished = all.stream().filter(answer -> !answer.wasCut()).toList();
        if (all.isEmpty()) {
            return Optional.of(
                    runs.isGivenSize()
                            ? new Finding.TooSlowToJudge(size, Execution.Ending.OUT_OF_TIME)
                            : new Finding.SizeIsFixed(size, runs.sizesShown()));
        } else if (finished.isEmpty()) {
            return whenCut(all.get(0));
        } else if (finished.size() < all.size()) {
            notes.add(new Note.RunsCut(size, all.size() - finished.size()));
        }
        if (reading.mayGiveUp() && size != 2 && size != 3) {
            return byChance(finished);
        }
        judged.add(size);
        return inHowMany(finished.stream()
                .filter(answer -> !reading.mayGiveUp())
                .map(this::findingIn)
                .toList());
    }

    /** A run that was cut is no failure unless its size is required. It may still have shown a wrong board. */
    private Optional<Finding> whenCut(Answer answer) {
        int size = answer.size();
        Finding finding = reading.fault(answer).orElseThrow();
        boolean isRequired =
                asked != null || (runs.isGivenSize() && size <= Requirements.MUST_FINISH && !reading.isRandom());
        if (finding instanceof Finding.Wrong) {
            judged.add(size);
            return Optional.of(finding);
        } else if (runs.isGivenSize() && !isRequired) {
            notes.add(new Note.RunsCut(size, 1));
            return Optional.empty();
        }
        int known = runs.isGivenSize() ? size : 0;
        return Optional.of(
                isRequired && !reading.isRandom()
                        ? Reading.failure(answer.reply(), known)
                        : new Finding.TooSlowToJudge(known, answer.reply().ending()));
    }

    /**
     * Rule 6, chance: a random search passes if some run ends on a solution, and its rate counts finished runs only. It
     * must do so at each size that is stated. Three solutions in ten runs, with two more runs cut, is a pass at 30%.
     */
    private Optional<Finding> byChance(List<Answer> finished) {
        int size = finished.get(0).size();
        int successes = (int) finished.stream().filter(reading::endsOnASolution).count();
        Optional<Finding> crash = inHowMany(finished.stream()
                .map(answer -> answer.reply().hasCrashed() ? findingIn(answer) : Optional.<Finding>empty())
                .toList());
        if (finished.size() > 1 || successes == 0) {
            notes.add(new Note.SuccessRate(size, successes, finished.size()));
        }
        if (successes > 0 || crash.isPresent() || asked != null) {
            judged.add(size);
        }
        return crash.or(
                () -> successes > 0 || asked == null ? Optional.empty() : Optional.of(noSuccess(finished.get(0))));
    }

    private Finding noSuccess(Answer first) {
        List<Answer> finished = answers.stream()
                .filter(answer -> answer.size() == first.size() && !answer.wasCut())
                .toList();
        if (asked == null || !isTaskStated || finished.stream().anyMatch(Answer::showsASolution)) {
            return new Finding.ForAPerson(first.size(), Finding.Doubt.ENDS_ON_NO_SOLUTION, first.text());
        }
        return finished.size() >= Schedule.RUNS_TO_SAY_NEVER
                ? new Finding.NeverSucceeds(first.size(), finished.size())
                : new Finding.TooFewRuns(first.size(), finished.size());
    }

    private Optional<Finding> findingIn(Answer answer) {
        if (runs.isGivenSize()
                || !runs.sizesShown().isEmpty()
                || answers.stream().allMatch(other -> other.size() == answer.size())) {
            return reading.fault(answer).map(fault -> unlessForAPerson(asOtherTask(fault, answer), answer));
        }
        // A program without n may print a table, in which the count of each size has a place of its own.
        return Reading.of(List.of(answer), reading.task())
                .fault(answer)
                .map(fault ->
                        fault instanceof Finding.Wrong ? new Finding.SizeIsFixed(answer.size(), List.of()) : fault);
    }

    private Finding asOtherTask(Finding fault, Answer answer) {
        if (answer.reply().hasCrashed() && !runs.isGivenSize()) {
            return Reading.failure(answer.reply(), 0); // it may have gone on to another size
        }
        boolean onlyCounts = fault instanceof Finding.Wrong
                && reading.task() != Task.COUNT
                && reading.form() == null
                && (Proof.givesCounts(answers) || (answer.reply().hasValue() && answer.isOneNumber()));
        return onlyCounts ? new Finding.OtherTask(answer.size(), Task.COUNT, reading.task()) : fault;
    }

    /**
     * Rule 7, for a person: what its author may have meant, while nobody has said what is required. Five solutions of a
     * fixed n = 8 are such a case, and so is "n is too large" at n = 10.
     */
    private Finding unlessForAPerson(Finding fault, Answer answer) {
        Finding.Doubt doubt = null;
        boolean saysNothing = !answer.showsABoard()
                && reading.countIn(answer).isEmpty()
                && !answer.reply().hasValue();
        if (asked == null
                && answer.size() > Requirements.MUST_FINISH
                && runs.isGivenSize()
                && saysNothing
                && (!answer.reply().hasCrashed() || isDeliberate(answer.reply()))) {
            doubt = Finding.Doubt.NO_ANSWER_AT_LARGER_SIZE;
        } else if (answer.size() == 1
                && saysNothing
                && fault instanceof Finding.Wrong
                && !isAsAtAnUnsolvableSize(answer)) {
            doubt = Finding.Doubt.UNREAD_LINES; // a board of one square is too small to be told from text
        } else if (!isTaskStated
                && fault instanceof Finding.MissingBoard missing
                && missing.given() == missing.distinct()
                && stopsAt(missing.given())) {
            doubt = Finding.Doubt.SOME_SOLUTIONS;
        } else if (!isTaskStated
                && fault instanceof Finding.RepeatedBoard
                && !answer.reply().hasValue()
                && reading.startsAgain(answer)) {
            doubt = Finding.Doubt.STARTS_AGAIN;
        }
        return doubt == null ? fault : new Finding.ForAPerson(answer.size(), doubt, answer.text());
    }

    private boolean isAsAtAnUnsolvableSize(Answer answer) {
        String words = answer.text().replaceAll("\\d", "");
        return words.isBlank()
                || answers.stream()
                        .anyMatch(other -> (other.size() == 2 || other.size() == 3)
                                && other.text().replaceAll("\\d", "").equals(words));
    }

    /** Tells whether it has a fixed n, or shows this many solutions at each size that has more. */
    private boolean stopsAt(long shown) {
        return !runs.isGivenSize()
                || (shown > 1
                        && answers.stream()
                                .allMatch(answer -> reading.solutionsIn(answer)
                                        == Math.min(shown, ExpectedAnswers.count(answer.size()))));
    }

    /** Looks for a fault in one process at a size at which a process of its own was right. */
    private Optional<Finding> onSecondCall() {
        return runs.inOneProcess().stream()
                .filter(answer -> judged.contains(answer.size()) && !answers.contains(answer) && !reading.mayGiveUp())
                .filter(answer -> answer.reply().hasValue() || answer.reply().hasCrashed())
                .filter(answer -> answer.size() > 1
                        && answers.stream().anyMatch(alone -> alone.reply().hasValue()))
                .flatMap(answer -> reading.fault(answer).stream())
                .findFirst()
                .map(Finding.OnSecondCall::new);
    }

    /** Returns the first finding in some runs, with how many have one unless all do. */
    private static Optional<Finding> inHowMany(List<Optional<Finding>> each) {
        List<Finding> found = each.stream().flatMap(Optional::stream).toList();
        return found.stream()
                .findFirst()
                .map(first ->
                        found.size() == each.size() ? first : new Finding.Sometimes(first, found.size(), each.size()));
    }
}
