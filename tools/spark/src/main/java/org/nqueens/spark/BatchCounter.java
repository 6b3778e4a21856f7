package org.nqueens.spark;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.runner.Catalog;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.count.Job;
import org.nqueens.runner.count.Span;
import scala.Function1;
import scala.collection.Iterator;

/** What an executor runs: counts the one batch of a partition. */
final class BatchCounter implements Function1<Iterator<Span>, Span>, Serializable {

    /** A job, in a form that can travel. A square is its row and its column. */
    private record Order(String algorithm, int size, List<List<Integer>> queens, List<List<Integer>> blocked)
            implements Serializable {

        Job job() {
            Puzzle puzzle = Puzzle.of(size).withQueens(unpack(queens)).withBlocked(unpack(blocked));
            return new Job(puzzle, (Counter) Catalog.installed().named(algorithm));
        }
    }

    /** Outlives each batch, so that an executor prepares a job once, and keeps its tables and buffers. */
    private static final Map<Order, Job> JOBS = new ConcurrentHashMap<>();

    private final Order order;

    BatchCounter(Job job) {
        Puzzle puzzle = job.puzzle();
        order = new Order(job.algorithm(), puzzle.size(), pack(puzzle.fixedQueens()), pack(puzzle.blockedSquares()));
    }

    @Override
    public Span apply(Iterator<Span> partition) {
        Span batch = partition.next();
        Job job = JOBS.computeIfAbsent(order, Order::job);
        Counter tasks = (puzzle, search) -> LongStream.range(batch.from(), batch.to())
                .map(task -> job.count(task, search))
                .reduce(0, Math::addExact);
        try {
            Run run = Run.of(job.puzzle()).cancelWhen(TaskContext.get()::isInterrupted);
            return new Span(batch.from(), batch.to(), run.count(tasks).value());
        } catch (OutOfMemoryError e) { // as an error it would end the executor, and the advice would be lost
            throw new Unfinished(e.getMessage() + "; give that with --executor-memory, or --driver-memory if local");
        }
    }

    private static List<List<Integer>> pack(List<Square> squares) {
        return squares.stream()
                .map(square -> List.of(square.row(), square.column()))
                .toList();
    }

    private static List<Square> unpack(List<List<Integer>> pairs) {
        return pairs.stream().map(pair -> new Square(pair.get(0), pair.get(1))).toList();
    }
}
