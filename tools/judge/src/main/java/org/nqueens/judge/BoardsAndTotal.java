package org.nqueens.judge;

import java.util.List;
import java.util.Optional;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;

/** Where a program prints both boards and a total, says which of the two its verdict is about. */
final class BoardsAndTotal {
    private BoardsAndTotal() {}

    /** Takes the answers that were judged, from the smallest size up, and the faults that were found in them. */
    static Optional<Note> note(Judge judge, Samples samples, List<Answer> judged, List<Finding> faults) {
        if (judged.isEmpty() || judge.task() == Task.FIND) {
            return Optional.empty();
        } else if (judge.reading().notation() == null) {
            return judge.task() == Task.COUNT && samples.answers().stream().allMatch(Answer::showsPartsOfBoards)
                    ? Optional.of(Note.Plain.ONLY_COUNT_JUDGED)
                    : Optional.empty();
        } else if (faults.isEmpty()) {
            Answer last = judged.get(judged.size() - 1);
            return last.doubtfulTotal()
                    .map(line -> new Note.DoubtfulTotal(last.size(), line, ExpectedAnswers.count(last.size())));
        }
        return judge.task() == Task.SOLVE && faults.stream().allMatch(Finding.WrongCount.class::isInstance)
                ? Optional.of(new Note.OnlyTotalIsWrong(
                        judged.stream().map(Answer::size).toList()))
                : Optional.empty();
    }
}
