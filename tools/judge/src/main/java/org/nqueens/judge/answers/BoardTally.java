package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.SolutionSet;
import org.nqueens.formats.boards.WrittenBoard;

/** What is worth keeping of the boards of one size and notation in an output, however many they are. */
final class BoardTally {
    /** More than there are solutions of n = 14, the largest board whose solutions fit in the output limit as grids. */
    static final int MOST_KEPT = 400_000;

    private static final int MOST_LISTED = 20_000;

    final SolutionSet set;
    final List<WrittenBoard> inOrder = new ArrayList<>(); // the first few thousand
    long wrong; // boards that are filled in, and are no solutions
    SolutionSet.@Nullable NoSolution firstWrong;
    SolutionSet.@Nullable NoSolution lastWrong; // null if a solution came after it
    SolutionSet.@Nullable NoSolution lastUnfinished;
    SolutionSet.@Nullable Repeat firstRepeat;
    boolean startsAgain; // the first repeat is the first board, or stands further apart than boards usually do
    long lastLine;
    private long lastGap;

    BoardTally(Puzzle puzzle) {
        set = new SolutionSet(puzzle, MOST_KEPT);
    }

    void add(WrittenBoard board, long line) {
        if (inOrder.size() < MOST_LISTED) {
            inOrder.add(board);
        }
        SolutionSet.Misfit misfit = set.add(board).orElse(null);
        if (misfit instanceof SolutionSet.NoSolution unfinished && !board.isFilledIn()) {
            lastUnfinished = unfinished;
        } else if (misfit instanceof SolutionSet.NoSolution attacked) {
            wrong++;
            firstWrong = requireNonNullElse(firstWrong, attacked);
            lastWrong = attacked;
        } else {
            lastWrong = null;
            if (firstRepeat == null && misfit instanceof SolutionSet.Repeat repeat) {
                firstRepeat = repeat;
                startsAgain = set.solutions() == distinct() + 1 && (repeat.earlier() == 1 || line - lastLine > lastGap);
            }
        }
        lastGap = line - lastLine;
        lastLine = line;
    }

    long boards() {
        return set.boards();
    }

    int distinct() {
        return set.distinct().size();
    }

    long filledIn() {
        return set.solutions() + wrong;
    }

    boolean hasOnlyDistinctSolutions() {
        return wrong == 0 && firstRepeat == null;
    }

    boolean areAllAlike() {
        return inOrder.stream().distinct().count() == 1;
    }

    /** Tells whether there are just as many boards as solutions, whatever is on them. */
    boolean isOneForEachSolution() {
        int size = set.puzzle().size();
        return size <= ExpectedAnswers.LARGEST_PUBLISHED && boards() == ExpectedAnswers.count(size) && areAllAlike();
    }

    /** Tells whether it is one board, or a series that ends in its only solution. */
    boolean isOneAnswer() {
        return distinct() == 1
                ? lastWrong == null && !(boards() > 2 && areAllAlike())
                : distinct() == 0 && boards() <= 1;
    }
}
