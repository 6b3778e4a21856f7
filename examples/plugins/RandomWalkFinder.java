import java.util.Optional;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Square;

/** A local search to start from: it moves a random queen to a random square of her row, unless that is worse. */
public class RandomWalkFinder implements Finder {
    @Setting(help = "tries before it gives up", min = 1)
    int maxTries = 1000;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        int n = puzzle.size();
        int[] queens = new int[n];
        for (int row = 0; row < n; row++) {
            queens[row] = search.random().nextInt(n);
            search.placed(row, queens[row]);
        }
        for (int tries = 0; !isSolved(puzzle, queens); tries++) {
            if (tries == maxTries) {
                throw search.giveUp(); // an empty result would say that there is no solution
            }
            int row = search.random().nextInt(n);
            int column = search.random().nextInt(n);
            if (column != queens[row] && cost(puzzle, queens, row, column) <= cost(puzzle, queens, row, queens[row])) {
                queens[row] = column;
                search.moved(row, column);
                search.because(() -> "A random square, and no worse.", (r, c) -> cost(puzzle, queens, r, c));
            } else {
                search.poll();
            }
        }
        return Optional.of(Board.of(queens));
    }

    private static boolean isSolved(Puzzle puzzle, int[] queens) {
        return IntStream.range(0, queens.length).allMatch(row -> cost(puzzle, queens, row, queens[row]) == 0);
    }

    /** Counts the queens of other rows that attack a square. One that the puzzle forbids costs more than any other. */
    private static long cost(Puzzle puzzle, int[] queens, int row, int column) {
        if (!puzzle.allows(row, column)) {
            return queens.length;
        }
        Square square = new Square(row, column);
        return IntStream.range(0, queens.length)
                .filter(other -> other != row && square.attacks(new Square(other, queens[other])))
                .count();
    }
}
