package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.SizeConstant;

/**
 * Decides what in a submission is its answer. A program that prints is judged by what it prints. A function inside it
 * can add sizes or a note, but cannot turn wrong output into a pass.
 */
final class ProgramCheck {
    private static final int MOST_GUESSES = 4;
    private static final Pattern EXERCISE = Pattern.compile("solveNQueens|totalNQueens|nQueen");

    private final Program program;
    private final List<Build.Entry> functions;

    ProgramCheck(Program program, List<Build.Entry> functions) {
        this.program = program;
        this.functions = functions.stream()
                .sorted(Comparator.comparingInt(Build.Entry::rank))
                .toList();
    }

    /** Returns a result for each answer in the submission. The command is empty if it has no main. */
    List<CheckResult> check(List<String> main, @Nullable SizeConstant constant) throws IOException {
        String entry = program.requirements.entry();
        if (entry != null && !entry.equals("main")) {
            return named(entry);
        }
        CheckResult whole = main.isEmpty()
                ? CheckResult.of(new Finding.NotJudged(
                        entry == null ? Finding.Obstacle.NO_ENTRY : Finding.Obstacle.NO_SUCH_FUNCTION,
                        requireNonNullElse(entry, "")))
                : new WholeProgram(program, new FixedSize(program, constant))
                        .check(main.toString().contains("{n}") || Invocation.takesPuzzle(main));
        boolean followsSize = whole.subject() instanceof CheckResult.Called called
                && called.fixedSizes().isEmpty();
        if (entry != null
                || (!main.isEmpty() && program.requirements.stdin() != null)
                || (followsSize && whole.isDecided() && !(whole.finding() instanceof Finding.OtherTask))) {
            return List.of(whole);
        }
        try {
            return withFunctions(whole);
        } catch (Program.OutOfTime e) {
            return List.of(whole);
        }
    }

    private List<CheckResult> named(String entry) throws IOException {
        List<CheckResult> results = new ArrayList<>();
        for (Build.Entry function :
                functions.stream().filter(each -> each.isNamed(entry)).toList()) {
            results.add(
                    isExercise(function)
                            ? exercise(function)
                            : SizeSweep.check(program, Samples.take(program, Invocation.of(function), 1), false));
        }
        return results.isEmpty()
                ? List.of(CheckResult.of(new Finding.NotJudged(Finding.Obstacle.NO_SUCH_FUNCTION, entry)))
                : results;
    }

    private List<CheckResult> withFunctions(CheckResult whole) throws IOException {
        boolean silent = whole.finding() instanceof Finding.NotJudged reason
                && Set.of(Finding.Obstacle.NO_ENTRY, Finding.Obstacle.PRINTS_NOTHING)
                        .contains(reason.obstacle());
        boolean fallsShort =
                whole.finding() instanceof Finding.SizeIsFixed || whole.finding() instanceof Finding.OtherTask;
        boolean printsAFault = whole.isDecided() && whole.verdict().isFault() && !fallsShort;
        List<CheckResult> results = new ArrayList<>();
        for (Build.Entry function : functions) {
            if (isExercise(function) && (silent || function.name().startsWith("Solution"))) {
                results.add(exercise(function));
            }
        }
        results.removeIf(result -> (result.subject() == null && !result.isDecided() && !silent)
                || (result.finding() instanceof Finding.NotJudged other
                        && other.obstacle() == Finding.Obstacle.NO_ENTRY));
        if (results.stream().anyMatch(result -> result.verdict() == Verdict.PASS)) {
            results.removeIf(result ->
                    result.finding() instanceof Finding.OtherTask); // a counter beside the lister that was asked for
        }
        if (!results.isEmpty()) {
            return printsAFault
                            && results.stream()
                                    .noneMatch(result -> result.verdict().isFault())
                    ? List.of(whole)
                    : results;
        }
        if (printsAFault) {
            return List.of(whole);
        }
        CheckResult guessed = guess(silent).orElse(null);
        if (guessed == null
                && silent
                && !functions.isEmpty()
                && functions.get(0).rank() < 3) {
            return List.of(CheckResult.of(new Finding.NotJudged(
                    Finding.Obstacle.NO_FUNCTION_ANSWERS, functions.get(0).name())));
        } else if (guessed == null || silent || guessed.finding() == null) {
            return List.of(requireNonNullElse(guessed, whole));
        }
        String name = requireNonNull(((CheckResult.Called) requireNonNull(guessed.subject()))
                        .invocation()
                        .function())
                .name();
        return List.of(
                whole.isDecided() && guessed.isDecided() && guessed.finding().size() >= 4
                        ? whole.with(new Note.FunctionAlone(name, guessed.finding()))
                        : whole);
    }

    private static boolean isExercise(Build.Entry function) {
        return EXERCISE.matcher(function.simpleName()).matches();
    }

    /** Tries the likeliest functions. One is taken only if its answers follow the number that it is given. */
    private Optional<CheckResult> guess(boolean isAllThereIs) throws IOException {
        Samples fallback = null;
        for (Build.Entry function : functions.stream()
                .filter(each -> each.rank() < 3 || isAllThereIs)
                .limit(MOST_GUESSES)
                .toList()) {
            if (!program.hasTime(1.2)) {
                break;
            }
            Samples samples = Samples.take(program, Invocation.of(function), 5);
            if (samples.followSize()
                    && samples.showARightAnswer()
                    && (function.rank() < 3 || !program.hints.isLocalSearch())) {
                return Optional.of(SizeSweep.check(program, samples, false));
            }
            fallback = fallback == null && samples.followSize() && function.rank() < 2 ? samples : fallback;
        }
        return fallback == null ? Optional.empty() : Optional.of(SizeSweep.check(program, fallback, false));
    }

    /** Calls an exercise many times in one process, as LeetCode would. If all is well, that saves starting many. */
    private CheckResult exercise(Build.Entry function) throws IOException {
        Invocation invocation = Invocation.of(function);
        List<Integer> small = requireNonNullElse(program.requirements.sizes(), List.of(1, 2, 3, 7, 8, 9)).stream()
                .filter(size -> size < 4 || (size > 6 && size < 10))
                .toList();
        List<Integer> sizes = program.sizesThatCover(
                invocation,
                Stream.of(List.of(4, 5, 6), small, List.of(4))
                        .flatMap(List::stream)
                        .toList());
        List<Answer> together = program.answersOfOneProcess(invocation, sizes);
        Samples first = Samples.of(invocation, together.subList(0, Math.min(3, together.size())));
        if (together.size() == sizes.size()
                && together.stream().allMatch(answer -> answer.reply().hasValue())
                && firstFault(new Judge(first.reading(), Tasks.infer(first), false), together)
                        .isEmpty()) {
            together.forEach(answer -> program.remember(invocation, answer));
        }
        Samples samples = Samples.take(program, invocation, 1);
        if (!samples.followSize()
                && samples.answers().stream()
                        .anyMatch(answer -> Set.of("true", "false")
                                .contains(String.valueOf(answer.reply().returned())))) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.NO_ENTRY, "")); // it is somebody's helper
        }
        CheckResult result = SizeSweep.check(program, samples, true);
        if (result.finding() != null || !samples.first().reply().hasValue()) {
            return result;
        }
        Judge judge = ((CheckResult.Called) requireNonNull(result.subject())).judge();
        List<Answer> rightAlone = new ArrayList<>(); // only a fault in one of these is the doing of an earlier call
        for (Answer answer : together) {
            int size = answer.size();
            if (result.sizes().contains(size)
                    || (size >= 4
                            && size <= 6
                            && firstFault(judge, List.of(program.answer(invocation, size)))
                                    .isEmpty())) {
                rightAlone.add(answer);
            }
        }
        Optional<Finding> later =
                firstFault(judge, rightAlone).filter(finding -> !(finding instanceof Finding.LimitReached));
        if (later.isPresent()) {
            return result.with(new Finding.OnSecondCall(later.get()), Cause.SHARED_STATE);
        }
        CheckResult passed = new CheckResult(
                new CheckResult.Called(invocation, judge, List.of(), true), result.sizes(), null, null, result.notes());
        return function.simpleName().equals("solveNQueens")
                        && samples.first().text().startsWith("[[[\"")
                ? passed.with(Note.Plain.ROWS_ARE_NOT_STRINGS)
                : passed;
    }

    private static Optional<Finding> firstFault(Judge judge, List<Answer> answers) {
        return answers.stream()
                .flatMap(answer -> judge.judge(answer, new HashSet<>()).stream())
                .findFirst();
    }
}
