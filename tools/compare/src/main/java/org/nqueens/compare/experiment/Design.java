package org.nqueens.compare.experiment;

import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.Task;

/**
 * What each contestant of an experiment is asked. It is plain data, so it can go to a child.
 *
 * @param firstSeed of the first run on each source; the next run has the next seed
 * @param timeoutMillis for one run
 */
public record Design(List<PuzzleSource> sources, int firstSeed, Task task, long timeoutMillis) {

    /** Of all contestants together. Their rows are kept in memory. */
    public static final int MOST_RUNS = 1_000_000;

    /** Keeps every seed within an {@code int}, which any program can read. */
    public static final int LARGEST_FIRST_SEED = 2_000_000_000;

    Duration timeout() {
        return Duration.ofMillis(timeoutMillis);
    }

    long size() {
        return sources.stream().mapToLong(PuzzleSource::runs).sum();
    }

    int mostRuns() {
        return sources.stream().mapToInt(PuzzleSource::runs).max().orElse(0);
    }

    /**
     * Returns every run, seed by seed. The contestants take each puzzle in a new random order, so that neither a busy
     * spell nor a warm cache favours one of them.
     */
    Iterator<Turn> turns(int contestants) {
        Random random = new Random(0);
        return IntStream.range(0, mostRuns())
                .boxed()
                .flatMap(run -> IntStream.range(0, sources.size())
                        .filter(source -> run < sources.get(source).runs())
                        .boxed()
                        .flatMap(source -> random.ints(0, contestants)
                                .distinct()
                                .limit(contestants)
                                .mapToObj(contestant -> new Turn(contestant, source, firstSeed + run, timeoutMillis))))
                .iterator();
    }

    /** Returns the puzzle of each turn, for one thread. It keeps the last one, which the next turn often needs. */
    Function<Turn, Puzzle> puzzles() {
        Map<Integer, IntFunction<Puzzle>> opened = new HashMap<>();
        Map<List<Integer>, Puzzle> last = new HashMap<>();
        return turn -> {
            List<Integer> key = List.of(turn.source(), turn.seed());
            last.keySet().retainAll(Set.of(key));
            IntFunction<Puzzle> source =
                    opened.computeIfAbsent(turn.source(), i -> sources.get(i).open());
            return last.computeIfAbsent(key, unused -> source.apply(turn.seed()));
        };
    }
}
