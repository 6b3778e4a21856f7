import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Estimator;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Square;

/** Knuth's estimator on the tree of plain backtracking: a random safe square in each row, from the top. */
public class RowByRowEstimator implements Estimator {
    @Setting(help = "guess the placements of the whole search, and not the solutions")
    boolean placements = false;

    @Override
    public double probe(Puzzle puzzle, Search search) {
        List<Square> queens = new ArrayList<>();
        double logLevel = 0; // of the guess at the nodes of this level
        double logTree = Double.NEGATIVE_INFINITY; // of the guess at all levels so far
        while (queens.size() < puzzle.size()) {
            List<Square> safe = IntStream.range(0, puzzle.size())
                    .mapToObj(column -> new Square(queens.size(), column))
                    .filter(square -> puzzle.allows(square.row(), square.column()))
                    .filter(square -> queens.stream().noneMatch(square::attacks))
                    .toList();
            if (safe.isEmpty()) {
                return placements ? logTree : Double.NEGATIVE_INFINITY;
            }
            logLevel += Math.log(safe.size());
            logTree = logLevel + Math.log1p(Math.exp(logTree - logLevel));
            Square queen = safe.get(search.random().nextInt(safe.size()));
            search.placed(queen.row(), queen.column());
            queens.add(queen);
        }
        return placements ? logTree : logLevel;
    }
}
