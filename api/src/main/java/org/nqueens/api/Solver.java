package org.nqueens.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An algorithm that gives every solution, and so can also find one and count them.
 *
 * <p>An implementer writes {@link #solve} alone. A caller uses {@link #solveNQueens}, or a {@link Run} for puzzles,
 * limits and timeouts. A {@link Search} belongs to one thread, so a parallel solver calls {@link Search#inParallel}.
 */
public interface Solver extends Finder, Counter {

    /**
     * Passes every solution to {@link Search#found} exactly once, in any order.
     *
     * @param puzzle a puzzle that this algorithm does not refuse
     * @param search where to report steps and solutions
     */
    void solve(Puzzle puzzle, Search search);

    /**
     * Answers LeetCode 51: every way to place n queens on an n x n board so that none attacks another.
     *
     * @param n the board size
     * @return the boards, each as n strings of {@code Q} and {@code .}
     * @throws IllegalArgumentException if n is negative or this solver refuses it
     * @throws IllegalStateException if the thread is interrupted before the list is whole
     */
    default List<List<String>> solveNQueens(int n) {
        List<List<String>> boards = new ArrayList<>();
        Run.of(Puzzle.of(n)).forEach(this, board -> boards.add(board.rows())).value();
        return boards;
    }

    /** Runs {@link #solve} as far as its first solution. */
    @Override
    default Optional<Board> find(Puzzle puzzle, Search search) {
        List<Board> first = new ArrayList<>();
        search.require(Run.of(puzzle).within(search).limit(1).forEach(this, first::add));
        return first.stream().findFirst();
    }

    /** Runs {@link #solve} to its end, building no boards. */
    @Override
    default long count(Puzzle puzzle, Search search) {
        return search.require(Run.of(puzzle).within(search).tally(this));
    }
}
