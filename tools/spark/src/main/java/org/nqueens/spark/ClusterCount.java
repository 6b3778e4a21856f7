package org.nqueens.spark;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;
import org.nqueens.runner.Unfinished;
import org.nqueens.runner.count.Estimate;
import org.nqueens.runner.count.Span;
import org.nqueens.runner.count.Tally;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;
import scala.util.Try;

/**
 * Works through a job's open tasks on Spark, one Spark job for each of the {@link Rounds}. Spark schedules and retries
 * the batches, and passes on just one result for each, however often it ran. The tally would refuse a second.
 */
final class ClusterCount {

    private final Tally tally;
    private final Consumer<String> log;
    private final Estimate estimate;
    private final long started = System.nanoTime();
    private double nextReport = 10; // seconds from the start

    private ClusterCount(Tally tally, Consumer<String> log) {
        this.tally = tally;
        this.log = log;
        estimate = new Estimate(tally.fractionDone());
    }

    /** Finishes the job, or throws {@link Unfinished}. */
    static void run(Tally tally, Consumer<String> log) {
        SparkConf settings =
                new SparkConf().setIfMissing("spark.app.name", "nqueens").setIfMissing("spark.log.level", "WARN");
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            new ClusterCount(tally, log).countOn(spark);
        } catch (BadInput | Unfinished e) {
            throw e;
        } catch (Exception e) { // Scala throws checked exceptions without declaring them
            throw new Unfinished(
                    "Spark could not finish the count: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
    }

    private void countOn(JavaSparkContext spark) throws InterruptedException {
        Rounds rounds = new Rounds(tally);
        while (!tally.isFinished()) {
            int cores = spark.defaultParallelism(); // executors come and go
            long before = System.nanoTime();
            count(spark, rounds.next(cores));
            rounds.took(secondsSince(before) * cores);
        }
        log.accept(Text.format("counted in %.1f s", secondsSince(started)));
    }

    private void count(JavaSparkContext spark, List<Span> batches) throws InterruptedException {
        BlockingQueue<Span> results = new LinkedBlockingQueue<>();
        List<Object> partitions =
                IntStream.range(0, batches.size()).<Object>mapToObj(i -> i).toList();
        SimpleFutureAction<BoxedUnit> round = spark.sc()
                .submitJob(
                        spark.parallelize(batches, batches.size()).rdd(),
                        new BatchCounter(tally.job()),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, span) -> {
                            results.add(span);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        for (int open = batches.size(); open > 0; ) {
            Span result = results.poll(250, TimeUnit.MILLISECONDS);
            if (result != null) {
                tally.add(result);
                open--;
            } else {
                round.value().foreach(Try::get); // throws if the round has failed
            }
            tally.saveIfDue();
            reportIfDue();
        }
    }

    /** A driver's stderr is a log, so progress comes as whole lines, and ever more seldom. */
    private void reportIfDue() {
        double seconds = secondsSince(started);
        if (seconds >= nextReport) {
            log.accept(estimate.describe(seconds, tally.fractionDone()));
            nextReport = seconds + Math.min(seconds, 600);
        }
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
