package org.nqueens.judge.answers;

import java.util.List;
import java.util.Optional;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;

/** What is worth telling an author about how her boards and numbers were taken. */
public final class AnswerNotes {
    private AnswerNotes() {}

    /** Takes the answers that were judged, from the smallest size up, and the faults that were found in them. */
    public static Optional<Note> on(Reading reading, List<Answer> judged, List<Finding> faults) {
        List<Answer> large = judged.stream()
                .filter(answer -> answer.size() >= 4 && answer.size() <= ExpectedAnswers.LARGEST_PUBLISHED)
                .toList();
        if (large.isEmpty() || reading.mayGiveUp()) {
            return Optional.empty();
        }
        Answer last = large.get(large.size() - 1);
        long shown = reading.decoder().solutionsIn(last);
        long count = ExpectedAnswers.count(last.size());
        if (!faults.isEmpty()) {
            return reading.task() == Task.SOLVE && faults.stream().allMatch(Finding.WrongCount.class::isInstance)
                    ? Optional.of(new Note.OnlyTotalIsWrong(
                            judged.stream().map(Answer::size).toList()))
                    : Optional.empty();
        } else if (shown == 0) {
            return large.stream().allMatch(answer -> answer.showsABoard() || answer.fragments.contains(Notation.GRID))
                    ? Optional.of(Note.Plain.ONLY_COUNT_JUDGED)
                    : Optional.empty();
        } else if (shown > 1 && shown < count) {
            return Optional.of(new Note.ShowsOnlySome(last.size(), shown, count));
        } else if (last.reply().hasValue()) {
            return last.text().startsWith("[[[\"") ? Optional.of(Note.Plain.ROWS_ARE_NOT_STRINGS) : Optional.empty();
        } else if (Words.endInNoSolution(last.text())) {
            return Optional.of(Note.Plain.SAYS_THERE_IS_NONE);
        }
        return new Totals(large)
                .unjudgedLine()
                .filter(line ->
                        reading.task() == Task.SOLVE && last.sizesShown(true).size() == 1)
                .map(line -> new Note.DoubtfulTotal(last.size(), line, count));
    }
}
