package org.nqueens.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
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
import org.nqueens.programs.process.ScratchDisk;

/** Takes a submission from its files to its verdict. */
public final class SubmissionCheck {
    /** How the toolchains name a class, a module or a header that they were not given. No path is followed. */
    private static final Pattern ABSENT =
            Pattern.compile("(?:symbol:\\s+\\w+|module(?: named)?|fatal error:) '?(?:\\./)?(\\w[\\w.-]*)");

    private final Submission submission;
    private final ChildProcess child;
    private final boolean forTiming;
    private List<Source> sources = List.of();
    private @Nullable Build build;
    private @Nullable Program program;
    private boolean hasExplained; // a recording is made only once

    /** Prepares a check, in a child's folder that is empty. A build for timing leaves out checks that cost time. */
    public SubmissionCheck(Submission submission, ChildProcess child, boolean forTiming) {
        this.submission = submission;
        this.child = child;
        this.forTiming = forTiming;
    }

    /** Runs a check. A later one uses the same build and the same runs. */
    public CheckResult run(Requirements given) {
        long started = System.nanoTime();
        try {
            CheckResult result = buildAndCheck(given);
            ScratchDisk.requireRoom(child.folder(), started);
            return result;
        } catch (IOException | UncheckedIOException e) {
            IOException cause = e instanceof IOException checked ? checked : (IOException) e.getCause();
            return CheckResult.of(
                    new Finding.NotBuilt(BuildFailure.Reason.UNREADABLE_FILE, Text.reason(requireNonNull(cause))));
        }
    }

    private CheckResult buildAndCheck(Requirements given) throws IOException {
        try {
            List<List<Source>> all = SeveralPrograms.in(Languages.read(submission));
            List<List<Source>> named = SeveralPrograms.named(submission.fileCalled(given.entry()), all);
            Requirements requirements = named.isEmpty() ? given : given.withoutEntry();
            sources = SeveralPrograms.only(named.isEmpty() ? all : named);
            if (build == null) {
                build = Languages.build(
                        submission, sources, child, new Language.Options(requirements.entry(), forTiming));
                program = Program.of(build);
            }
            return unlessToolsAreBroken(
                    build.algorithms() != null ? ContractCheck.check(build, requirements) : check(requirements));
        } catch (BuildFailure e) {
            return unlessToolsAreBroken(
                    unlessItNeedsItsFolder(CheckResult.of(new Finding.NotBuilt(e.reason(), e.detail())), e.detail()));
        }
    }

    /** A file is checked alone, so it cannot use one that lies beside it. */
    private CheckResult unlessItNeedsItsFolder(CheckResult result, String error) {
        Path path = submission.path();
        boolean needsItsFolder = path != null
                && Files.isRegularFile(path)
                && ABSENT.matcher(error)
                        .results()
                        .flatMap(name -> Stream.of(name.group(1), name.group(1) + "." + PathUtils.getExtension(path)))
                        .map(path::resolveSibling)
                        .anyMatch(file -> !file.equals(path) && Files.isRegularFile(file));
        return needsItsFolder
                ? CheckResult.of(new Finding.NotJudged(Finding.Obstacle.NEEDS_ITS_FOLDER, error))
                : result;
    }

    private CheckResult check(Requirements requirements) throws IOException {
        CheckResult result = Calling.judge(requireNonNull(program), requirements);
        if (result.finding() instanceof Finding.NotJudged stopped
                && stopped.obstacle() == Finding.Obstacle.NEEDS_SOMETHING_MISSING) {
            return unlessItNeedsItsFolder(result, stopped.detail());
        }
        if (result.cause() == Cause.ABS_JOINS_DIAGONALS
                && sources.stream().noneMatch(source -> source.text().contains("abs"))) {
            result = result.with(requireNonNull(result.finding()), null); // another mistake gives the same counts
        }
        if (!forTiming && !hasExplained) {
            Optional<Note> mistake = SearchEvidence.about(
                    submission.name(),
                    result,
                    build(),
                    sources,
                    requirements.timeout().dividedBy(3));
            hasExplained = mistake.isPresent();
            result = mistake.map(result::with).orElse(result);
        }
        return build().lacksSanitizer() ? result.with(Note.Plain.NO_SANITIZER) : result;
    }

    /** A program that never worked is blamed only if one that is known to be right does. */
    private CheckResult unlessToolsAreBroken(CheckResult result) {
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

        List<Integer> sizes = List.of(invocation.way() == Invocation.Way.NOT_AT_ALL ? 0 : size);
        double[] times = requireNonNull(program).replies().entrySet().stream()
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
        return requireNonNull(build);
    }

    public List<Source> sources() {
        return sources;
    }
}
