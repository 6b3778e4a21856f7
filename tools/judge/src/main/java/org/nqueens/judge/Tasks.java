package org.nqueens.judge;

import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.answers.Reading;

/** Infers from its first answers what a program sets out to do. */
final class Tasks {
    private Tasks() {}

    static Task infer(Samples samples) {
        Reading reading = samples.reading();
        if (reading.notation() == null) {
            return reading.countKey() == null ? Task.SOLVE : Task.COUNT;
        }
        if (showsAll(samples)) {
            return Task.SOLVE;
        }
        boolean givesExamples = samples.answers().stream()
                .allMatch(answer -> reading.hasRightCount(answer)
                        && reading.showsOnlySolutions(answer)
                        && reading.solutionsIn(answer) > 0);
        if (givesExamples && samples.answers().stream().allMatch(answer -> reading.solutionsIn(answer) <= 5)) {
            return Task.COUNT;
        }
        if (!samples.answers().stream().allMatch(reading::givesOneAnswer)) {
            return Task.SOLVE;
        }
        return samples.answers().stream().allMatch(reading::statesATotal) ? Task.COUNT : Task.FIND;
    }

    static boolean showsAll(Samples samples) {
        return samples.answers().stream()
                .allMatch(answer -> answer.size() <= Reading.LARGEST_COUNTED
                        && samples.reading().solutionsIn(answer) == ExpectedAnswers.count(answer.size()));
    }

    /** Tells a list of boards, which an exercise must fill with them all, from a single board. */
    static boolean returnsAllBoards(Samples samples) {
        String shape = samples.reading().notation() == Notation.COLUMNS_FROM_0
                ? "(?s)\\[\\[.*"
                : "(?s)\\[\\[(\\[|]|\"[^\"]{2}).*";
        return samples.answers().stream()
                .anyMatch(answer -> answer.reply().hasValue() && answer.text().matches(shape));
    }
}
