package org.nqueens.hillclimbing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;

/** A queen in every row, each on a square that the puzzle allows, and the moves that lead away from there. */
final class Position {

    /** A row's queen goes to a column, which changes the number of attacking pairs by so much. */
    record Move(int row, int column, int change) {}

    private final Puzzle puzzle;
    private final int n;
    private final int[] queens; // the column of each row's queen
    private final int[] columns; // the number of queens on each line
    private final int[] rising;
    private final int[] falling;
    private int attackingPairs;

    /** Places the queens at random, or gives up if a row has no square. */
    Position(Puzzle puzzle, Search search) {
        this.puzzle = puzzle;
        n = puzzle.size();
        queens = new int[n];
        columns = new int[n];
        rising = new int[2 * n];
        falling = new int[2 * n];
        for (int row = 0; row < n; row++) {
            int[] open = openColumns(row);
            if (open.length == 0) {
                throw search.giveUp();
            }
            queens[row] = open[search.random().nextInt(open.length)];
            attackingPairs += queensOnLines(row, queens[row]);
            count(row, 1);
            search.placed(row, queens[row]);
        }
    }

    int attackingPairs() {
        return attackingPairs;
    }

    /** Returns the moves that tie for the least change. There are none if no queen has anywhere to go. */
    List<Move> bestMoves() {
        List<Move> best = new ArrayList<>();
        int least = Integer.MAX_VALUE;
        for (int row = 0; row < n; row++) {
            int attackers = attackersOf(row);
            for (int column = 0; column < n; column++) {
                int change = queensOnLines(row, column) - attackers;
                if (change <= least && column != queens[row] && puzzle.allows(row, column)) {
                    if (change < least) {
                        best.clear();
                        least = change;
                    }
                    best.add(new Move(row, column, change));
                }
            }
        }
        return best;
    }

    /** Returns how many pairs would attack each other once a row's queen had gone to a column, or "" if she cannot. */
    Object costAfterMove(int row, int column) {
        return column == queens[row] || !puzzle.allows(row, column)
                ? ""
                : attackingPairs + queensOnLines(row, column) - attackersOf(row);
    }

    void make(Move move) {
        count(move.row, -1);
        queens[move.row] = move.column;
        count(move.row, 1);
        attackingPairs += move.change;
    }

    Board board() {
        return Board.of(queens);
    }

    private int[] openColumns(int row) {
        return IntStream.range(0, n)
                .filter(column -> puzzle.allows(row, column))
                .toArray();
    }

    private int attackersOf(int row) {
        return queensOnLines(row, queens[row]) - 3; // she is on her own three lines
    }

    private int queensOnLines(int row, int column) {
        return columns[column] + rising[row + column] + falling[row - column + n];
    }

    private void count(int row, int change) {
        columns[queens[row]] += change;
        rising[row + queens[row]] += change;
        falling[row - queens[row] + n] += change;
    }
}
