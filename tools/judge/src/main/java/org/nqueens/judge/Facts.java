package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;

/**
 * What a verdict rests on: a program's answers, how they are read, and what the user stated.
 *
 * @param answers of a program with a fixed n, one for each run and each size that it is judged at
 * @param statedSizes null without {@code --sizes}
 */
record Facts(
        Runs runs,
        List<Answer> answers,
        Reading reading,
        @Nullable List<Integer> statedSizes,
        boolean isTaskStated) {
    static Facts of(Runs runs, Requirements requirements) {
        Task task = requirements.task() != null ? requirements.task() : runs.leetCodesTask();
        List<Integer> fixed =
                runs.sizesShown().isEmpty() ? requireNonNullElse(requirements.sizes(), List.of()) : runs.sizesShown();
        List<Answer> answers = runs.isGivenSize()
                ? runs.answers()
                : fixed.stream()
                        .flatMap(size -> runs.answers().stream().map(run -> new Answer(run.reply(), size)))
                        .toList();
        return new Facts(runs, answers, Reading.of(answers, task), requirements.sizes(), task != null);
    }

    boolean areSizesStated() {
        return statedSizes != null;
    }

    List<Integer> sizesAnswered() {
        return answers.stream().map(Answer::size).distinct().toList();
    }

    List<Answer> at(int size) {
        return answers.stream().filter(answer -> answer.size() == size).toList();
    }

    List<Answer> finishedAt(int size) {
        return at(size).stream().filter(answer -> !answer.wasCut()).toList();
    }
}
