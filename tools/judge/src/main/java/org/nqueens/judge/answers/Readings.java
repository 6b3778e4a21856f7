package org.nqueens.judge.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.reading.StatedNumber;

/** Lists the readings that fit a program's answers. Most programs have one. */
public final class Readings {
    private final Evidence evidence;
    private final List<Answer> answers;
    private final Totals totals;
    private final @Nullable Task stated;

    private Readings(Evidence evidence, @Nullable Task stated) {
        this.evidence = evidence;
        this.stated = stated;
        answers = evidence.from(4);
        totals = new Totals(evidence.from(1));
    }

    /** Returns none if no answer can be made out. The strictest comes first. */
    public static List<Reading> fitting(Evidence evidence, @Nullable Task stated) {
        return new Readings(evidence, stated).all();
    }

    public static boolean countUpToSymmetry(Evidence evidence) {
        return !evidence.showsABoard() && new Totals(evidence.from(4)).countUpToSymmetry();
    }

    private List<Reading> all() {
        List<Reading> readings = new ArrayList<>();
        boolean isRandom = evidence.isRandom();

        for (Decoder decoder : decoders()) {
            for (Task task : stated == null ? tasks(decoder, isRandom) : List.of(stated)) {
                Successes successes = Successes.in(task == Task.FIND ? answers : List.of());
                readings.add(new Reading(decoder, task, stated != null, isRandom, successes));
            }
        }
        return readings;
    }

    private List<Decoder> decoders() {
        Decoder boards = Decoder.ofBoards(answers);
        Decoder none = new Decoder(null, null, null);
        Optional<String> total = answers.stream()
                        .anyMatch(answer ->
                                answer.reply().hasValue() && answer.text().matches("-?\\d+"))
                ? Optional.of(StatedNumber.in("0").get(0).label())
                : totals.alone(evidence.mayHoldABoard());
        // Boards with gaps only show a search under way, unless they are counted or there is nothing else.
        boolean areAnswers = boards.sum(answers, BoardTally::filledIn) > 0
                || answers.stream().map(boards::boards).anyMatch(BoardTally::isOneForEachSolution)
                || totals.countsItsBoards(boards)
                || total.isEmpty();
        if (boards.notation() != null && areAnswers) {
            return totals.beside(boards);
        } else if (total.isPresent()) {
            return List.of(none.withTotal(total.get()));
        }
        return evidence.holdsNoAnswer(totals.only().isPresent())
                ? List.of(none.withTotal(totals.only().orElse(null)))
                : List.of();
    }

    /** Returns the tasks that it may have set out to do. */
    private List<Task> tasks(Decoder decoder, boolean isRandom) {
        List<Answer> ended = answers.stream()
                .filter(answer -> !answer.wasStopped() && !answer.reply().hasCrashed())
                .toList();
        boolean hasRightTotal = !ended.isEmpty()
                && ended.stream()
                        .allMatch(answer -> decoder.totalIn(answer)
                                .filter(answer::isTheCount)
                                .isPresent());
        Task lesser = decoder.total() == null ? Task.FIND : Task.COUNT;
        if (evidence.returnsAllBoards()) {
            return List.of(Task.SOLVE);
        } else if (decoder.notation() == null) {
            boolean mayHaveGivenUp =
                    isRandom && !hasRightTotal && Words.sayNone(answers.get(0).text());
            return List.of(mayHaveGivenUp ? Task.FIND : decoder.total() == null ? Task.SOLVE : Task.COUNT);
        } else if (showsMost(decoder)) {
            boolean mayShowItsTries =
                    hasRightTotal && decoder.sum(ended, boards -> boards.wrong) > 0 && showsAll(decoder, ended);
            return mayShowItsTries ? List.of(Task.SOLVE, Task.COUNT) : List.of(Task.SOLVE);
        } else if (isRandom) {
            return List.of(hasRightTotal && ended.size() > 1 ? Task.COUNT : Task.FIND);
        } else if (answers.stream().map(decoder::boards).allMatch(BoardTally::isOneAnswer)
                || stopsAtALimit(decoder, ended)) {
            boolean hasWrongExample = decoder.sum(ended, boards -> boards.lastWrong == null ? 0 : 1) > 0;
            return lesser == Task.COUNT && hasWrongExample ? List.of(Task.FIND, Task.COUNT) : List.of(lesser);
        } else if (evidence.sizes().size() == 1
                && decoder.seesOnlySolutions(answers)
                && decoder.solutionsIn(answers.get(0)) > 0) {
            // At one size, a list that stops early on purpose looks like one that is incomplete.
            return hasRightTotal
                    ? List.of(Task.COUNT)
                    : decoder.total() == null ? List.of(Task.SOLVE, Task.FIND) : List.of(Task.SOLVE);
        }
        return List.of(Task.SOLVE);
    }

    private static boolean showsAll(Decoder decoder, List<Answer> ended) {
        return ended.stream().allMatch(answer -> answer.isTheCount(decoder.solutionsIn(answer)));
    }

    /** Tells whether it shows more than half of the solutions, as no program that gives a few examples does. */
    private boolean showsMost(Decoder decoder) {
        return answers.stream()
                .filter(answer -> !answer.wasStopped() && answer.showsASolution())
                .max(Comparator.comparingInt(Answer::size))
                .filter(answer -> answer.size() <= ExpectedAnswers.LARGEST_PUBLISHED)
                .filter(answer -> 2 * decoder.solutionsIn(answer) > ExpectedAnswers.count(answer.size()))
                .filter(answer -> answer.size() > 6 || showsAll(decoder, answers))
                .isPresent();
    }

    /** Tells whether it shows all the solutions up to some number, and was seen to stop there at two sizes. */
    private static boolean stopsAtALimit(Decoder decoder, List<Answer> ended) {
        long most = ended.stream().mapToLong(decoder::solutionsIn).max().orElse(0);
        List<Answer> cut = ended.stream()
                .filter(answer -> !answer.isTheCount(decoder.solutionsIn(answer)))
                .toList();
        return most > 0
                && decoder.seesOnlySolutions(ended)
                && cut.stream().map(Answer::size).distinct().count() > 1
                && cut.stream().allMatch(answer -> decoder.solutionsIn(answer) == most);
    }
}
