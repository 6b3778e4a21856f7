package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.CountTable;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SizeConstant;
import org.nqueens.programs.process.Execution;

/** Judges a program that does not take n, at the sizes that its output is about. */
final class FixedSize {
    private static final int TRIES_OF_A_LOCAL_SEARCH = 30;

    private final Program program;
    private final @Nullable SizeConstant constant;

    FixedSize(Program program, @Nullable SizeConstant constant) {
        this.program = program;
        this.constant = constant;
    }

    boolean hasConstant() {
        return constant != null;
    }

    int constantValue() {
        return constant == null ? 0 : constant.value();
    }

    boolean isLarge() {
        return constantValue() > Requirements.MUST_FINISH;
    }

    CheckResult check(String stdin) throws IOException {
        Invocation invocation = Invocation.of(Invocation.Way.NOT_AT_ALL, stdin);
        Answer answer = program.answer(invocation, 0);
        for (int seed = 1;
                program.hints.isLocalSearch()
                        && seed < TRIES_OF_A_LOCAL_SEARCH
                        && sizesOf(answer).isEmpty()
                        && answer.reply().exitCode() == 0
                        && program.hasTime(answer.reply().ending().isLimit() ? 1.5 : 0.5);
                seed++) {
            answer = program.answer(invocation, 0, seed, 1);
        }
        Reply reply = answer.reply();
        NavigableMap<Integer, Long> table = CountTable.in(answer);
        if (!table.isEmpty()
                && answer.sizesShown(true).isEmpty()
                && reply.ending() == Execution.Ending.EXITED
                && reply.crash() == null) {
            return judgeTable(invocation, table, Reading.learn(List.of(new Answer(reply, table.lastKey()))));
        }
        List<Integer> sizes = sizesOf(answer);
        if (reply.ending().isLimit()) {
            int size = sizes.isEmpty() ? constantValue() : sizes.get(sizes.size() - 1);
            return size == 0 || size > Requirements.MUST_FINISH || program.hints.isLocalSearch()
                    ? CheckResult.of(new Finding.TooSlowToJudge(size, reply.ending()))
                    : SizeSweep.failureOf(program, reply, size);
        } else if (sizes.isEmpty() && (reply.crash() != null || reply.wasKilled())) {
            return SizeSweep.failureOf(program, reply, constantValue());
        } else if (sizes.isEmpty() && answer.text().isBlank()) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.PRINTS_NOTHING, reply.stderr()));
        } else if (sizes.isEmpty() && constant == null) {
            return CheckResult.of(new Finding.Unreadable(0, !answer.hasNoFragments(), answer.text()));
        }
        return judge(invocation, sizes.isEmpty() ? List.of(constantValue()) : sizes);
    }

    /** Prefers the sizes of the solutions that it shows, then of its other boards, and then of a count that it states. */
    private List<Integer> sizesOf(Answer answer) {
        NavigableSet<Integer> solved = answer.sizesShown(true);
        NavigableSet<Integer> shown = answer.sizesShown(false);
        if (shown.contains(constantValue())) {
            return List.copyOf(solved.contains(constantValue()) ? solved : Set.of(constantValue()));
        } else if (!solved.isEmpty()) {
            return List.copyOf(solved);
        } else if (constant != null
                && constant.value() <= Reading.LARGEST_COUNTED
                && answer.states(ExpectedAnswers.count(constant.value()))) {
            return List.of(constant.value());
        }
        List<Integer> all = answer.sizesCounted();
        List<Integer> counted = all.stream()
                .filter(size -> size >= 8 || (all.size() == 1 && (shown.isEmpty() || shown.contains(size))))
                .toList();
        return counted.isEmpty() && constant == null && shown.size() == 1 ? List.copyOf(shown) : counted;
    }

    private CheckResult judgeTable(Invocation invocation, NavigableMap<Integer, Long> counts, Reading reading) {
        List<Integer> sizes = List.copyOf(counts.keySet());
        List<Integer> asked = requireNonNullElse(program.requirements.sizes(), sizes);
        Task task = requireNonNullElse(program.requirements.task(), Task.COUNT);
        Optional<Finding> fault = task != Task.COUNT
                ? Optional.of(new Finding.OtherTask(asked.get(0), Task.COUNT, task))
                : asked.stream()
                        .filter(size -> !Objects.equals(
                                counts.get(size), size <= Reading.LARGEST_COUNTED ? ExpectedAnswers.count(size) : -1))
                        .findFirst()
                        .map(size -> counts.containsKey(size)
                                ? new Finding.WrongCount(size, counts.get(size), ExpectedAnswers.count(size), "")
                                : new Finding.SizeIsFixed(size, sizes));
        return new CheckResult(
                new CheckResult.Called(invocation, new Judge(reading, Task.COUNT, false), sizes, false),
                asked.stream().filter(counts::containsKey).toList(),
                fault.orElse(null),
                null,
                List.of());
    }

    private CheckResult judge(Invocation invocation, List<Integer> sizes) throws IOException {
        List<Integer> asked = requireNonNullElse(program.requirements.sizes(), sizes);
        CheckResult result = null;
        List<Integer> judged = new ArrayList<>();
        Set<Note> notes = new LinkedHashSet<>();
        for (int size : sizes.containsAll(asked) ? asked : sizes) {
            if (result == null || result.finding() == null) {
                result = SizeSweep.checkOneSize(program, invocation, size, sizes);
                judged.addAll(result.sizes());
                notes.addAll(result.notes());
            }
        }
        result = new CheckResult(
                requireNonNull(result).subject(), judged, result.finding(), result.cause(), List.copyOf(notes));
        Optional<Integer> unmet =
                asked.stream().filter(size -> !sizes.contains(size)).findFirst();
        return unmet.isPresent() && result.finding() == null
                ? result.with(new Finding.SizeIsFixed(unmet.get(), sizes), null)
                : result;
    }
}
