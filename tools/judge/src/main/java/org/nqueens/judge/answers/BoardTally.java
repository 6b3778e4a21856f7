package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.SolutionSet;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;

/** What is worth keeping of the boards of one size and form in an output, however many they are. */
final class BoardTally {
    /** More than there are solutions of n = 14, the largest board whose solutions fit in the output limit as grids. */
    static final int MOST_KEPT = 400_000;

    private static final int MOST_LISTED = 20_000;

    final SolutionSet set;
    final List<WrittenBoard> inOrder = new ArrayList<>(); // the first few thousand
    long wrong; // full boards that are no solutions
    SolutionSet.@Nullable NoSolution firstWrong;
    SolutionSet.@Nullable NoSolution lastWrong; // null if a solution came after it
    SolutionSet.@Nullable NoSolution lastUnfinished;
    SolutionSet.@Nullable Repeat firstRepeat;
    boolean hasSteps; // a board that lacks just one queen is a step only among others that lack more
    long lastLine;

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
            hasSteps |= board.queens().size() != board.size() - 1;
        } else if (misfit instanceof SolutionSet.NoSolution attacked) {
            wrong++;
            firstWrong = requireNonNullElse(firstWrong, attacked);
            lastWrong = attacked;
        } else {
            lastWrong = null;
            if (firstRepeat == null && misfit instanceof SolutionSet.Repeat repeat) {
                firstRepeat = repeat;
            }
        }
        lastLine = line;
    }

    long boards() {
        return set.boards();
    }

    int distinct() {
        return set.distinct().size();
    }

    long full() {
        return set.solutions() + wrong;
    }

    boolean areAllEmpty() {
        return inOrder.stream()
                .allMatch(board -> board.defect() instanceof Fault.QueensInRow
                        && board.queens().isEmpty());
    }

    boolean endsOnASolution() {
        return distinct() > 0 && lastWrong == null;
    }

    /** Tells whether one board stands in the place of each solution, as when a program stores it without copying it. */
    boolean isOneBoardForEachSolution() {
        return Answer.isTheCount(boards(), set.puzzle().size())
                && inOrder.stream().distinct().count() == 1;
    }
}
