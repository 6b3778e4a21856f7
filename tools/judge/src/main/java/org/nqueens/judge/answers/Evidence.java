package org.nqueens.judge.answers;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.nqueens.formats.reading.Notation;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;

/**
 * All the runs of one way of calling a program.
 *
 * @param answers in the order run, so the first at each size is that of the first seed
 * @param inOneProcess those of a function that was called many times in one process, as LeetCode would
 * @param isExercise whether it is a function that LeetCode or its like asks for by name
 */
public record Evidence(Invocation invocation, List<Answer> answers, List<Answer> inOneProcess, boolean isExercise) {
    public static final int TEXTBOOK_SIZE = 8;

    public boolean takesSize() {
        return invocation.way() != Invocation.Way.NOT_AT_ALL;
    }

    /** Returns the sizes that the answers are about. There are none if the program takes no n and shows none. */
    public List<Integer> sizes() {
        return from(1).stream().map(Answer::size).distinct().toList();
    }

    /** Returns the answers from a size up, smallest first. */
    public List<Answer> from(int size) {
        return answers.stream()
                .filter(answer -> answer.size() >= size)
                .sorted(Comparator.comparingInt(Answer::size))
                .toList();
    }

    public List<Answer> at(int size) {
        return answers.stream().filter(answer -> answer.size() == size).toList();
    }

    /** Tells whether it was seen to follow n: at two sizes, it gave boards of that size or the right count. */
    public boolean followsSize() {
        return answers.stream().map(Answer::steadyText).distinct().count() > 1
                && (holdsAtTwoSizes(Answer::showsABoard) || new Totals(from(4)).followSize());
    }

    public boolean isRightAtTwoSizes() {
        return followsSize() && (holdsAtTwoSizes(Answer::showsASolution) || new Totals(from(4)).followSize());
    }

    private boolean holdsAtTwoSizes(Predicate<Answer> test) {
        return from(4).stream()
                        .filter(answer ->
                                test.test(answer) && answer.sizesShown(true).higher(answer.size()) == null)
                        .map(Answer::size)
                        .distinct()
                        .count()
                >= 2;
    }

    public boolean showsABoard() {
        return from(4).stream().anyMatch(Answer::showsABoard);
    }

    /** Tells whether two seeds change its boards or, if it shows none, what it says. */
    public boolean isRandom() {
        boolean byBoards = showsABoard();
        Map<Integer, Answer> firsts = new HashMap<>();
        return answers.stream()
                .anyMatch(answer -> differ(firsts.computeIfAbsent(answer.size(), size -> answer), answer, byBoards));
    }

    /** A run that was stopped is cut anywhere. It differs if it starts otherwise, or if the other needed far less time. */
    private static boolean differ(Answer first, Answer other, boolean byBoards) {
        if (first.equals(other)) {
            return false;
        } else if (!first.wasStopped() && !other.wasStopped()) {
            return byBoards
                    ? !first.boards().equals(other.boards())
                    : !first.steadyText().equals(other.steadyText());
        }
        String one = firstLines(first);
        String two = firstLines(other);
        return !(one.startsWith(two) || two.startsWith(one)) || first.outlasts(other);
    }

    private static String firstLines(Answer answer) {
        String text = answer.steadyText();
        return text.substring(0, text.lastIndexOf('\n', 2000) + 1);
    }

    /** Tells a list of boards, which an exercise must fill with them all, from a single board. */
    public boolean returnsAllBoards() {
        return isExercise
                && answers.stream()
                        .anyMatch(answer -> answer.reply().hasValue()
                                && answer.text()
                                        .matches(
                                                answer.tally(Notation.GRID, null)
                                                                        .boards()
                                                                > 0
                                                        ? "(?s)\\[\\[(\\[|\"[^\"]{2}).*"
                                                        : "(?s)\\[\\[.*"));
    }

    /** Tells whether a number in it is meant as the count, because it is right at some size or an exercise returns it. */
    public boolean givesCounts(Decoder decoder) {
        return from(4).stream()
                .map(answer -> at(answer.size()).get(0))
                .anyMatch(answer -> decoder.totalIn(answer)
                        .filter(total -> isExercise || answer.isTheCount(total))
                        .isPresent());
    }

    /** Goes by the largest board, which needs the most room. */
    boolean mayHoldABoard() {
        List<Answer> all = from(4);
        return all.isEmpty() || all.get(all.size() - 1).mayHoldABoard();
    }

    /**
     * Tells whether no reading could find an answer in it: it ends well, writes nowhere else, and prints too little for
     * a board. Unless it says that there is none, it must also print the same every time, and be known to be about n.
     */
    boolean holdsNoAnswer(boolean statesOneNumber) {
        List<Answer> all = from(4);
        if (mayHoldABoard() || !answers.stream().map(Answer::reply).allMatch(Reply::leftNothingElse)) {
            return false;
        }
        boolean isSteady = all.stream()
                .allMatch(
                        answer -> answer.text().equals(at(answer.size()).get(0).text()));
        return all.stream().allMatch(answer -> Words.sayNone(answer.text()))
                || (isSteady && (takesSize() || statesOneNumber));
    }
}
