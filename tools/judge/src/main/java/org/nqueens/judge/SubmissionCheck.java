package org.nqueens.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Text;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Language;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SizeConstant;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.languages.SeveralPrograms;
import org.nqueens.programs.process.ChildProcess;

/** Takes a submission from its files to its verdict. */
public final class SubmissionCheck {
    private static final List<Integer> OTHER_VALUES = List.of(5, 6, 8);

    private final Submission submission;

    private final ChildProcess child;
    private final boolean forTiming;
    private final Map<Build, Map<Program.Call, List<Reply>>> replies = new LinkedHashMap<>(); // of each build
    private @Nullable BuildFailure failure;
    private boolean hasExplained; // a recording or a changed copy is made only once
    private List<Source> sources = List.of();
    private @Nullable SeveralPrograms several;
    private @Nullable Build judged;

    /** Prepares a check, in a child's folder that is empty. A build for timing leaves out checks that cost time. */
    public SubmissionCheck(Submission submission, ChildProcess child, boolean forTiming) {
        this.submission = submission;
        this.child = child;
        this.forTiming = forTiming;
    }

    /** Runs a check. A later one uses the same build and the same runs. Where a submission holds several answers, all must pass. */
    public CheckResult run(Requirements requirements) {
        CheckResult result;
        try {
            build(requirements.entry());
            result = check(requirements);
        } catch (BuildFailure e) {
            result = CheckResult.of(new Finding.NotBuilt(e.reason(), e.detail()));
        } catch (Program.OutOfTime e) {
            result = CheckResult.of(new Finding.NotJudged(Finding.Obstacle.OUT_OF_TIME, ""));
        } catch (IOException e) {
            result = CheckResult.of(new Finding.NotBuilt(BuildFailure.Reason.UNREADABLE_FILE, Text.reason(e)));
        }
        Language language = Languages.of(sources).orElse(null);
        boolean neverWorked = result.finding() != null
                && !(result.finding() instanceof Finding.Wrong)
                && result.sizes().size() <= 1
                && !(result.finding() instanceof Finding.NotBuilt notBuilt && notBuilt.verdict() == Verdict.SKIPPED);
        if (neverWorked && language != null && !Languages.works(language, child)) {
            return CheckResult.of(new Finding.NotBuilt(BuildFailure.Reason.TOOL_BROKEN, language.name()));
        }
        return several == null ? result : result.with(new Note.OnlyOneJudged(several));
    }

    private void build(@Nullable String entry) throws IOException, BuildFailure {
        try {
            if (replies.isEmpty() && failure == null) {
                List<Source> all = Languages.read(submission);
                several = SeveralPrograms.in(all).orElse(null);
                sources = SeveralPrograms.withoutClashes(all);
                Languages.build(submission, sources, child, new Language.Options(entry, forTiming))
                        .forEach(build -> replies.put(build, new LinkedHashMap<>()));
            }
        } catch (BuildFailure e) {
            failure = e;
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Tells whether it is in a language whose build for checking runs slower than one for timing. */
    public boolean hasSlowChecks() {
        try {
            return Languages.of(Languages.read(submission))
                    .filter(Language::hasSlowChecks)
                    .isPresent();
        } catch (IOException | BuildFailure toldByTheCheck) {
            return false;
        }
    }

    /** Returns the time that a run took, or the median if there were several, once a check has passed at that size. */
    public double secondsAt(Invocation invocation, int size, Duration timeout) throws IOException {
        int asked = invocation.way() == Invocation.Way.NOT_AT_ALL ? 0 : size;
        double[] times = replies.values().stream()
                .flatMap(runs -> runs.entrySet().stream())
                .filter(run -> run.getKey().invocation().equals(invocation)
                        && run.getKey().sizes().equals(List.of(asked)))
                .mapToDouble(run -> run.getValue().get(0).ownSeconds())
                .sorted()
                .toArray();
        // A process that answered for several sizes does not tell what each one took.
        return times.length > 0
                ? times[times.length / 2]
                : invocation.call(build(), timeout, List.of(asked), 0).get(0).ownSeconds();
    }

    /** Returns the build that the result is about, so that it can be run again. */
    public Build build() {
        return requireNonNull(judged);
    }

    public List<Source> sources() {
        return sources;
    }

    /** Returns the value of the constant that seems to set its size, or 0. */
    public int constantSize() {
        return SizeConstant.in(sources).map(SizeConstant::value).orElse(0);
    }

    private CheckResult check(Requirements requirements) throws IOException {
        Program last = null;
        judged = null;
        SizeConstant constant = SizeConstant.in(sources).orElse(null);
        List<CheckResult> results = new ArrayList<>();
        for (Build build : replies.keySet()) {
            boolean faultSoFar =
                    results.stream().anyMatch(result -> result.verdict().isFault());
            last = program(build, requirements, requireNonNull(replies.get(build)));
            results.addAll(
                    build.algorithms() != null
                            ? List.of(ContractCheck.check(build, requirements))
                            : new ProgramCheck(last, build.functions()).check(build.main(), constant));
            judged = judged == null
                            || (!faultSoFar
                                    && results.stream()
                                            .anyMatch(result -> result.verdict().isFault()))
                    ? build
                    : judged;
        }
        CheckResult worst = results.stream()
                .filter(result -> result.verdict().isFault())
                .findFirst()
                .orElse(results.get(0));
        if (worst.cause() == Cause.ABS_JOINS_DIAGONALS
                && sources.stream().noneMatch(source -> source.text().contains("abs"))) {
            worst = worst.with(requireNonNull(worst.finding()), null); // another mistake gives the same counts
        }
        boolean explains = !forTiming && !hasExplained && requireNonNull(last).hasTime(2);
        if (explains && worst.subject() instanceof CheckResult.Called called) {
            worst = SearchEvidence.about(
                            submission.name(),
                            worst,
                            called,
                            build(),
                            sources,
                            requirements.timeout().dividedBy(3))
                    .map(worst::with)
                    .orElse(worst);
        }
        if (results.size() > 1) {
            worst = worst.with(new Note.SeveralAnswers(
                    results.stream().map(CheckResult::verdict).toList()));
        }
        if (worst.verdict() == Verdict.PASS && worst.sizes().size() == 1) {
            worst = worst.with(new Note.SingleSize(worst.sizes().get(0)));
        }
        if (constant != null && explains && isSetBy(constant, worst)) {
            worst = tryOtherValues(constant, worst, requirements.timeout())
                    .map(worst::with)
                    .orElse(worst);
        }
        hasExplained |= worst.notes().stream()
                .anyMatch(note -> note instanceof Note.FirstMistake || note instanceof Note.OtherValues);
        return build().lacksSanitizer() ? worst.with(Note.Plain.NO_SANITIZER) : worst;
    }

    private static Program program(Build build, Requirements requirements, Map<Program.Call, List<Reply>> replies) {
        return new Program(
                build.hints(),
                requirements,
                (invocation, timeout, sizes, seed) -> invocation.call(build, timeout, sizes, seed),
                replies);
    }

    private static boolean isSetBy(SizeConstant constant, CheckResult result) {
        return result.subject() instanceof CheckResult.Called called
                ? called.fixedSizes().equals(List.of(constant.value()))
                        && !called.judge().mayGiveUp()
                        && (result.finding() == null || result.finding() instanceof Finding.SizeIsFixed)
                : (result.finding() instanceof Finding.TooSlowToJudge
                                || result.finding() instanceof Finding.LimitReached)
                        && result.finding().size() == constant.value();
    }

    /** Judges copies with other values of the constant. One whose output is not about that value shows nothing. */
    private Optional<Note> tryOtherValues(SizeConstant constant, CheckResult original, Duration timeout) {
        Requirements each = new Requirements(
                original.subject() == null ? null : original.subject().task(), null, timeout.dividedBy(5), null, null);
        String stdin = original.subject() instanceof CheckResult.Called called
                ? called.invocation().stdin()
                : "";
        List<Integer> right = new ArrayList<>();
        for (int value : OTHER_VALUES) {
            if (value == constant.value()) {
                continue;
            }
            try {
                List<Source> changed = constant.changedTo(value, sources);
                Build copy = Languages.build(submission, changed, child, new Language.Options("main", false))
                        .get(0);
                CheckResult result = new FixedSize(
                                program(copy, each, new HashMap<>()),
                                SizeConstant.in(changed).orElse(null))
                        .check(stdin);
                if (result.finding() == null && result.sizes().equals(List.of(value))) {
                    right.add(value);
                } else if (result.finding() instanceof Finding.Wrong wrong && wrong.size() == value) {
                    return Optional.of(new Note.OtherValues(constant.name(), right, result.finding()));
                } else {
                    break;
                }
            } catch (IOException | BuildFailure e) {
                break; // more than the constant has to change, such as a table that is written out
            }
        }
        return right.isEmpty() ? Optional.empty() : Optional.of(new Note.OtherValues(constant.name(), right, null));
    }
}
