package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.conformance.Conformance;
import org.nqueens.conformance.Rule;
import org.nqueens.conformance.Violation;
import org.nqueens.engine.Task;
import org.nqueens.engine.VerifiedRun;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Build;
import org.nqueens.programs.Crash;
import org.nqueens.programs.java.JavaJob;
import org.nqueens.programs.java.JavaLanguage;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.process.ChildProcess;

/** Holds a submission that implements the API to the whole contract, and to any larger sizes that are asked for. */
final class ContractCheck {
    /** The contract tries every plain board up to this size. */
    private static final int LARGEST_IN_CONTRACT = 12;

    private static final int SEEDS = 100;

    private ContractCheck() {}

    /** Runs the contract in a child. A finder with a generator of its own is excused from giving the same answer twice. */
    record Job(String classes, boolean hasOwnRandomness) implements JavaJob<Report> {
        @Override
        public Report call() {
            try {
                List<Algorithm> exact = Plugins.load(Path.of(classes)).stream()
                        .filter(algorithm -> !Task.of(algorithm).isEmpty())
                        .toList();
                if (exact.isEmpty()) {
                    throw new BadInput(
                            "an estimator has no one right answer; compare its estimates with counts, or test it with the conformance kit");
                }
                return check(exact);
            } catch (BadInput e) {
                if (e.getCause() != null) {
                    throw e; // its constructor crashed
                }
                return new Report(Map.of(), List.of(), null, null, e.getMessage());
            }
        }

        private Report check(List<Algorithm> algorithms) {
            Map<String, List<Task>> tasks = new LinkedHashMap<>();
            algorithms.forEach(algorithm -> tasks.put(algorithm.name(), Task.of(algorithm)));
            List<Integer> sizes = IntStream.rangeClosed(0, LARGEST_IN_CONTRACT)
                    .filter(size -> algorithms.get(0).refusal(Puzzle.of(size)).isEmpty())
                    .boxed()
                    .toList();
            Violation first = algorithms.stream()
                    .flatMap(algorithm -> Conformance.check(algorithm).stream()
                            .filter(violation -> !hasOwnRandomness
                                    || algorithm instanceof Counter
                                    || violation.rule() != Rule.INDEPENDENT))
                    .findFirst()
                    .orElse(null);
            if (first == null) {
                return new Report(tasks, sizes, null, null, null);
            }
            StringWriter trace = new StringWriter();
            Optional.ofNullable(first.getCause()).ifPresent(cause -> cause.printStackTrace(new PrintWriter(trace)));
            Crash crash = new JavaLanguage().crashIn(trace.toString()).orElse(null);
            Cause cause = first.rule() == Rule.INDEPENDENT ? Cause.STATE_IN_A_FIELD : null;
            return new Report(
                    tasks,
                    sizes,
                    new Finding.BrokenRule(
                            first.puzzle().size(),
                            PuzzleFile.text(first.puzzle()),
                            String.valueOf(first.getMessage()),
                            crash),
                    first.rule() == Rule.VALID && !first.puzzle().isPlain() && crash == null
                            ? Cause.IGNORES_CONSTRAINTS
                            : cause,
                    null);
        }
    }

    record Report(
            Map<String, List<Task>> tasks,
            List<Integer> sizes,
            Finding.@Nullable BrokenRule broken,
            @Nullable Cause cause,
            @Nullable String whyNotLoaded) {}

    static CheckResult check(Build build, Requirements requirements) throws IOException {
        Path classes = requireNonNull(build.algorithms());
        boolean ownRandomness = build.hints().hasOwnRandomness();
        ChildProcess patient = build.child()
                .withTimeout(
                        requirements.timeout().multipliedBy(2).plusSeconds(5)); // the contract is thousands of calls
        JavaJob.Result<Report> ended = new Job(classes.toString(), ownRandomness).runIn(patient, Report.class);
        Report report = ended.value();
        if (report == null) {
            Crash crash = ended.crash();
            return CheckResult.of(
                    ended.ending().isLimit()
                            ? new Finding.LimitReached(0, ended.ending(), false)
                            : crash != null && crash.frames().isEmpty()
                                    ? new Finding.NotJudged(Finding.Obstacle.CHECKER_FAILED, crash.message())
                                    : new Finding.Crashed(0, crash, 0));
        }
        if (report.whyNotLoaded != null) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.NOT_LOADED, report.whyNotLoaded));
        }
        Task fullest = report.tasks.values().iterator().next().get(0);
        Task task = requireNonNullElse(requirements.task(), fullest);
        List<Integer> sizes = requireNonNullElse(requirements.sizes(), report.sizes);
        CheckResult result = new CheckResult(
                new CheckResult.Algorithms(classes, report.tasks, task), sizes, report.broken, report.cause, List.of());
        for (Map.Entry<String, List<Task>> algorithm : report.tasks.entrySet()) {
            if (result.finding() == null && !algorithm.getValue().contains(task) && (requirements.task() != null)) {
                return result.with(new Finding.OtherTask(0, algorithm.getValue().get(0), task), null);
            }
            Task own = algorithm.getValue().contains(task)
                    ? task
                    : algorithm.getValue().get(0);
            boolean mayGiveUp = algorithm.getValue().equals(List.of(Task.FIND));
            for (int size : sizes) {
                if (result.finding() == null
                        && (!report.sizes.contains(size)
                                || (mayGiveUp && (size == 8 || (size > 3 && requirements.sizes() != null))))) {
                    result = verify(
                            new VerificationJob(
                                    classes.toString(),
                                    algorithm.getKey(),
                                    own,
                                    PuzzleFile.text(Puzzle.of(size)),
                                    SEEDS,
                                    requirements.timeout().toMillis()),
                            size,
                            patient,
                            result);
                }
            }
        }
        return ownRandomness ? result.with(Note.Plain.OWN_RANDOMNESS) : result;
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
