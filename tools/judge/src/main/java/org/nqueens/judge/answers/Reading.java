package org.nqueens.judge.answers;

import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.Notation;

/**
 * How a program's answers are read. It is learned from sizes of 4 and more, and then applied to every size.
 *
 * @param notation null if it shows no boards
 * @param heading the word that stands before its answers, if other boards stand under other words
 * @param countKey which of its numbers is the count; null if none is
 */
public record Reading(
        @Nullable Notation notation,
        @Nullable String heading,
        @Nullable String countKey) {
    /** OEIS A002562: the solutions up to symmetry, from n = 4. */
    private static final List<Long> UP_TO_SYMMETRY = List.of(1L, 2L, 1L, 6L, 12L, 46L, 92L, 341L, 1787L);

    /** The largest size whose count is at hand. */
    public static final int LARGEST_COUNTED = 17;

    public static Reading learn(List<Answer> samples) {
        Notation notation = Stream.of(Notation.values())
                .filter(each -> hasOneForEachSolution(samples, each)
                        || sum(
                                        samples,
                                        each,
                                        null,
                                        each == Notation.GRID ? tally -> tally.set.boards() : BoardTally::filledIn)
                                > 0
                        || samples.stream()
                                .anyMatch(sample -> sample.reply().hasValue()
                                        && sample.tally(each, null).set.boards() > 0))
                .max(Comparator.comparingLong((Notation each) -> sum(samples, each, null, BoardTally::distinct))
                        .thenComparing(each -> samples.stream()
                                        .allMatch(sample ->
                                                sample.tally(each, null).hasOnlyDistinctSolutions())
                                && sum(samples, each, null, BoardTally::distinct) > 0)
                        .thenComparing(each -> sum(samples, each, null, BoardTally::filledIn) > 0)
                        .thenComparing(each -> hasOneForEachSolution(samples, each)))
                .orElse(null);
        boolean showsFullBoards =
                sum(samples, notation, null, BoardTally::filledIn) > 0 || hasOneForEachSolution(samples, notation);
        String countKey = countKey(
                samples.stream()
                        .filter(sample -> sample.size() <= LARGEST_COUNTED)
                        .toList(),
                showsFullBoards);
        return notation == null
                        || (!showsFullBoards && countKey != null && !miscountsItsBoards(samples, notation, countKey))
                ? new Reading(null, null, countKey)
                : new Reading(notation, headingOfAnswers(samples, notation), countKey);
    }

    /** Boards that are not filled in are still its answers if there are just as many of them as there are solutions. */
    private static boolean hasOneForEachSolution(List<Answer> samples, @Nullable Notation notation) {
        return samples.stream()
                .anyMatch(sample -> sample.size() <= LARGEST_COUNTED
                        && sample.tally(notation, null).allAlike
                        && sample.tally(notation, null).set.boards() == ExpectedAnswers.count(sample.size()));
    }

    /** They are its answers too if it counts just those, and the count is wrong. They then show why. */
    private static boolean miscountsItsBoards(List<Answer> samples, Notation notation, String countKey) {
        return hits(samples, countKey) < samples.size()
                && samples.stream()
                        .allMatch(sample -> sample.number(countKey)
                                .filter(count -> count.value()
                                        == sample.tally(notation, null).set.boards())
                                .isPresent());
    }

    private static long sum(
            List<Answer> samples,
            @Nullable Notation notation,
            @Nullable String heading,
            ToLongFunction<BoardTally> measure) {
        return samples.stream()
                .map(sample -> sample.tally(notation, heading))
                .mapToLong(measure)
                .sum();
    }

    /** Where not all boards are answers, looks for a heading that has every solution and nothing else. */
    private static @Nullable String headingOfAnswers(List<Answer> samples, Notation notation) {
        long solutions = sum(samples, notation, null, BoardTally::distinct);
        if (solutions == 0
                || samples.stream()
                        .allMatch(sample -> sample.tally(notation, null).hasOnlyDistinctSolutions())) {
            return null;
        }
        return samples.stream()
                .flatMap(sample -> sample.tallies.keySet().stream())
                .flatMap(group -> Stream.ofNullable(group.heading()))
                .distinct()
                .filter(heading -> sum(samples, notation, heading, BoardTally::distinct) == solutions
                        && samples.stream()
                                .allMatch(sample ->
                                        sample.tally(notation, heading).hasOnlyDistinctSolutions()))
                .findFirst()
                .orElse(null);
    }

    /** Takes the number that is the true count, or else the only one that can be meant as the count. */
    private static @Nullable String countKey(List<Answer> samples, boolean besideBoards) {
        if (!besideBoards
                && samples.stream()
                        .anyMatch(sample ->
                                sample.reply().hasValue() && sample.text().matches("-?\\d+"))) {
            return StatedNumber.in("0").get(0).key();
        }
        List<StatedNumber> candidates = samples.stream()
                .limit(3)
                .flatMap(sample -> sample.numbers.stream()
                        .limit(40)
                        .filter(number -> !isEchoOfSize(number, sample, samples) && !isRunningNumber(number, samples)))
                .collect(toMap(StatedNumber::key, number -> number, (first, later) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .filter(number -> !besideBoards
                        || number.claimsToBeTheTotal()
                        || samples.size() > 1
                        || number.value() > samples.get(0).size())
                .toList();
        long needed = besideBoards ? samples.size() : Math.min(2, samples.size());
        Optional<StatedNumber> right = candidates.stream()
                .filter(number -> hits(samples, number.key()) >= needed)
                .max(Comparator.comparingLong((StatedNumber number) -> hits(samples, number.key()))
                        .thenComparing(StatedNumber::claimsToBeTheTotal));
        List<StatedNumber> meant = candidates.stream()
                .filter(number -> besideBoards
                        ? isSurelyTheTotal(number, samples)
                        : number.claimsToBeTheTotal() || (candidates.size() == 1 && !number.isAboutSomethingElse()))
                .toList();
        // Boards that are numbered end on the true count, whatever total is stated.
        return (meant.size() == 1 && (besideBoards || right.isEmpty()) ? Optional.of(meant.get(0)) : right)
                .map(StatedNumber::key)
                .orElse(null);
    }

    /**
     * "Found 3 solutions" leaves no doubt. "Count: 3" and "They fit in 3 ways" could be about something else, so they
     * must also be near the true count, as a total that is doubled or off by one is and a measure of work is not.
     */
    private static boolean isSurelyTheTotal(StatedNumber number, List<Answer> samples) {
        boolean isPlain = number.hasOnlyPlainWords();
        boolean isNear = samples.stream().allMatch(sample -> {
            long count = ExpectedAnswers.count(sample.size());
            return sample.number(number.key())
                    .filter(same -> same.value() <= 2 * count && (isPlain || 2 * same.value() > count))
                    .isPresent();
        });
        return number.claimsToBeTheTotal() && (number.namesSolutions() ? isPlain || isNear : isPlain && isNear);
    }

    /** Tells whether a number only labels a board that is not the last, as 38 does if "Solution 39" follows. */
    private static boolean isRunningNumber(StatedNumber number, List<Answer> samples) {
        return samples.stream()
                .allMatch(sample -> sample.number(number.key())
                        .map(same -> sample.numbers.stream().anyMatch(same::isContinuedBy))
                        .orElse(true));
    }

    /** Tells whether a number only repeats n, or n less some constant, as the last index of a loop does. */
    private static boolean isEchoOfSize(StatedNumber number, Answer seenIn, List<Answer> samples) {
        long offset = samples.size() == 1 ? 0 : number.value() - seenIn.size();
        return samples.stream()
                .allMatch(sample -> sample.number(number.key())
                        .filter(same -> same.value() - sample.size() == offset)
                        .isPresent());
    }

    private static long hits(List<Answer> samples, @Nullable String key) {
        return samples.stream()
                .filter(sample -> sample.number(key)
                        .filter(number -> number.value() == ExpectedAnswers.count(sample.size()))
                        .isPresent())
                .count();
    }

    BoardTally boards(Answer answer) {
        return answer.tally(notation, heading);
    }

    public long solutionsIn(Answer answer) {
        return boards(answer).distinct();
    }

    public boolean hasRightCount(Answer answer) {
        return answer.size() <= LARGEST_COUNTED && hits(List.of(answer), countKey) == 1;
    }

    public boolean countsUpToSymmetry(List<Answer> samples) {
        return notation == null
                && samples.stream()
                        .allMatch(sample -> sample.size() - 4 < UP_TO_SYMMETRY.size()
                                && sample.numbers.stream()
                                        .anyMatch(number -> number.value() == UP_TO_SYMMETRY.get(sample.size() - 4)
                                                && sample.numbers.stream().noneMatch(number::isContinuedBy))
                                && !hasRightCount(sample));
    }

    public boolean isEmpty() {
        return notation == null && countKey == null;
    }

    public boolean showsOnlySolutions(Answer answer) {
        return boards(answer).hasOnlyDistinctSolutions();
    }

    /** Tells whether it shows one board, or a series that ends in its only solution. */
    public boolean givesOneAnswer(Answer answer) {
        BoardTally boards = boards(answer);
        return boards.distinct() == 1
                ? boards.lastWrong == null && !(boards.allAlike && boards.set.boards() > 2)
                : boards.distinct() == 0 && boards.set.boards() <= 1;
    }

    public boolean statesATotal(Answer answer) {
        return hasRightCount(answer)
                || answer.number(countKey)
                        .filter(StatedNumber::claimsToBeComplete)
                        .isPresent();
    }

    /** Lists the boards of an answer in order. Those that are no solutions are left out, unless the answer is wrong. */
    public List<WrittenBoard> boardsIn(Answer answer, boolean isWrong) {
        BoardTally boards = boards(answer);
        return boards.inOrder.stream()
                .filter(board -> board.fault(boards.set.puzzle()).isEmpty()
                        || (isWrong
                                && (board.isFilledIn()
                                        || boards.filledIn() == 0
                                        || answer.reply().hasValue())))
                .toList();
    }

    public Optional<Long> countIn(Answer answer) {
        return answer.number(countKey).map(StatedNumber::value);
    }
}
