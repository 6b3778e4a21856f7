package org.nqueens.judge.answers;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.nqueens.engine.ExpectedAnswers;

/** Finds which of a program's numbers is its total, by how each changes with n. */
final class Totals {
    private final List<Answer> answers;
    private final List<Answer> unsolvable;
    private final List<Series> all;
    private final List<Series> statedOnce;

    /** Uses the first answer that ran to its end at each size from 4 up whose count is at hand. */
    Totals(List<Answer> given) {
        Set<Integer> sizes = new HashSet<>();
        answers = given.stream()
                .filter(answer -> !answer.wasStopped() && !answer.reply().hasCrashed())
                .filter(answer -> answer.size() >= 4
                        && answer.size() <= ExpectedAnswers.LARGEST_PUBLISHED
                        && sizes.add(answer.size()))
                .toList();
        unsolvable = given.stream().filter(answer -> answer.size() == 2).toList();
        all = Series.in(answers).stream().filter(series -> !series.echoesSize()).toList();
        statedOnce = all.stream().filter(Series::isStatedOnce).toList();
    }

    /** Tells whether one of the numbers is the true count at two sizes. */
    boolean followSize() {
        return all.stream().anyMatch(series -> series.sizesRight() >= 2);
    }

    /** Returns the number that is the true count at most sizes, or else one that follows it. */
    private Optional<Series> shownByTheRuns() {
        return statedOnce.stream()
                .filter(series -> 2 * series.sizesRight() > answers.size())
                .max(Comparator.comparingLong(Series::sizesRight))
                .or(() -> first(Series::followsTheCount));
    }

    private Optional<Series> first(Predicate<Series> test) {
        return statedOnce.stream().filter(test).findFirst();
    }

    private Optional<Series> named() {
        return first(series -> Words.nameATotal(series.line()));
    }

    /** The last of the boards' own numbers is a total too, if it is right and no other is stated. */
    private Optional<Series> lastOfTheNumbering() {
        return all.stream().filter(Series::isAlwaysRight).findFirst();
    }

    /** Returns a decoder for each way to read the numbers beside some boards. With two, the runs leave a doubt. */
    List<Decoder> beside(Decoder boards) {
        Series sure = shownByTheRuns().orElse(null);
        Series doubtful = Series.in(answers).stream()
                .filter(series -> !series.grows() && series.isStatedOnce() && Words.nameAllThereAre(series.line()))
                .findFirst()
                .orElse(null);
        boolean showsOne = answers.stream().map(boards::boards).allMatch(BoardTally::isOneAnswer);
        for (Series series : sure == null ? statedOnce : List.<Series>of()) {
            boolean isStuck = !showsOne && series.isAlways(0);
            boolean countsBoards = series.countsTheBoards(boards);
            boolean isNamed = showsOne ? Words.nameAllThereAre(series.line()) : Words.nameATotal(series.line());
            if (isNamed && (isStuck || countsBoards || (answers.size() == 1 && series.isNearTheCount()))) {
                sure = series;
            } else if (answers.size() > 1 && (isStuck || (showsOne && countsBoards && isUnnamedTally(series)))) {
                doubtful = series;
            }
        }
        if (sure == null && doubtful != null) {
            return List.of(boards.withTotal(doubtful.label()), boards);
        }
        return List.of(boards.withTotal(Optional.ofNullable(sure)
                .or(this::lastOfTheNumbering)
                .map(Series::label)
                .orElse(null)));
    }

    /**
     * Returns the label of the total, where no board is shown. A number that is never right is taken for it if it is
     * called so, unless it is the 1 of a program that shows one solution in a form that is not read.
     */
    Optional<String> alone(boolean mayHoldABoard) {
        return shownByTheRuns()
                .or(() -> all.stream()
                        .filter(series -> series.sizesRight() >= Math.min(2, answers.size()))
                        .findFirst())
                .or(() -> named().filter(series -> !(mayHoldABoard && series.isAlways(1))))
                .map(Series::label);
    }

    /** Tells whether a 1 beside one board turns into a 0 where there is none, in words that do not say what it counts. */
    private boolean isUnnamedTally(Series series) {
        return !Words.nameATotal(series.line())
                && !unsolvable.isEmpty()
                && new Series(series.label(), unsolvable).isAlways(0);
    }

    /** Returns the label of the one number that it states, if it states only one. */
    Optional<String> only() {
        return all.size() == 1 ? Optional.of(all.get(0).label()) : Optional.empty();
    }

    boolean countsItsBoards(Decoder boards) {
        return first(series -> series.countsTheBoards(boards)).isPresent();
    }

    boolean countUpToSymmetry() {
        return shownByTheRuns().isEmpty()
                && first(series -> series.countsUpToSymmetry()
                                && (answers.size() > 1 || answers.get(0).size() >= 8))
                        .isPresent();
    }

    /** Returns a line that speaks of solutions, if the runs do not show any number to be the total. */
    Optional<String> unjudgedLine() {
        return shownByTheRuns().isPresent() ? Optional.empty() : named().map(Series::line);
    }
}
