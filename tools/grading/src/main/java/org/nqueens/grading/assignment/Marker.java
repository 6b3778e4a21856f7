package org.nqueens.grading.assignment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Work;
import org.nqueens.engine.Task;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.SubmissionCheck;
import org.nqueens.judge.VerificationJob;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.judge.watch.ProgramRecorder.Statements;
import org.nqueens.programs.Build;
import org.nqueens.programs.Submission;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/** Judges one submission on each criterion, on its own. The submission is built once for each entry, and no run is made twice. */
public final class Marker {
    /** With fewer runs than this, a success rate says too little to take points away. */
    private static final int FEWEST_RUNS = 10;

    private record Built(@Nullable String entry, boolean forTiming) {}

    private final Submission submission;
    private final Requirements usual;
    private final ChildProcess child;
    private final Map<Built, SubmissionCheck> checks = new HashMap<>();

    /** Takes the timeout and the way of calling from the usual requirements. */
    public Marker(Submission submission, Requirements usual, ChildProcess child) {
        this.submission = submission;
        this.usual = usual;
        this.child = child;
    }

    public List<Mark> mark(Assignment assignment) throws IOException {
        List<Mark> marks = new ArrayList<>();
        for (Criterion criterion : assignment.criteria()) {
            boolean wasWrong = marks.stream().anyMatch(mark -> mark.answers().verdict() == Verdict.WRONG);
            marks.add(mark(criterion, timeoutFor(criterion, wasWrong)));
        }
        return marks;
    }

    /**
     * A run may go on beyond its criterion's time, so that its author learns how long it takes. That is of no use to
     * one whose answers were wrong before, and a program that accepts wrong boards often runs until it is stopped.
     */
    private Duration timeoutFor(Criterion criterion, boolean wasWrong) {
        Duration limit = criterion.cpuTime();
        if (limit == null) {
            return usual.timeout();
        } else if (limit.compareTo(usual.timeout()) >= 0) {
            return limit.plusSeconds(1);
        }
        return wasWrong && criterion.task() != Task.FIND
                ? Collections.max(List.of(limit, usual.timeout().dividedBy(2)))
                : usual.timeout();
    }

    private SubmissionCheck check(@Nullable String entry, boolean forTiming) {
        return checks.computeIfAbsent(
                new Built(entry, forTiming), built -> new SubmissionCheck(submission, child, forTiming));
    }

    private Mark mark(Criterion criterion, Duration timeout) throws IOException {
        long start = System.nanoTime();
        boolean forTiming =
                criterion.cpuTime() != null && check(criterion.entry(), false).hasSlowChecks();
        SubmissionCheck used = check(criterion.entry(), forTiming);
        CheckResult answers = heldToItsDemands(criterion, used.run(criterion.requirements(usual, timeout)));
        List<Mark.Measure> measures =
                answers.verdict() == Verdict.PASS ? measure(criterion, answers, used, timeout) : List.of();
        return new Mark(criterion, answers, measures, (System.nanoTime() - start) / 1e9);
    }

    private List<Mark.Measure> measure(Criterion criterion, CheckResult answers, SubmissionCheck used, Duration timeout)
            throws IOException {
        Duration limit = criterion.cpuTime();
        List<Mark.Measure> measures = new ArrayList<>();
        CheckResult.Subject subject = requireNonNull(answers.subject());
        for (int size : criterion.sizes()) {
            if (limit != null) {
                double seconds = subject instanceof CheckResult.Called called
                        ? used.secondsAt(called.invocation(), size, timeout)
                        : runOf((CheckResult.Algorithms) subject, size, timeout).seconds();
                measures.add(new Mark.Time(metIf(seconds <= limit.toMillis() / 1e3), size, seconds));
            }
            if (criterion.maxPlacements() != null || (criterion.searches() && size == sizeToWatch(criterion))) {
                measures.add(search(criterion, answers, used.build(), size, timeout));
            }
        }
        for (Note note : answers.notes()) {
            if (note instanceof Note.SuccessRate rate && criterion.minSuccessRate() != null) {
                boolean enough = rate.successes() >= criterion.minSuccessRate() * rate.runs() - 1e-9;
                measures.add(new Mark.SuccessRate(
                        !enough && rate.runs() < FEWEST_RUNS ? Mark.State.FOR_A_PERSON : metIf(enough), rate));
            }
        }
        return measures.stream().distinct().toList();
    }

    /** A search that needs luck is not blamed for being slow or unlucky, unless the criterion is about just that. */
    static CheckResult heldToItsDemands(Criterion criterion, CheckResult answers) {
        Finding fault = null;
        if (criterion.cpuTime() != null
                && answers.finding() instanceof Finding.TooSlowToJudge slow
                && slow.ending() == Execution.Ending.OUT_OF_TIME) {
            fault = new Finding.LimitReached(slow.size(), slow.ending());
        } else if (criterion.minSuccessRate() != null
                && answers.finding() instanceof Finding.TooFewRuns few
                && few.runs() >= FEWEST_RUNS) {
            fault = new Finding.NeverSucceeds(few.size(), few.runs());
        }
        return fault != null && criterion.sizes().contains(fault.size())
                ? new CheckResult(answers.subject(), answers.sizes(), fault, null, answers.notes())
                : answers;
    }

    private static int sizeToWatch(Criterion criterion) {
        return Collections.min(
                criterion.sizes().stream().filter(size -> size >= 4).toList(),
                Comparator.comparingInt(size -> Math.abs(size - 8)));
    }

    private Mark.Measure search(Criterion criterion, CheckResult answers, Build build, int size, Duration timeout)
            throws IOException {
        CheckResult.Subject subject = requireNonNull(answers.subject());
        long most = requireNonNullElse(criterion.maxPlacements(), Long.MAX_VALUE);
        if (subject instanceof CheckResult.Algorithms algorithms) {
            Work work = runOf(algorithms, size, timeout).work();
            return work.placements() + work.moves() == 0
                            || !algorithms.tasks().keySet().stream().allMatch(answers::ranksWorkOf)
                    ? new Mark.NotRecorded(ProgramRecorder.NotRecorded.Reason.NO_STEPS)
                    : new Mark.Placements(metIf(work.placements() <= most), size, work.placements(), false);
        }
        CheckResult.Called called = (CheckResult.Called) subject;
        ProgramRecorder recorder = null;
        try {
            recorder = new ProgramRecorder(build, called.invocation(), called.reading(), timeout);
            return placements(recorder, criterion.maxPlacements(), size);
        } catch (ProgramRecorder.NotRecorded e) {
            if (recorder == null) {
                return new Mark.NotRecorded(e.reason);
            }
            Statements statements = recorder.statements(size);
            Mark.State inALoop = criterion.maxPlacements() == null ? Mark.State.MET : Mark.State.FOR_A_PERSON;
            return statements == Statements.UNCLEAR && !varies(answers, size)
                    ? new Mark.NotRecorded(e.reason)
                    : new Mark.Statements(
                            statements == Statements.TOO_FEW_FOR_A_SEARCH ? Mark.State.MISSED : inALoop, size);
        }
    }

    private static Mark.Placements placements(ProgramRecorder recorder, @Nullable Long most, int size)
            throws IOException, ProgramRecorder.NotRecorded {
        Recording recording = recorder.record("", size, (int) (most == null ? 5000 : 2 * most + 100));
        if (most != null && recording.ending() == Recording.Ending.STEPS_CUT && recording.placementsKept() <= most) {
            // One that rejects a queen on entry makes a call for each square of the next row.
            recording = recorder.record("", size, (int) ((size + 1) * (most + 100)));
        }
        long placements = recording.placementsKept();
        boolean isCut = recording.ending() != Recording.Ending.COMPLETE;
        boolean unknown = isCut ? most != null : size > 3 && recording.count(Step.Kind.FOUND) == 0;
        Mark.State state = most != null && placements > most
                ? Mark.State.MISSED
                : unknown ? Mark.State.FOR_A_PERSON : Mark.State.MET;
        return new Mark.Placements(state, size, placements, isCut);
    }

    private static boolean varies(CheckResult answers, int size) {
        return answers.notes().stream()
                .anyMatch(note -> note instanceof Note.SuccessRate rate && rate.size() == size && rate.successes() > 1);
    }

    private VerifiedRun runOf(CheckResult.Algorithms algorithms, int size, Duration timeout) throws IOException {
        VerificationJob run = new VerificationJob(
                algorithms.classes().toString(),
                algorithms.tasks().keySet().iterator().next(),
                requireNonNull(algorithms.task()),
                PuzzleFile.text(Puzzle.of(size)),
                1,
                timeout.toMillis());
        return Optional.ofNullable(run.runIn(child.withTimeout(timeout.plusSeconds(5)), VerifiedRun.class)
                        .value())
                .orElseThrow(() -> new IOException("it passed at n = " + size + ", and then failed there"));
    }

    private static Mark.State metIf(boolean isMet) {
        return isMet ? Mark.State.MET : Mark.State.MISSED;
    }
}
