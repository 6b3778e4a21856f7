package org.nqueens.engine.steps;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.Fault;

/** Where a search that gives a wrong answer first goes wrong. */
public sealed interface Mistake {
    /** Returns the index of the step, from 0, or -1 if it took none. */
    int step();

    /** Completes a sentence about the program. */
    String text();

    /** What a program's helper said of a square, as in {@code isSafe(3, 4)} and {@code true}. */
    record Test(String call, String result, int line) {
        String text() {
            return call + " returned " + result + " on line " + line;
        }
    }

    /** The attacker is null if it is the puzzle that forbids the square. */
    record UnderAttack(
            int step,
            Square queen,
            @Nullable Square attacker,
            @Nullable Test test) implements Mistake {
        @Override
        public String text() {
            String against = attacker == null ? "the puzzle does not allow" : "the queen on " + attacker + " attacks";
            return "it put a queen on " + queen
                    + (test == null
                            ? ", which " + against + ", and went on to report the board"
                            : ": " + test.text() + ", but " + against + " that square");
        }
    }

    /** The step has gone past the square, or else it is the last one that the search took with those queens standing. */
    record SkippedSquare(
            int step,
            boolean isPast,
            List<Square> standing,
            Square square,
            Board solution,
            @Nullable Test test) implements Mistake {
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
                    + solution + (test == null ? "" : ": " + test.text());
        }
    }

    /** It came after the step. */
    record OffTheBoard(int step, Square queen) implements Mistake {
        @Override
        public String text() {
            return "it went on to put a queen on " + queen + ", which is off the board";
        }
    }

    record Repeated(int step, Board board) implements Mistake {
        @Override
        public String text() {
            return "it reported the solution " + board + " a second time";
        }
    }

    /** What it reported has not the shape of a board. */
    record Malformed(int step, Fault defect) implements Mistake {
        @Override
        public String text() {
            return "in the board that it reported, " + defect.text();
        }
    }

    record LeftBehind(int step, Square queen) implements Mistake {
        @Override
        public String text() {
            return "the queen on " + queen
                    + " was not taken off the board after the recursive call, and the search went on";
        }
    }

    record TakenOff(int step, Square queen) implements Mistake {
        @Override
        public String text() {
            return "the queen on " + queen + " was taken off the board while the search below her went on";
        }
    }

    record ReportedTooEarly(int step, int queens) implements Mistake {
        @Override
        public String text() {
            return "it stopped with only " + Text.plural(queens, "queen") + " placed, so its boards have n - 1 queens";
        }
    }

    record NotReported(int step, Board solution) implements Mistake {
        @Override
        public String text() {
            return "the solution " + solution + " stood on its board, but its answer leaves it out";
        }
    }

    record StoredBoardChanged(int step, String store, int line) implements Mistake {
        @Override
        public String text() {
            return "its search was right up to here, but the board that it stored in " + store
                    + " changed afterwards, on line " + line
                    + ". It stores the board itself or its rows, and needs a copy of all of it";
        }
    }

    /** The test is the first that the function made. */
    record NeverRecursed(String function, @Nullable Test test) implements Mistake {
        @Override
        public int step() {
            return -1;
        }

        @Override
        public String text() {
            return function + " never called itself" + (test == null ? "" : ". In its first test, " + test.text());
        }
    }

    /** It threw after the step. */
    record Threw(int step, int line) implements Mistake {
        @Override
        public String text() {
            return "it went on to line " + line + ", which threw an error";
        }
    }

    /** The board is null if what was reported has not one queen in each row. */
    record OtherBoardReported(int step, @Nullable Board board) implements Mistake {
        @Override
        public String text() {
            return board == null
                    ? "it reported a board that does not have one queen in each row"
                    : "it reported " + board + ", which differs from the board recorded at that step";
        }
    }
}
