package org.nqueens.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;

/**
 * Chooses what in a program is its answer. One that prints is judged by what it prints. A function inside it can add
 * sizes or a note, but cannot turn wrong output into a pass.
 */
final class EntryChoice {
    private static final int MOST_GUESSES = 4;

    private final Runs runs;
    private final List<Build.Entry> functions;

    private EntryChoice(Runs runs) {
        this.runs = runs;
        functions = runs.program.functions().stream()
                .sorted(Comparator.comparingInt(Build.Entry::rank))
                .toList();
    }

    /** Returns a result for each answer in the program. */
    static List<CheckResult> judge(Runs runs) throws IOException {
        return new EntryChoice(runs).judge();
    }

    private List<CheckResult> judge() throws IOException {
        String entry = runs.requirements.entry();
        boolean hasMain = !runs.program.main().isEmpty();
        if (entry != null) {
            return hasMain && ("." + entry).endsWith(".main") ? List.of(WayFinder.judge(runs)) : named(entry);
        }
        CheckResult whole = hasMain ? WayFinder.judge(runs) : notJudged(Finding.Obstacle.NO_ENTRY, "");
        boolean isSilent = !hasMain || printsNothing();
        boolean fallsShort =
                whole.finding() instanceof Finding.SizeIsFixed || whole.finding() instanceof Finding.OtherTask;
        boolean takesSize = whole.subject() instanceof CheckResult.Called called
                && called.fixedSizes().isEmpty();
        if ((hasMain && runs.requirements.stdin() != null) || (takesSize && whole.isDecided() && !fallsShort)) {
            return List.of(whole);
        }
        boolean stands =
                !isSilent && !fallsShort && (whole.isFault() || whole.finding() instanceof Finding.Disagreement);
        List<CheckResult> exercises = exercises(isSilent);
        if (!exercises.isEmpty() && (!stands || exercises.stream().anyMatch(CheckResult::isFault))) {
            return exercises;
        }
        return List.of(stands ? whole : withLikeliestFunction(whole, isSilent));
    }

    private boolean printsNothing() {
        return runs.program.replies().entrySet().stream()
                .filter(run -> run.getKey().invocation().function() == null)
                .flatMap(run -> run.getValue().stream())
                .allMatch(reply -> reply.endedWell() && reply.printed().ends().isBlank());
    }

    private List<CheckResult> named(String entry) throws IOException {
        List<CheckResult> results = new ArrayList<>();
        for (Build.Entry function : functions) {
            if (function.isNamed(entry)) {
                results.add(sample(function, Effort.REQUIRED).finish());
            }
        }
        return results.isEmpty() ? List.of(notJudged(Finding.Obstacle.NO_SUCH_FUNCTION, entry)) : results;
    }

    private Prober sample(Build.Entry function, Effort effort) throws IOException {
        Prober prober = new Prober(runs, Invocation.of(function), function.isExercise());
        return function.isExercise() ? prober.sampleInOneProcess() : prober.sample(effort);
    }

    /** Judges the functions that LeetCode and its like ask for by name. */
    private List<CheckResult> exercises(boolean isSilent) throws IOException {
        List<CheckResult> results = new ArrayList<>();
        for (Build.Entry function : functions) {
            if (function.isExercise() && (isSilent || function.name().startsWith("Solution"))) {
                Prober prober = sample(function, Effort.REQUIRED);
                if (!isAHelper(prober)) {
                    results.add(prober.finish());
                }
            }
        }
        if (results.stream().anyMatch(result -> result.finding() == null)) {
            results.removeIf(result ->
                    result.finding() instanceof Finding.OtherTask); // a counter beside the lister that was asked for
        }
        results.removeIf(result -> !isSilent && result.subject() == null && !result.isDecided());
        return results;
    }

    /** A function that only says yes or no does its work for some other one. */
    private static boolean isAHelper(Prober prober) {
        return !prober.evidence().followsSize()
                && prober.first()
                        .filter(first -> List.of("true", "false")
                                .contains(String.valueOf(first.reply().returned())))
                        .isPresent();
    }

    private CheckResult withLikeliestFunction(CheckResult whole, boolean isSilent) throws IOException {
        runs.wereCutShort = false;
        Prober prober = likeliestFunction(isSilent).orElse(null);
        if (prober == null) {
            if (!isSilent || functions.isEmpty() || whole.isDecided()) {
                return whole;
            }
            return runs.wereCutShort
                    ? notJudged(Finding.Obstacle.OUT_OF_TIME, "")
                    : functions.get(0).rank() < 3
                            ? notJudged(
                                    Finding.Obstacle.NO_FUNCTION_ANSWERS,
                                    functions.get(0).name())
                            : whole;
        }
        CheckResult result = prober.finish();
        Finding fault = result.finding();
        if (fault == null || isSilent) {
            return result;
        }
        return whole.isDecided() && result.isDecided() && fault.size() >= 4
                ? whole.with(new Note.FunctionAlone(
                        requireNonNull(prober.invocation.function()).name(), fault))
                : whole;
    }

    /** Takes the first function that is seen to be right. Failing that, its name must show that it is meant to be. */
    private Optional<Prober> likeliestFunction(boolean isAllThereIs) throws IOException {
        List<Prober> meant = new ArrayList<>();
        for (Build.Entry function : functions.stream()
                .filter(each -> each.rank() < 3 || isAllThereIs)
                .limit(MOST_GUESSES)
                .toList()) {
            Prober prober = new Prober(runs, Invocation.of(function), false).sample(Effort.TRIAL);
            if (function.rank() < 2
                    && !prober.evidence().isRightAtTwoSizes()
                    && prober.first().filter(first -> first.reply().endedWell()).isPresent()) {
                prober.tryOtherSeeds();
            }
            if (prober.evidence().isRightAtTwoSizes()) {
                return Optional.of(prober);
            } else if (prober.evidence().followsSize()
                    ? function.rank() < 2
                    : function.rank() == 0
                            && isAllThereIs
                            && prober.first()
                                    .filter(first -> first.reply().hasValue())
                                    .isPresent()) {
                meant.add(prober);
            }
        }
        return meant.stream().findFirst();
    }

    private static CheckResult notJudged(Finding.Obstacle obstacle, String detail) {
        return CheckResult.of(new Finding.NotJudged(obstacle, detail));
    }
}
