package org.nqueens.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.process.Execution;

/**
 * Rule 1, calling. A function is called if the user names it, if it has one of LeetCode's names, or if there is no main
 * and it is the only one that takes a single number. A whole program gets n on stdin, as an argument or not at all. So
 * a file with a main and a helper {@code place(int row)} is only run whole.
 */
final class Calling {
    private final Program program;
    private final Requirements requirements;
    private final Schedule schedule;

    private Calling(Program program, Requirements requirements) {
        this.program = program;
        this.requirements = requirements;
        schedule = new Schedule(program, requirements);
    }

    static CheckResult judge(Program program, Requirements requirements) throws IOException {
        CheckResult result = new Calling(program, requirements).judge();
        boolean fallsShort =
                result.finding() instanceof Finding.SizeIsFixed || result.finding() instanceof Finding.OtherTask;
        Build.Entry called = result.subject() instanceof CheckResult.Called subject
                ? subject.invocation().function()
                : null;
        boolean isNamed = program.functions().stream()
                .anyMatch(function -> function.isNamed(String.valueOf(requirements.entry())));
        List<String> others = program.functions().stream()
                .filter(function -> !function.equals(called))
                .map(Build.Entry::name)
                .distinct()
                .toList();
        return (result.isDecided() && !fallsShort) || others.isEmpty() || isNamed
                ? result
                : result.with(new Note.Candidates(others));
    }

    private CheckResult judge() throws IOException {
        String entry = requirements.entry();
        boolean hasMain = !program.main().isEmpty();
        if (entry != null && !(hasMain && ("." + entry).endsWith(".main"))) {
            Build.Entry named = first(function -> function.isNamed(entry));
            return named == null
                    ? notJudged(Finding.Obstacle.NO_SUCH_FUNCTION, entry)
                    : decide(schedule.all(Invocation.of(named)));
        }
        Runs whole = hasMain ? schedule.all(wayToRunWhole()) : null;
        boolean isSilent = whole == null || whole.printsNothing();
        Build.Entry function = entry != null || requirements.stdin() != null ? null : function(isSilent);
        if (whole != null && (function == null || stands(whole))) {
            return decide(whole);
        } else if (function == null) {
            return notJudged(Finding.Obstacle.NO_ENTRY, "");
        }
        Runs called = schedule.all(Invocation.of(function));
        boolean answers = called.areProven()
                || (called.leetCodesTask() != null
                        && called.answers().stream()
                                .anyMatch(answer -> answer.reply().hasValue()));
        // A main that takes n is the program, even if a fault keeps it silent.
        boolean isAllThereIs = requirements.areStated() && (whole == null || !whole.isGivenSize());
        if (answers || (isSilent && (function.isLeetCodes() || isAllThereIs))) {
            return decide(called);
        }
        return whole != null ? decide(whole) : notJudged(Finding.Obstacle.NO_ENTRY, "");
    }

    /** A program that prints is judged by what it prints: a function inside it cannot turn wrong output into a pass. */
    private boolean stands(Runs whole) {
        return whole.areProven()
                && (whole.isGivenSize()
                        || Decision.of(whole, requirements.withoutDemands()).isFault());
    }

    private Build.@Nullable Entry function(boolean hasNoMain) {
        boolean needsBoards = requirements.task() != null && requirements.task() != Task.COUNT;
        Build.Entry preferred = first(each -> each.isNamed(needsBoards ? "solveNQueens" : "totalNQueens"));
        return preferred != null
                ? preferred
                : first(each ->
                        each.isLeetCodes() || (hasNoMain && program.functions().size() == 1));
    }

    private Build.@Nullable Entry first(Predicate<Build.Entry> test) {
        return program.functions().stream()
                .filter(function -> !function.harness().isEmpty())
                .filter(test)
                .findFirst()
                .orElse(null);
    }

    /** Takes the first way in which it is proven to take n. Failing that, it takes the way that makes a difference to it. */
    private Invocation wayToRunWhole() throws IOException {
        List<Invocation> ways = Invocation.waysToRunWhole(program.main(), program.hints(), requirements.stdin());
        List<Runs> tried = new ArrayList<>();
        Runs bare = null;
        for (Invocation way : ways) {
            if (way.way() == Invocation.Way.STDIN
                    && bare != null
                    && program.hints().waitsVisibly()
                    && !bare.answers().get(0).reply().wantsInput()) {
                continue;
            }
            Runs runs = tryFirst(way);
            if (ways.size() == 1 || (runs.isGivenSize() && runs.areProven())) {
                return runs.invocation();
            }
            bare = runs.isGivenSize() ? bare : runs;
            tried.add(runs);
        }
        Runs without = requireNonNull(bare);
        return tried.stream()
                .filter(runs -> mayTakeSize(runs, without))
                .findFirst()
                .orElse(without)
                .invocation();
    }

    /** Stdin stays open, as a keyboard does, so that a second question shows. A program that reads to its end needs it closed. */
    private Runs tryFirst(Invocation way) throws IOException {
        Runs open = schedule.first(program.hints().waitsVisibly() ? way.withOpenStdin() : way);
        Answer first = open.answers().get(0);
        if (way.stdin().isEmpty() || open.areProven() || first.reply().ending() != Execution.Ending.WANTED_MORE_INPUT) {
            return open;
        }
        Runs closed = schedule.first(way);
        return closed.areProven()
                        || (way.way().isSureToGiveSize() && first.text().isBlank())
                ? closed
                : open;
    }

    private boolean mayTakeSize(Runs runs, Runs bare) {
        Answer without = bare.answers().get(0);
        boolean isRead = runs.invocation().way() == Invocation.Way.STDIN
                ? program.hints().readsStdin()
                : program.hints().readsArguments();
        return runs.isGivenSize()
                && !bare.areProven()
                && (isRead || without.reply().wantsInput())
                && runs.answers().stream()
                        .anyMatch(answer -> !(answer.wasCut() && without.wasCut())
                                && (!answer.text().equals(without.text())
                                        || answer.reply().ending()
                                                != without.reply().ending()
                                        || !Objects.equals(
                                                answer.reply().crash(),
                                                without.reply().crash())));
    }

    private CheckResult decide(Runs runs) {
        return Decision.of(runs, requirements);
    }

    private static CheckResult notJudged(Finding.Obstacle obstacle, String detail) {
        return CheckResult.of(new Finding.NotJudged(obstacle, detail));
    }
}
