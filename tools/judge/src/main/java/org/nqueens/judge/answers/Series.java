package org.nqueens.judge.answers;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.reading.StatedNumber;

/** The number that has one label, in each of a program's answers at several sizes. It may be the total. */
record Series(String label, List<Answer> answers) {
    /** OEIS A002562: the solutions up to symmetry, from n = 4. */
    private static final List<Long> UP_TO_SYMMETRY = List.of(1L, 2L, 1L, 6L, 12L, 46L, 92L, 341L, 1787L);

    /** A number that is close to a count of this many or more is not so by chance. */
    private static final int LARGE_COUNT = 40;

    /** Lists the series in answers from n = 4 up, one for each size. */
    static List<Series> in(List<Answer> answers) {
        return answers.stream()
                .limit(3)
                .flatMap(answer -> answer.numbers.stream())
                .map(StatedNumber::label)
                .distinct()
                .map(label -> new Series(label, answers))
                .toList();
    }

    private boolean holdsAtEverySize(BiPredicate<Answer, Long> test) {
        return sizesWhere(test) == answers.size();
    }

    private long sizesWhere(BiPredicate<Answer, Long> test) {
        return answers.stream()
                .filter(answer -> answer.number(label)
                        .filter(number -> test.test(answer, number.value()))
                        .isPresent())
                .count();
    }

    private Stream<StatedNumber> numbers() {
        return answers.stream().flatMap(answer -> answer.number(label).stream());
    }

    private long value(int index) {
        return answers.get(index).number(label).map(StatedNumber::value).orElse(0L);
    }

    private long count(int index) {
        return ExpectedAnswers.count(answers.get(index).size());
    }

    String line() {
        return numbers().reduce((first, last) -> last).orElseThrow().line();
    }

    /** Tells whether it is n, or n less some constant, as the last index of a loop is. */
    boolean echoesSize() {
        long offset = answers.size() == 1 ? 0 : value(0) - answers.get(0).size();
        return holdsAtEverySize((answer, value) -> value - answer.size() == offset);
    }

    /** Tells whether it grows with n, as a measure of work does and the count does not. */
    boolean grows() {
        return IntStream.range(1, answers.size()).allMatch(index -> value(index) > value(index - 1) + 1);
    }

    /** Tells a number that is stated once from one that runs through the output, as the boards' own numbers do. */
    boolean isStatedOnce() {
        return answers.stream()
                .allMatch(answer -> answer.numbers.stream()
                                .filter(number -> number.label().equals(label))
                                .map(StatedNumber::value)
                                .distinct()
                                .count()
                        <= 1);
    }

    long sizesRight() {
        return sizesWhere(Answer::isTheCount);
    }

    boolean isAlwaysRight() {
        return sizesRight() == answers.size();
    }

    /**
     * Tells whether it rises and falls with the true count, as one that is doubled or off by one does. The counts from
     * n = 4 are 2, 10, 4 and 40, and no measure of work follows those.
     */
    boolean followsTheCount() {
        if (answers.size() < 3) {
            return holdsAtEverySize((answer, value) -> {
                long count = ExpectedAnswers.count(answer.size());
                return count >= LARGE_COUNT && (Math.abs(value - count) <= 1 || value == 2 * count);
            });
        }
        long rise = value(1) - value(0);
        long run = count(1) - count(0);
        return rise * run >= run * run
                && holdsAtEverySize((answer, value) ->
                        (value - value(0)) * run == (ExpectedAnswers.count(answer.size()) - count(0)) * rise);
    }

    boolean countsTheBoards(Decoder decoder) {
        return holdsAtEverySize(
                (answer, value) -> value == decoder.boards(answer).boards());
    }

    boolean countsUpToSymmetry() {
        return holdsAtEverySize((answer, value) ->
                answer.size() - 4 < UP_TO_SYMMETRY.size() && value.equals(UP_TO_SYMMETRY.get(answer.size() - 4)));
    }

    boolean isAlways(long constant) {
        return holdsAtEverySize((answer, value) -> value == constant);
    }

    /** Tells whether it is small enough for a total, as a measure of work is not. */
    boolean isNearTheCount() {
        return holdsAtEverySize((answer, value) -> value <= 2 * ExpectedAnswers.count(answer.size()));
    }
}
