package org.nqueens.judge.answers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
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
    long lastWrongLine;
    SolutionSet.@Nullable NoSolution lastUnfinished;
    SolutionSet.@Nullable Repeat firstRepeat;
    int distinctAtFirstRepeat;

    @Nullable
    WrittenBoard first;

    boolean allAlike = true;

    BoardTally(int size) {
        set = new SolutionSet(Puzzle.of(size), MOST_KEPT);
    }

    void add(WrittenBoard board, long line) {
        if (inOrder.size() < MOST_LISTED) {
            inOrder.add(board);
        }
        first = first == null ? board : first;
        allAlike = allAlike && board.equals(first);
        SolutionSet.Misfit misfit = set.add(board).orElse(null);
        if (misfit instanceof SolutionSet.NoSolution unfinished && !board.isFilledIn()) {
            lastUnfinished = unfinished;
        } else if (misfit instanceof SolutionSet.NoSolution attacked) {
            wrong++;
            firstWrong = firstWrong == null ? attacked : firstWrong;
            lastWrong = attacked;
            lastWrongLine = line;
        } else {
            lastWrong = null;
            if (firstRepeat == null && misfit instanceof SolutionSet.Repeat repeat) {
                firstRepeat = repeat;
                distinctAtFirstRepeat = distinct();
            }
        }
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
}
