package org.nqueens.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Proof;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;

/**
 * The runs of one way of calling a program. An answer of a program that is given no n has the size 0.
 *
 * @param inOneProcess the answers of a function that was called for many sizes in one process, as LeetCode does
 */
record Runs(Invocation invocation, List<Answer> answers, List<Answer> inOneProcess) {
    boolean isGivenSize() {
        return invocation.way() != Invocation.Way.NOT_AT_ALL;
    }

    boolean printsNothing() {
        return answers.stream()
                .allMatch(answer -> answer.reply().endedWell()
                        && answer.reply().printed().ends().isBlank());
    }

    /** Rule 3: lists the sizes that a program without n shows. */
    List<Integer> sizesShown() {
        return answers.stream()
                .filter(answer -> !isGivenSize())
                .flatMap(answer -> answer.sizesShown().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Rules 2 and 3: tells whether some of its output has proved to be an answer. */
    boolean areProven() {
        return isGivenSize() ? Proof.takesSize(answers) : !sizesShown().isEmpty();
    }

    /** Returns what LeetCode requires of a function of its name that prints nothing, or else null. Outside its class {@code Solution}, the name counts only where no answer is proven. */
    @Nullable
    Task leetCodesTask() {
        Build.Entry function = invocation.function();
        boolean prints = answers.stream()
                .anyMatch(answer -> !answer.reply().hasValue() && !answer.text().isBlank());
        if (function == null
                || !function.isLeetCodes()
                || prints
                || (areProven() && !function.name().startsWith("Solution."))) {
            return null;
        }
        return function.isNamed("totalNQueens") ? Task.COUNT : Task.SOLVE;
    }
}
