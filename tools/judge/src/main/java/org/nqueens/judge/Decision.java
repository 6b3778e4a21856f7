package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.AnswerNotes;
import org.nqueens.judge.answers.Causes;
import org.nqueens.judge.answers.Evidence;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.answers.Readings;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Crash;
import org.nqueens.programs.process.Execution;

/** The verdict, as a pure function of the runs. It is given only if every reading that fits them gives it. */
final class Decision {
    private static final int LEETCODE_LIMIT = 9;

    /** Many textbook programs have arrays for this many queens, and never promised more. */
    private static final int ROUND_CAPACITY = 10;

    private final Evidence evidence;
    private final @Nullable List<Integer> asked;
    private final Reading reading;
    private final List<Answer> judged = new ArrayList<>(); // the first run at each size
    private final List<Finding> faults = new ArrayList<>();
    private final Set<Note> notes = new LinkedHashSet<>();

    private Decision(Evidence evidence, Requirements requirements, Reading reading) {
        this.evidence = evidence;
        this.asked = requirements.sizes();
        this.reading = reading;
    }

    static CheckResult of(Evidence evidence, Requirements requirements) {
        if (requirements.task() == null && Readings.countUpToSymmetry(evidence)) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.COUNTS_UP_TO_SYMMETRY, ""));
        }
        List<CheckResult> results = Readings.fitting(evidence, requirements.task()).stream()
                .map(reading -> new Decision(evidence, requirements, reading).result())
                .toList();
        if (results.isEmpty()) {
            return NoAnswer.why(evidence);
        }
        CheckResult strictest = results.stream()
                .filter(result -> result.finding() != null)
                .findFirst()
                .orElse(results.get(0));
        return results.stream()
                .filter(result -> result.finding() == null && strictest.finding() != null)
                .findFirst()
                .map(right -> strictest.with(
                        new Finding.Disagreement(
                                requireNonNull(strictest.clearestFinding()), requireNonNull(right.task())),
                        null))
                .orElse(strictest);
    }

    private CheckResult result() {
        Optional<Finding> otherTask = otherTask();
        Optional<Finding> doubt = otherTask.isPresent() ? otherTask : judgeEachSize();
        Finding first = faults.stream()
                .findFirst()
                .or(this::onSecondCall)
                .or(() -> doubt)
                .or(this::sizeLeftOut)
                .orElse(null);
        Finding clearest =
                faults.stream().filter(fault -> !tellsLittle(fault)).findFirst().orElse(first);
        if (clearest != null && !clearest.equals(first)) {
            notes.add(new Note.ClearerFault(clearest));
        }
        AnswerNotes.on(reading, judged, faults).ifPresent(notes::add);
        Cause cause = first instanceof Finding.OnSecondCall
                ? Cause.SHARED_STATE
                : clearest == null
                        ? null
                        : Causes.of(
                                        clearest,
                                        reading,
                                        judged,
                                        faults.stream().map(Finding::size).collect(toSet()))
                                .orElse(null);
        boolean isRepeatable = first == null
                && evidence.inOneProcess().stream()
                        .anyMatch(answer -> answer.reply().hasValue());
        return new CheckResult(
                new CheckResult.Called(
                        evidence.invocation(),
                        reading,
                        evidence.takesSize() ? List.of() : evidence.sizes(),
                        isRepeatable),
                judged.stream().map(Answer::size).toList(),
                first,
                cause,
                List.copyOf(notes));
    }

    /** A program that gives a count where boards are required has no size at which to be right. */
    private Optional<Finding> otherTask() {
        if (reading.task() == Task.COUNT
                || reading.decoder().notation() != null
                || !evidence.givesCounts(reading.decoder())) {
            return Optional.empty();
        }
        Answer first = evidence.from(4).get(0);
        return Optional.of(
                first.hasFragments() || first.text().lines().count() > 2L * first.size()
                        ? new Finding.Unreadable(first.size(), first.hasFragments(), first.text())
                        : new Finding.OtherTask(
                                requireNonNullElse(asked, evidence.sizes()).get(0), Task.COUNT, reading.task()));
    }

    /** Goes on past a wrong answer, since the pattern shows the cause. Returns what is left for a person to decide. */
    private Optional<Finding> judgeEachSize() {
        boolean isOpen = asked == null && evidence.takesSize();
        boolean hasAskedSize =
                asked != null && (evidence.takesSize() || evidence.sizes().containsAll(asked));
        Finding doubt = null;
        for (int size : evidence.sizes()) {
            if (hasAskedSize && !requireNonNull(asked).contains(size)) {
                continue;
            }
            Answer answer = evidence.at(size).get(0);
            Finding finding = faultAt(size).orElse(null);
            if (size < 4 && evidence.takesSize()) {
                SmallBoards small = new SmallBoards(answer, evidence);
                boolean startsLater = notes.contains(Note.Plain.REFUSES_BELOW_FOUR);
                if (isOpen && (finding != null || startsLater) && small.isRefused()) {
                    notes.add(Note.Plain.REFUSES_BELOW_FOUR);
                    continue;
                }
                finding =
                        finding == null ? null : small.confirm(finding, isOpen).orElse(null);
            }
            if (finding instanceof Finding.NotJudged unclear && unclear.obstacle() == Finding.Obstacle.UNCLEAR_AT_ONE) {
                doubt = finding;
                continue;
            } else if (finding != null
                    && (faults.isEmpty()
                            ? isOpen && isExcused(finding, answer)
                            : !(finding instanceof Finding.Wrong))) {
                break;
            }
            judged.add(answer);
            if (finding != null && faults.add(finding) && !(finding instanceof Finding.Wrong)) {
                break;
            }
        }
        return Optional.ofNullable(doubt);
    }

    private Optional<Finding> faultAt(int size) {
        List<Answer> all = evidence.at(size);
        if (reading.mayGiveUp()) {
            boolean succeedsElsewhere =
                    asked == null && evidence.answers().stream().anyMatch(Answer::showsASolution);
            return Luck.fault(all, reading, succeedsElsewhere && evidence.takesSize(), notes);
        }
        // A later run has less time, so it says nothing if it was stopped.
        List<Answer> counted = all.stream()
                .filter(answer -> answer.equals(all.get(0)) || !answer.wasStopped())
                .toList();
        return Luck.inHowMany(
                        counted.stream()
                                .flatMap(answer -> reading.fault(answer, notes).stream())
                                .toList(),
                        counted.size())
                .map(fault -> fault instanceof Finding.LimitReached limit ? stopped(limit) : fault);
    }

    /** A program that takes no n, and has shown one solution or all, may have gone on to a larger board. */
    private Finding stopped(Finding.LimitReached limit) {
        long shown = reading.decoder().solutionsIn(evidence.at(limit.size()).get(0));
        if (!evidence.takesSize()
                && limit.ending() == Execution.Ending.OUT_OF_TIME
                && (shown == 1 || evidence.at(limit.size()).get(0).isTheCount(shown))) {
            return new Finding.TooSlowToJudge(0, limit.ending());
        }
        boolean isRequired = evidence.takesSize() || (limit.size() <= Requirements.MUST_FINISH && !evidence.isRandom());
        return isRequired
                ? new Finding.LimitReached(
                        limit.size(), limit.ending(), judged.stream().anyMatch(below -> below.size() >= 4))
                : new Finding.TooSlowToJudge(limit.size(), limit.ending());
    }

    /** Where nobody has said what is required, a large board counts only for a confirmed wrong answer or a crash. */
    private boolean isExcused(Finding finding, Answer answer) {
        int size = answer.size();
        Crash crash = answer.reply().crash();
        if (size <= Requirements.MUST_FINISH) {
            return finding instanceof Finding.TooSlowToJudge
                    && !judged.isEmpty()
                    && notes.add(new Note.ProbingEnded(finding));
        } else if (new SmallBoards(answer, evidence).givesOnlyWords(reading)) {
            return notes.add(new Note.Refuses(size));
        } else if (evidence.isExercise() && size > LEETCODE_LIMIT && !answer.wasStopped()) {
            return notes.add(new Note.BeyondLeetCode(finding));
        }
        boolean isAFault = finding instanceof Finding.Crashed
                ? size <= ROUND_CAPACITY && (crash == null || crash.kind() != Crash.Kind.STACK_OVERFLOW)
                : finding.verdict() == Verdict.WRONG;
        return !isAFault && notes.add(new Note.ProbingEnded(finding));
    }

    /** Looks for a fault in one process at a size at which a process of its own was right. */
    private Optional<Finding> onSecondCall() {
        return evidence.inOneProcess().stream()
                .filter(answer -> !answer.wasStopped() && !reading.mayGiveUp())
                .filter(answer -> evidence.at(answer.size()).stream()
                        .anyMatch(alone ->
                                alone.reply().hasValue() && reading.fault(alone).isEmpty()))
                .flatMap(answer -> reading.fault(answer).stream())
                .findFirst()
                .map(Finding.OnSecondCall::new);
    }

    private Optional<Finding> sizeLeftOut() {
        List<Integer> usual = evidence.takesSize() ? List.of(Requirements.MUST_FINISH) : List.of();
        return requireNonNullElse(asked, usual).stream()
                .filter(size -> evidence.at(size).isEmpty())
                .findFirst()
                .map(size -> evidence.takesSize()
                        ? new Finding.NotJudged(Finding.Obstacle.OUT_OF_TIME, "")
                        : new Finding.SizeIsFixed(size, evidence.sizes()));
    }

    /** Below n = 4, most faults show as a missing board or a wrong count, and look the same. */
    private static boolean tellsLittle(Finding finding) {
        return finding.size() < 4
                && (finding instanceof Finding.MissingBoard
                        || finding instanceof Finding.NoSolutionGiven
                        || finding instanceof Finding.WrongCount);
    }
}
