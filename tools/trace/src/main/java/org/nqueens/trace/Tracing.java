package org.nqueens.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.settings.Settings;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshots;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.puzzles.PuzzleFile;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.Requirements;
import org.nqueens.judge.SubmissionCheck;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.judge.wording.Remarks;
import org.nqueens.judge.wording.Wording;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Source;
import org.nqueens.programs.Submission;
import org.nqueens.programs.java.Plugins;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.recording.BoardFinder;

/**
 * Records what the user asked to watch: algorithms by name, plug-ins, and programs as they were written.
 *
 * @param board what the user says of a program's board
 * @param withSnapshots whether an algorithm's variables are wanted too
 * @param runs makes a run of a puzzle, for an algorithm
 */
public record Tracing(
        Catalog catalog,
        Requirements requirements,
        BoardFinder.Choice board,
        int mostSteps,
        long mostSolutions,
        boolean withSnapshots,

        Function<Puzzle, Run> runs,
        BooleanSupplier cancelled) {
    private static final int MAX_SIZE = 64;
    private static final int USUAL_SIZE = 6;
    private static final int SMALLEST_WITH_SOLUTIONS = 4;

    /** Tells a program from a puzzle file, by its name. */
    public static boolean isProgram(String word) {
        return Languages.isSource(word) || new File(word).isDirectory();
    }

    /**
     * Records each subject on one puzzle.
     *
     * @param puzzle null for the size at which the first subject, a program, goes wrong
     * @param plugins the files that the catalogue's further algorithms came from
     */
    public List<Recording> record(@Nullable Puzzle puzzle, List<String> subjects, Map<String, Path> plugins) {
        if (puzzle != null && puzzle.size() > MAX_SIZE) {
            throw new BadInput(
                    "trace refuses: " + Algorithm.refuseAbove(MAX_SIZE, puzzle).orElseThrow());
        }
        List<String> names = catalog.all().stream().map(Algorithm::name).toList();
        List<String> chosen = !subjects.isEmpty()
                ? subjects
                : plugins.isEmpty() ? List.of(DefaultAlgorithms.TRACED) : List.copyOf(plugins.keySet());
        List<Recording> recordings = new ArrayList<>();
        try (ScratchFolder scratch = new ScratchFolder()) {
            for (String subject : chosen.stream().distinct().toList()) {
                Puzzle shared = puzzle != null || recordings.isEmpty()
                        ? puzzle
                        : recordings.get(0).puzzle();
                recordings.add(
                        names.contains(subject) || !(new File(subject).exists() || isProgram(subject))
                                ? ofNamed(subject, requireNonNull(shared), plugins)
                                : ofProgram(
                                        Submission.in(Path.of(subject), true).get(0), shared, scratch));
            }
        } catch (IOException e) {
            throw new Unfinished("the program could not be run: " + Text.reason(e), e);
        }
        return recordings;
    }

    private Recording ofNamed(String name, Puzzle puzzle, Map<String, Path> plugins) throws IOException {
        Algorithm usual = catalog.withoutSettings(name);
        return ofAlgorithm(usual, each -> Settings.asNamed(each, name), puzzle, plugins.get(usual.name()));
    }

    private Recording ofAlgorithm(
            Algorithm usual, UnaryOperator<Algorithm> settings, Puzzle puzzle, @Nullable Path file) throws IOException {
        Recording recording = new Recording(settings.apply(usual).name(), puzzle, mostSteps);
        AlgorithmRecorder.record(usual, settings, recording, runs.apply(puzzle), withSnapshots, cancelled);
        if (file != null && Files.isRegularFile(file) && file.toString().endsWith(".java")) {
            addSources(recording, List.of(Source.read(file, file.toString())));
        } else if (file == null) {
            addBuiltInSources(recording, usual);
        }
        return recording;
    }

    /** The build puts the sources of the suite's algorithms on the class path. */
    private static void addBuiltInSources(Recording recording, Algorithm algorithm) throws IOException {
        String folder = "/sources/" + algorithm.getClass().getPackageName().replace('.', '/') + "/";
        for (Snapshots.Place place : recording.snapshots().places().distinct()) {
            String file = requireNonNull(place).file();
            try (InputStream source = file.isEmpty() ? null : Tracing.class.getResourceAsStream(folder + file)) {
                if (source != null) {
                    recording.sources().put(file, new String(source.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
    }

    private Recording ofProgram(Submission submission, @Nullable Puzzle puzzle, ScratchFolder scratch)
            throws IOException {
        SubmissionCheck check = new SubmissionCheck(
                submission, new ChildProcess(scratch.newFolder(), requirements.timeout(), cancelled), true);
        CheckResult result = check.run(requirements);
        Finding finding = result.finding();
        if (finding instanceof Finding.NotBuilt) {
            throw new BadInput(submission.name() + " cannot be traced: " + Wording.brief(finding));
        }
        if (check.build().algorithms() != null) {
            Puzzle broken = finding instanceof Finding.BrokenRule rule && rule.size() <= Requirements.MUST_FINISH
                    ? PuzzleFile.parse(rule.puzzle())
                    : Puzzle.of(USUAL_SIZE);
            return ofAlgorithm(
                    Plugins.load(requireNonNull(check.build().algorithms())).get(0),
                    UnaryOperator.identity(),
                    requireNonNullElse(puzzle, broken),
                    submission.path());
        } else if (puzzle != null && (!puzzle.isPlain() || puzzle.size() == 0)) {
            throw new BadInput(
                    submission.name() + " takes only a size from 1, with no fixed queens or blocked squares");
        }
        return ofSearch(submission.name(), check, result, puzzle);
    }

    /** Records the first way of starting a program in which a search is seen. */
    private Recording ofSearch(String name, SubmissionCheck check, CheckResult result, @Nullable Puzzle puzzle)
            throws IOException {
        ProgramRecorder.NotRecorded refusal = null;
        CheckResult.Called called = result.subject() instanceof CheckResult.Called known ? known : null;
        for (Invocation way : called != null ? List.of(called.invocation()) : waysToStart(check.build())) {
            try {
                Recording recording = new ProgramRecorder(
                                check.build(), way, called == null ? null : called.reading(), requirements.timeout())
                        .choosing(board)
                        .record(name, sizeFor(way, result, puzzle), mostSteps);
                if (puzzle != null
                        && recording.boardVariable().isPresent()
                        && !recording.puzzle().equals(puzzle)) {
                    throw new BadInput(name + " has n hard-coded as "
                            + recording.puzzle().size() + ", so it can be traced only at that size");
                }
                recording.stopAfter(mostSolutions);
                addSources(recording, check.sources());
                Optional.ofNullable(result.finding())
                        .ifPresent(finding -> recording.noteFault(warning(result, finding, recording)));
                return recording;
            } catch (ProgramRecorder.NotRecorded e) {
                refusal = refusal == null || e.reason.compareTo(refusal.reason) > 0 ? e : refusal;
            }
        }
        throw new BadInput(name + " cannot be traced: " + why(refusal, result.finding()) + offersOf(result));
    }

    /** Returns its own size, or 0 if that is not known; or else the one that was asked for, or the one at which it fails. */
    private static int sizeFor(Invocation way, CheckResult result, @Nullable Puzzle puzzle) {
        if (way.way() == Invocation.Way.NOT_AT_ALL) {
            return result.subject() instanceof CheckResult.Called called
                    ? called.fixedSizes().get(0)
                    : 0;
        } else if (puzzle != null) {
            return puzzle.size();
        }
        int failing = result.isFault() ? requireNonNull(result.finding()).size() : USUAL_SIZE;
        return failing > 1 || (failing == 1 && result.verdict() == Verdict.CRASHED) ? failing : SMALLEST_WITH_SOLUTIONS;
    }

    private String warning(CheckResult result, Finding finding, Recording recording) {
        if (!result.isDecided()) {
            return "Its answer was not judged: " + Wording.brief(finding) + "."
                    + (recording.isUnread() ? "" : " Any solutions shown are boards that stood during its search.")
                    + (requirements.sizes() == null
                            ? " A size and a task have it judged, as in 'trace 6 -a FILE --task count'."
                            : "")
                    + offersOf(result);
        }
        return Wording.sentence(finding) + ". "
                + (result.cause() == null ? "" : "Likely cause: " + Remarks.of(result.cause()) + " ")
                + (recording.isUnread()
                        ? "No variable was seen to gain one queen from call to call, so no board is drawn. A page (-o FILE.html) shows its lines."
                        : "No step of this search is marked as the mistake.");
    }

    private static String offersOf(CheckResult result) {
        return result.notes().stream()
                .filter(Note.Candidates.class::isInstance)
                .map(note -> " " + Remarks.of(note))
                .collect(joining());
    }

    /** Lists the ways to start a program that gave no proven answer. Its functions may need what its main sets up. */
    private List<Invocation> waysToStart(Build build) {
        String entry = requirements.entry();
        List<Build.Entry> functions = build.functions().stream()
                .filter(function -> !function.harness().isEmpty())
                .filter(function -> entry != null
                        ? function.isNamed(entry)
                        : build.main().isEmpty()
                                && (function.isLeetCodes() || build.functions().size() == 1))
                .toList();
        return functions.isEmpty() && !build.main().isEmpty()
                ? Invocation.waysToRunWhole(build.main(), build.hints(), requirements.stdin())
                : functions.stream().map(Invocation::of).toList();
    }

    /** Gives the recorder's reason, and what the check found, which is often the cause of it. */
    private String why(ProgramRecorder.@Nullable NotRecorded refusal, @Nullable Finding finding) {
        String found = finding == null
                ? ""
                : "\n" + Wording.sentence(finding)
                        + (finding instanceof Finding.Crashed crashed
                                        && crashed.crash() != null
                                        && crashed.crash().line() > 0
                                ? ", on line " + crashed.crash().line()
                                : "")
                        + ".";
        if (refusal == null
                || (refusal.reason == ProgramRecorder.NotRecorded.Reason.NO_RECURSION
                        && finding != null
                        && !(finding instanceof Finding.Wrong))) {
            return "no search was seen to start." + found;
        } else if (refusal.reason != ProgramRecorder.NotRecorded.Reason.NO_BOARD) {
            return Wording.of(refusal.reason) + "." + found;
        }
        return (board.variable() == null
                        ? Wording.of(refusal.reason)
                        : "it has no variable " + Text.quote(board.variable())
                                + " that gains one queen from call to call")
                + ".\nIts variables are: " + Text.shorten(String.join(", ", refusal.variables), 300) + "." + found;
    }

    private static void addSources(Recording recording, List<Source> sources) {
        sources.forEach(source -> recording.sources().put(source.fileName(), source.text()));
    }
}
