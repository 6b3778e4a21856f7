package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Invocation;

/** Judges a program that varies between runs, by running it many times with different seeds. */
final class LocalSearch {
    /** Below 4 there may be nothing to find, and a local search need not know it. The textbook's size comes first. */
    private static final List<Integer> SIZES = List.of(8, 4, 5, 6);

    private static final int RUNS = 40;
    private static final int RUNS_AT_SMALL_SIZES = 8;

    /** A search that succeeds once in twenty times fails this often in a row about once in 170 checks. */
    private static final int RUNS_TO_SAY_NEVER = 100;

    private static final int RUNS_TO_FIND_A_RACE = 12;

    private LocalSearch() {}

    /** Goes by the source, or where there is none, by whether two runs give different boards. */
    static boolean isOne(Program program, Samples samples) throws IOException {
        if (program.hints.isKnown()) {
            return program.hints.isLocalSearch();
        }
        for (int seed = 1; seed <= 2 && samples.reading().notation() != null; seed++) {
            if (!program.answer(samples.invocation(), 5, seed, 1)
                    .steadyText()
                    .equals(program.answer(samples.invocation(), 5).steadyText())) {
                return true;
            }
        }
        return false;
    }

    static CheckResult check(
            Program program, Invocation invocation, @Nullable List<Integer> asked, List<Integer> fixedSizes)
            throws IOException {
        List<Integer> sizes = requireNonNullElse(asked, SIZES);
        NavigableMap<Integer, List<Answer>> runs = new TreeMap<>();
        for (int size : sizes) {
            double share = asked == null ? (size == 8 ? 0.6 : 1) : (runs.size() + 1.0) / sizes.size();
            if (asked != null || runs.isEmpty() || program.hasTime(1.2)) {
                runs.put(size, runsAt(program, invocation, size, asked == null && size < 8, share));
            }
        }
        Judge judge = new Judge(
                Reading.learn(runs.values().stream()
                        .flatMap(List::stream)
                        .filter(answer -> answer.size() >= 4)
                        .toList()),
                Task.FIND,
                true);
        Set<Note> notes = new LinkedHashSet<>();
        Finding fault = null;
        List<Integer> unsolved = new ArrayList<>();
        for (List<Answer> answers : runs.values()) {
            int size = answers.get(0).size();
            List<Finding> findings = answers.stream()
                    .flatMap(answer ->
                            judge
                                    .judge(answer, notes)
                                    .filter(finding -> !isOwnedUpTo(finding, answer, answers))
                                    .stream())
                    .toList();
            List<Finding> faults = findings.stream()
                    .filter(finding ->
                            !(finding instanceof Finding.NoSolutionGiven || finding instanceof Finding.LimitReached))
                    .toList();
            int successes =
                    (int) answers.stream().filter(Answer::showsASolution).count();
            if (fault == null && !faults.isEmpty()) {
                fault = faults.size() == answers.size()
                        ? faults.get(0)
                        : new Finding.Sometimes(faults.get(0), faults.size(), answers.size());
            }
            if (size != 2 && size != 3) {
                notes.add(
                        new Note.SuccessRate(size, successes, answers.size(), answers.size() > 1 && areAlike(answers)));
                unsolved.addAll(successes == 0 ? List.of(size) : List.of());
            }
        }
        if (fault == null && !unsolved.isEmpty() && (asked != null || unsolved.size() == runs.size())) {
            fault = nothingFound(requireNonNull(runs.get(unsolved.get(0))), judge.reading());
        }
        return new CheckResult(
                new CheckResult.Called(invocation, judge, fixedSizes, false),
                List.copyOf(runs.keySet()),
                fault,
                null,
                List.copyOf(notes));
    }

    /** Runs it until there are enough runs, or the check has used a number of timeouts. */
    private static List<Answer> runsAt(Program program, Invocation invocation, int size, boolean brief, double timeouts)
            throws IOException {
        List<Answer> answers = new ArrayList<>();
        boolean solved;
        do {
            answers.add(program.answer(invocation, size, answers.size(), brief || !answers.isEmpty() ? 4 : 1));
            solved = size < 4 || answers.stream().anyMatch(Answer::showsASolution);
        } while (answers.size() < (brief ? RUNS_AT_SMALL_SIZES : solved ? RUNS : RUNS_TO_SAY_NEVER)
                && (program.hasRun(invocation, size, answers.size())
                        || program.hasTime(solved || brief ? timeouts : 1.8 * timeouts))
                && !(answers.size() >= RUNS_AT_SMALL_SIZES && areAlike(answers)));
        return answers;
    }

    private static boolean areAlike(List<Answer> answers) {
        return answers.stream().allMatch(Answer::showsABoard)
                && answers.stream().map(Answer::steadyText).distinct().count() == 1;
    }

    /** In whatever language it is written, a program that ends in other words when it fails has said that it failed. */
    private static boolean isOwnedUpTo(Finding finding, Answer failure, List<Answer> all) {
        List<Set<String>> successes = all.stream()
                .filter(Answer::showsASolution)
                .map(Answer::closingWords)
                .toList();
        return finding instanceof Finding.WrongBoard
                && (failure.showsASolution()
                        || (!successes.isEmpty() && successes.stream().noneMatch(failure.closingWords()::equals)));
    }

    private static Finding nothingFound(List<Answer> answers, Reading reading) {
        Answer first = answers.get(0);
        if (first.reply().ending().isLimit()) {
            return new Finding.TooSlowToJudge(first.size(), first.reply().ending());
        } else if (!first.hasNoFragments()
                || (reading.notation() == null && !answers.stream().allMatch(Answer::saysNone))) {
            return new Finding.Unreadable(first.size(), !first.hasNoFragments(), first.text());
        }
        return answers.size() >= RUNS_TO_SAY_NEVER || (answers.size() > 1 && areAlike(answers))
                ? new Finding.NeverSucceeds(first.size(), answers.size())
                : new Finding.TooFewRuns(first.size(), answers.size());
    }

    /** Runs a program with threads again and again, since a race between them need not show the first time. */
    static Optional<Finding> raceIn(Program program, Invocation invocation, Judge judge, int size) throws IOException {
        List<Finding> faults = new ArrayList<>();
        int runs = 1;
        for (; runs < RUNS_TO_FIND_A_RACE && program.hasTime(0.5); runs++) {
            judge.judge(program.answer(invocation, size, runs, 1), new HashSet<>())
                    .filter(Finding.Wrong.class::isInstance)
                    .ifPresent(faults::add);
        }
        return faults.isEmpty()
                ? Optional.empty()
                : Optional.of(new Finding.Sometimes(faults.get(0), faults.size(), runs));
    }
}
