package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.conformance.Conformance;
import org.nqueens.conformance.Replay;
import org.nqueens.conformance.Rule;
import org.nqueens.conformance.Violation;
import org.nqueens.engine.Task;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.JavaLanguage;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.process.ChildProcess;

/** Holds a submission that implements the API to the contract, and to any further sizes that are required. */
final class ContractCheck {

    private static final int SEEDS = 100;

    /** The kit makes thousands of calls, and bounds each by itself. This is for a search that it cannot stop. */
    private static final Duration FOR_THE_CONTRACT = Duration.ofSeconds(40);

    private ContractCheck() {}

    /**
     * Runs the contract in a child. A finder with a generator of its own is excused from giving the same answer twice.
     *
     * @param sizes null for all
     */
    record Job(String classes, @Nullable List<Integer> sizes, boolean hasOwnRandomness) implements JavaJob<Report> {
        @Override
        public Report call() {
            try {
                return new Report(
                        Plugins.load(Path.of(classes)).stream().map(this::check).toList(), null);
            } catch (BadInput e) {
                if (e.getCause() != null) {
                    throw e; // its constructor crashed
                }
                return new Report(List.of(), e.getMessage());
            }
        }

        private Checked check(Algorithm algorithm) {
            Conformance.Report report = Conformance.report(algorithm, size -> sizes == null || sizes.contains(size));
            Finding.BrokenRule broken = report.violations().stream()
                    .filter(violation ->
                            !hasOwnRandomness || algorithm instanceof Counter || violation.rule() != Rule.INDEPENDENT)
                    .findFirst()
                    .map(Job::finding)
                    .orElse(null);
            return new Checked(
                    algorithm.name(),
                    Task.of(algorithm),
                    broken,
                    report.sizes(),
                    new Note.PartOfTheContract(report.outOfReach(), report.skipped()),
                    broken != null
                            ? null
                            : Replay.faultIn(algorithm).map(Replay.Fault::text).orElse(null));
        }

        private static Finding.BrokenRule finding(Violation violation) {
            StringWriter trace = new StringWriter();
            Optional.ofNullable(violation.getCause()).ifPresent(cause -> cause.printStackTrace(new PrintWriter(trace)));
            Crash crash = new JavaLanguage().crashIn(trace.toString()).orElse(null);
            boolean isEndless = violation.isTimeout() && violation.puzzle().size() <= 4;
            return new Finding.BrokenRule(
                    violation.puzzle().size(),
                    PuzzleFile.text(violation.puzzle()),
                    String.valueOf(violation.getMessage()),
                    crash,
                    crash != null ? Verdict.CRASHED : isEndless ? Verdict.TIMED_OUT : Verdict.WRONG);
        }
    }

    record Report(List<Checked> algorithms, @Nullable String whyNotLoaded) {}

    record Checked(
            String name,
            List<Task> tasks,
            Finding.@Nullable BrokenRule broken,
            List<Integer> sizes,
            Note.PartOfTheContract leftOut,
            @Nullable String replayFault) {}

    static CheckResult check(Build build, Requirements requirements) throws IOException {
        Path classes = requireNonNull(build.algorithms());
        boolean ownRandomness = build.hints().hasOwnRandomness();
        ChildProcess patient = build.child().withTimeout(requirements.timeout().plus(FOR_THE_CONTRACT));
        JavaJob.Result<Report> ended =
                new Job(classes.toString(), requirements.sizes(), ownRandomness).runIn(patient, Report.class);
        Report report = ended.value();
        if (report == null) {
            return CheckResult.of(whyNoReport(ended));
        } else if (report.whyNotLoaded != null) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.NOT_LOADED, report.whyNotLoaded));
        }
        Map<String, List<Task>> tasks = new LinkedHashMap<>();
        report.algorithms.forEach(each -> tasks.put(each.name, each.tasks));
        Checked first = report.algorithms.get(0);
        Task task = requirements.task() != null || first.tasks.isEmpty() ? requirements.task() : first.tasks.get(0);
        CheckResult result = new CheckResult(
                new CheckResult.Algorithms(classes, tasks, task),
                requireNonNullElse(requirements.sizes(), first.sizes),
                null,
                null,
                List.of());
        for (Checked algorithm : report.algorithms) {
            result = result.finding() != null
                    ? result
                    : withRequirements(algorithm, requirements, classes, patient, result);
        }
        return ownRandomness ? result.with(Note.Plain.OWN_RANDOMNESS) : result;
    }

    private static Finding whyNoReport(JavaJob.Result<Report> ended) {
        Crash crash = ended.crash();
        if (ended.ending().isLimit()) {
            return new Finding.LimitReached(0, ended.ending());
        }
        return crash != null && crash.frames().isEmpty()
                ? new Finding.NotJudged(Finding.Obstacle.CHECKER_FAILED, crash.message())
                : new Finding.Crashed(0, crash, 0);
    }

    /** Adds what the contract found, and then tries the required sizes that it did not, and a finder's success rate. */
    private static CheckResult withRequirements(
            Checked algorithm, Requirements requirements, Path classes, ChildProcess child, CheckResult soFar)
            throws IOException {
        Task asked = requirements.task();
        if (algorithm.broken != null) {
            return soFar.with(algorithm.broken, null);
        } else if (asked != null && !algorithm.tasks.contains(asked)) {
            return soFar.with(
                    new Finding.OtherTask(
                            0, algorithm.tasks.stream().findFirst().orElse(null), asked),
                    null);
        }
        CheckResult result = algorithm.leftOut.isEmpty() ? soFar : soFar.with(algorithm.leftOut);
        result = algorithm.replayFault == null
                ? result
                : result.with(new Note.WorkNotRanked(algorithm.name, algorithm.replayFault));
        boolean mayGiveUp = algorithm.tasks.equals(List.of(Task.FIND));
        for (int size : algorithm.tasks.isEmpty()
                ? List.<Integer>of()
                : requireNonNullElse(requirements.sizes(), algorithm.sizes)) {
            boolean hasRate = mayGiveUp && (size == 8 || (size > 3 && requirements.sizes() != null));
            if (result.finding() == null && (hasRate || !algorithm.sizes.contains(size))) {
                VerificationJob job = new VerificationJob(
                        classes.toString(),
                        algorithm.name,
                        requireNonNullElse(asked, algorithm.tasks.get(0)),
                        PuzzleFile.text(Puzzle.of(size)),
                        SEEDS,
                        requirements.timeout().toMillis());
                result = verify(job, size, child, result);
            }
        }
        return result;
    }

    private static CheckResult verify(VerificationJob run, int size, ChildProcess child, CheckResult soFar)
            throws IOException {
        JavaJob.Result<VerifiedRun> ended = run.runIn(child, VerifiedRun.class);
        VerifiedRun runs = ended.value();
        Finding finding = run.judge(ended, Run.of(Puzzle.of(size))).orElse(null);
        if (finding != null || runs == null || runs.runs() == 1) {
            return finding == null ? soFar : soFar.with(finding, null);
        }
        return runs.answer() == 0
                ? soFar.with(new Finding.NeverSucceeds(size, runs.runs()), null)
                : soFar.with(new Note.SuccessRate(size, (int) runs.answer(), runs.runs()));
    }
}
