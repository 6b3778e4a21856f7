package org.nqueens.genetic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Setting;
import org.nqueens.api.Square;

/**
 * A genetic algorithm, after Russell and Norvig: keep a population of boards, and breed each generation from the last.
 *
 * <p>A child has the upper rows of one parent and the lower rows of another, and perhaps one queen moved at random. Each
 * parent wins a tournament: of a few random boards, it has the fewest attacking pairs.
 *
 * <p>The first board is reported as placements, and each later one as replacing the board before. The queens that
 * differ count as moves, so those measure the work on the whole population.
 *
 * <p>A child is O(n). Memory is O(n) a board, and O(n²) for the open squares.
 *
 * <p>Hill climbing and simulated annealing improve a single board, with far less work.
 */
public final class GeneticFinder implements Finder {

    @Setting(help = "boards in a generation", min = 1, max = 100_000)
    int population = 50;

    @Setting(help = "generations bred before it gives up", min = 0)
    int generations = 200;

    @Setting(help = "the chance that a child has one queen moved", min = 0, max = 1)
    double mutation = 0.8;

    @Setting(help = "boards that compete to be a parent", min = 1, max = 1000)
    int tournament = 3;

    @Override
    public Optional<Board> find(Puzzle puzzle, Search search) {
        int[][] open = IntStream.range(0, puzzle.size())
                .mapToObj(row -> IntStream.range(0, puzzle.size())
                        .filter(column -> puzzle.allows(row, column))
                        .toArray())
                .toArray(int[][]::new);
        if (Stream.of(open).anyMatch(columns -> columns.length == 0)) {
            throw search.giveUp();
        }
        List<Individual> parents = List.of();
        int[] shown = {};
        for (long generation = 0; generation <= generations; generation++) {
            List<Individual> children = new ArrayList<>();
            while (children.size() < population) {
                long number = generation;
                int[] queens;
                if (parents.isEmpty()) {
                    queens = randomBoard(open, search.random());
                    report(shown, queens, search);
                    search.because(() -> "Generation 0: a random board.");
                } else {
                    Breeding breeding = breed(parents, open, search.random());
                    queens = breeding.child();
                    report(shown, queens, search);
                    search.because(() -> "Generation " + number + ": " + breeding.describe(), breeding::mark);
                }
                shown = queens;
                Individual child = new Individual(queens);
                if (child.attackingPairs == 0) {
                    return Optional.of(Board.of(queens));
                }
                children.add(child);
            }
            parents = children;
        }
        search.because(() -> "That was the last generation.");
        throw search.giveUp();
    }

    private static int[] randomBoard(int[][] open, RandomGenerator random) {
        return Stream.of(open)
                .mapToInt(columns -> columns[random.nextInt(columns.length)])
                .toArray();
    }

    private Breeding breed(List<Individual> parents, int[][] open, RandomGenerator random) {
        Individual upper = select(parents, random);
        int cut = random.nextInt(open.length);
        Individual lower = select(parents, random);
        if (random.nextDouble() < mutation) {
            int row = random.nextInt(open.length);
            return new Breeding(
                    upper, cut, lower, Optional.of(new Square(row, open[row][random.nextInt(open[row].length)])));
        }
        return new Breeding(upper, cut, lower, Optional.empty());
    }

    private Individual select(List<Individual> parents, RandomGenerator random) {
        Individual winner = parents.get(random.nextInt(parents.size()));
        for (int i = 1; i < tournament; i++) {
            Individual rival = parents.get(random.nextInt(parents.size()));
            winner = rival.attackingPairs < winner.attackingPairs ? rival : winner;
        }
        return winner;
    }

    private static void report(int[] before, int[] queens, Search search) {
        if (before.length == 0) {
            IntStream.range(0, queens.length).forEach(row -> search.placed(row, queens[row]));
        } else {
            search.replaced(before, queens);
        }
    }

    @Override
    public String summary() {
        return "Breeds a population of boards by selection, crossover and mutation";
    }

    @Override
    public Optional<String> refusal(Puzzle puzzle) {
        return Algorithm.refuseAbove(200, puzzle);
    }
}
