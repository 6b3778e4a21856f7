package org.nqueens.engine.steps;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;

/** Where a search that gives a wrong answer first goes wrong. */
public sealed interface Mistake {
    /** Returns the index of the step, from 0. */
    int step();

    /** Completes a sentence about the program. */
    String text();

    /** The attacker is null if it is the puzzle that forbids the square. */
    record UnderAttack(int step, Square queen, @Nullable Square attacker) implements Mistake {
        @Override
        public String text() {
            return "it put a queen on " + queen + ", which "
                    + (attacker == null ? "the puzzle does not allow" : "the queen on " + attacker + " attacks")
                    + ", and went on to report the board";
        }
    }

    record SkippedSquare(int step, List<Square> standing, Square square, Board solution) implements Mistake {
        @Override
        public String text() {
            List<String> names = standing.stream().map(Square::toString).toList();
            String board = names.isEmpty()
                    ? "at the top of its search"
                    : names.size() == 1
                            ? "with a queen on " + names.get(0)
                            : "with queens on " + String.join(", ", names.subList(0, names.size() - 1)) + " and "
                                    + names.get(names.size() - 1);
            return board + ", it never put a queen on " + square + ", which is safe and leads to the missing solution "
                    + solution;
        }
    }

    record LeftBehind(int step, Square queen) implements Mistake {
        @Override
        public String text() {
            return "the queen on " + queen + " was not taken off the board after the recursive call";
        }
    }

    /** The board is null if what was reported has not one queen in each row. */
    record OtherBoardReported(int step, @Nullable Board board) implements Mistake {
        @Override
        public String text() {
            return board == null
                    ? "it reported a board that does not have one queen in each row"
                    : "it reported " + board + ", but at that moment its queens stood on other squares";
        }
    }
}
