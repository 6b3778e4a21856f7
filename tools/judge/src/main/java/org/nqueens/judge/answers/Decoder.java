package org.nqueens.judge.answers;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Notation;
import org.nqueens.formats.reading.StatedNumber;

/**
 * Which of a program's boards and numbers are its answer.
 *
 * @param notation null if it shows no boards
 * @param heading the word that stands before its answers, if other boards stand under other words
 * @param total the label of the number that is its total; null if none is
 */
public record Decoder(
        @Nullable Notation notation,
        @Nullable String heading,
        @Nullable String total) {
    /** Takes the notation that shows the most solutions in some answers, and of those the one with least else. */
    static Decoder ofBoards(List<Answer> answers) {
        return Stream.of(Notation.values())
                .filter(notation -> answers.stream()
                        .anyMatch(answer -> answer.showsABoard(notation)
                                || (answer.reply().hasValue()
                                        && answer.tally(notation, null).boards() > 0)))
                .map(notation -> new Decoder(notation, null, null).withoutOtherBoards(answers))
                .max(Comparator.comparingLong((Decoder each) -> each.sum(answers, BoardTally::distinct))
                        .thenComparing(each -> each.sum(answers, BoardTally::filledIn) > 0)
                        .thenComparing(
                                each -> each.sum(answers, BoardTally::distinct) > 0 && each.seesOnlySolutions(answers)))
                .orElse(new Decoder(null, null, null));
    }

    /** Where not all boards are answers, looks for a heading that has every solution and nothing else. */
    private Decoder withoutOtherBoards(List<Answer> answers) {
        long solutions = sum(answers, BoardTally::distinct);
        if (solutions == 0 || seesOnlySolutions(answers)) {
            return this;
        }
        return answers.stream()
                .flatMap(answer -> answer.tallies.keySet().stream())
                .map(group -> new Decoder(notation, group.heading(), null))
                .distinct()
                .filter(each -> each.sum(answers, BoardTally::distinct) == solutions && each.seesOnlySolutions(answers))
                .findFirst()
                .orElse(this);
    }

    Decoder withTotal(@Nullable String label) {
        return new Decoder(notation, heading, label);
    }

    long sum(List<Answer> answers, ToLongFunction<BoardTally> measure) {
        return answers.stream().map(this::boards).mapToLong(measure).sum();
    }

    boolean seesOnlySolutions(List<Answer> answers) {
        return answers.stream().map(this::boards).allMatch(BoardTally::hasOnlyDistinctSolutions);
    }

    BoardTally boards(Answer answer) {
        return answer.tally(notation, heading);
    }

    public long solutionsIn(Answer answer) {
        return boards(answer).distinct();
    }

    public Optional<Long> totalIn(Answer answer) {
        return answer.number(total).map(StatedNumber::value);
    }

    /** Lists the boards of an answer in order. Those that are no solutions are left out, unless the answer is wrong. */
    public List<WrittenBoard> boardsIn(Answer answer, boolean isWrong) {
        BoardTally boards = boards(answer);
        boolean allAreMeant = boards.filledIn() == 0 || answer.reply().hasValue();
        return boards.inOrder.stream()
                .filter(board ->
                        board.fault(boards.set.puzzle()).isEmpty() || (isWrong && (allAreMeant || board.isFilledIn())))
                .toList();
    }
}
