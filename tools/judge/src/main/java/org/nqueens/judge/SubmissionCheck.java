package org.nqueens.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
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
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.languages.SeveralPrograms;
import org.nqueens.programs.process.ChildProcess;

/** Takes a submission from its files to its verdict. */
public final class SubmissionCheck {
    private record Compiled(Build build, List<Source> sources) {}

    private final Submission submission;
    private final ChildProcess child;
    private final boolean forTiming;
    private final List<CombinedVerdict.Built> programs = new ArrayList<>();
    private final IdentityHashMap<Program, Compiled> compiled = new IdentityHashMap<>();
    private @Nullable Program judged;
    private boolean hasExplained; // a recording or a changed copy is made only once

    /** Prepares a check, in a child's folder that is empty. A build for timing leaves out checks that cost time. */
    public SubmissionCheck(Submission submission, ChildProcess child, boolean forTiming) {
        this.submission = submission;
        this.child = child;
        this.forTiming = forTiming;
    }

    /** Runs a check. A later one uses the same builds and the same runs. */
    public CheckResult run(Requirements given) {
        try {
            List<List<Source>> all = SeveralPrograms.in(Languages.read(submission));
            List<List<Source>> named = SeveralPrograms.named(given.entry(), all);
            Requirements requirements = named.isEmpty() ? given : given.withoutEntry();
            if (programs.isEmpty()) {
                for (List<Source> sources : named.isEmpty() ? SeveralPrograms.requireFew(all) : named) {
                    programs.add(build(sources, new Language.Options(requirements.entry(), forTiming)));
                }
            }
            return unlessToolsAreBroken(check(requirements), all.get(0));
        } catch (BuildFailure e) {
            return CheckResult.of(new Finding.NotBuilt(e.reason(), e.detail()));
        } catch (IOException | UncheckedIOException e) {
            IOException cause = e instanceof IOException checked ? checked : (IOException) e.getCause();
            return CheckResult.of(
                    new Finding.NotBuilt(BuildFailure.Reason.UNREADABLE_FILE, Text.reason(requireNonNull(cause))));
        }
    }

    private CombinedVerdict.Built build(List<Source> sources, Language.Options options) throws IOException {
        String name = sources.isEmpty() ? submission.name() : sources.get(0).name();
        List<Program> builds = new ArrayList<>();
        try {
            for (Build build : Languages.build(submission, sources, child, options)) {
                builds.add(Program.of(build, sources));
                compiled.put(builds.get(builds.size() - 1), new Compiled(build, sources));
            }
            return new CombinedVerdict.Built(name, builds, null);
        } catch (BuildFailure e) {
            return new CombinedVerdict.Built(name, builds, new Finding.NotBuilt(e.reason(), e.detail()));
        }
    }

    private CheckResult check(Requirements requirements) throws IOException {
        judged = programs.stream()
                .flatMap(program -> program.builds().stream())
                .findFirst()
                .orElse(null);
        if (judged != null && build().algorithms() != null) {
            return ContractCheck.check(build(), requirements);
        }
        CombinedVerdict.Judged outcome = CombinedVerdict.judge(programs, requirements);
        CheckResult result = outcome.result();
        Runs runs = outcome.runs();
        if (runs == null) {
            return result;
        }
        judged = runs.program;
        if (result.cause() == Cause.ABS_JOINS_DIAGONALS
                && sources().stream().noneMatch(source -> source.text().contains("abs"))) {
            result = result.with(requireNonNull(result.finding()), null); // another mistake gives the same counts
        }
        if (result.finding() == null && result.sizes().size() == 1) {
            result = result.with(new Note.SingleSize(result.sizes().get(0)));
        }
        if (!forTiming && !hasExplained && runs.hasTimeFor(Effort.REQUIRED)) {
            result = explained(result, requirements.timeout());
        }
        return build().lacksSanitizer() ? result.with(Note.Plain.NO_SANITIZER) : result;
    }

    private CheckResult explained(CheckResult result, Duration timeout) throws IOException {
        Optional<Note> search = result.subject() instanceof CheckResult.Called called
                ? SearchEvidence.about(
                        submission.name(), result, called, build(), sources(), Effort.EXTRA.limit(timeout))
                : Optional.empty();
        Optional<Note> copies = SizeCopies.note(submission, sources(), result, child.withTimeout(timeout));
        hasExplained = search.filter(Note.FirstMistake.class::isInstance).isPresent() || copies.isPresent();
        CheckResult withSearch = search.map(result::with).orElse(result);
        return copies.map(withSearch::with).orElse(withSearch);
    }

    /** A program that never worked is blamed only if one that is known to be right does. */
    private CheckResult unlessToolsAreBroken(CheckResult result, List<Source> sources) {
        Finding finding = result.finding();
        boolean neverWorked = finding != null
                && !(finding instanceof Finding.Wrong)
                && result.sizes().size() <= 1
                && !(finding instanceof Finding.NotBuilt && finding.verdict() == Verdict.SKIPPED);
        return Languages.of(sources)
                .filter(language -> neverWorked && !Languages.works(language, child))
                .map(language -> CheckResult.of(new Finding.NotBuilt(BuildFailure.Reason.TOOL_BROKEN, language.name())))
                .orElse(result);
    }

    /** Tells whether it is in a language whose build for checking runs slower than one for timing. */
    public boolean hasSlowChecks() {
        try {
            return SeveralPrograms.in(Languages.read(submission)).stream()
                    .anyMatch(sources -> Languages.of(sources)
                            .filter(Language::hasSlowChecks)
                            .isPresent());
        } catch (IOException | BuildFailure toldByTheCheck) {
            return false;
        }
    }

    /** Returns the time that a run took, or the median if there were several, once a check has passed at that size. */
    public double secondsAt(Invocation invocation, int size, Duration timeout) throws IOException {
        Program program = requireNonNull(judged);
        List<Integer> sizes = List.of(invocation.way() == Invocation.Way.NOT_AT_ALL ? 0 : size);
        double[] times = program.replies().entrySet().stream()
                .filter(run -> run.getKey().invocation().equals(invocation)
                        && run.getKey().sizes().equals(sizes))
                .mapToDouble(run -> run.getValue().get(0).ownSeconds())
                .sorted()
                .toArray();
        // A process that answered for several sizes does not tell what each one took.
        return times.length > 0
                ? times[times.length / 2]
                : invocation.call(build(), timeout, sizes, 0).get(0).ownSeconds();
    }

    /** Returns the build that the result is about, so that it can be run again. */
    public Build build() {
        return requireNonNull(compiled.get(judged)).build;
    }

    public List<Source> sources() {
        return requireNonNull(compiled.get(judged)).sources;
    }

    /** Returns the value of the constant that seems to set its size, or 0. */
    public int constantSize() {
        return requireNonNull(judged).constant();
    }
}
