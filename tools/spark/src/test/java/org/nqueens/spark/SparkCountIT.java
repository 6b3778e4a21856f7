package org.nqueens.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.count.CountJob;
import org.nqueens.engine.count.CountProgress;
import org.nqueens.engine.count.ThreadedCount;

/** Expected counts are those of OEIS A000170 and A002562. */
class SparkCountIT {

    @TempDir
    Path folder;

    private Cluster cluster;

    @BeforeEach
    void prepare() {
        cluster = new Cluster(folder);
    }

    @AfterEach
    void stopEverything() {
        cluster.close();
    }

    private static CountProgress open(Path checkpoint) {
        return new CountProgress(
                new CountJob(Puzzle.of(19), (Counter) Catalog.installed().named("meet-in-the-middle")), checkpoint);
    }

    private static double countLocally(Path checkpoint, Duration time) {
        try (CountProgress progress = open(checkpoint)) {
            double before = progress.fractionDone();
            ThreadedCount.run(progress, Run.of(Puzzle.of(19)).timeout(time), 1, line -> {});
            return progress.fractionDone() - before;
        }
    }

    @Test
    void aCountMovesBetweenLaptopAndClusterAndOutlivesADriverAndAWorker() throws Exception {
        Path checkpoint = folder.resolve("count");
        assertThat(countLocally(checkpoint, Duration.ofSeconds(2))).isPositive();
        String master = cluster.startMaster();
        Cluster.Program worker = cluster.startWorker(master);
        cluster.startWorker(master);
        String options = "--master " + master
                + " --conf spark.log.level=INFO --conf spark.speculation=true --conf spark.speculation.multiplier=1";

        long saved = Files.size(checkpoint);
        Cluster.Program first = cluster.submit(options, "19 --checkpoint count");
        first.runUntil(() -> Files.size(checkpoint) > saved);
        first.kill();
        assertThat(countLocally(checkpoint, Duration.ofSeconds(2))).isPositive();

        Cluster.Program second = cluster.submit(options, "19 --checkpoint count");
        second.runUntil(() -> finishedABatch(second, 0) && finishedABatch(second, 1));
        worker.kill();

        assertThat(second.exitCode()).as(second.err()).isZero();
        assertThat(second.err()).contains("Lost executor");
        assertThat(second.out()).isEqualTo("4968057848\n");
        try (CountProgress progress = open(checkpoint)) {
            assertThat(progress.total()).isEqualTo(4_968_057_848L);
        }
    }

    private static boolean finishedABatch(Cluster.Program driver, int executor) throws IOException {
        return driver.err()
                .lines()
                .anyMatch(line -> line.contains("Finished task") && line.contains("(executor " + executor + ")"));
    }

    @Test
    void tooLittleMemoryIsToldWhereToGiveMore() throws Exception {
        Cluster.Program driver = cluster.submit("--master local[32]", "24 -a meet-in-the-middle");

        assertThat(driver.exitCode()).as(driver.err()).isEqualTo(3);
        assertThat(driver.out()).isEmpty();
        assertThat(driver.err()).containsPattern("nqueens: .*--executor-memory");
    }

    @Test
    void countsWithTheKryoSerializer() throws Exception {
        Cluster.Program driver = cluster.submit(
                "--master local[2] --conf spark.serializer=org.apache.spark.serializer.KryoSerializer", "17");

        assertThat(driver.exitCode()).as(driver.err()).isZero();
        assertThat(driver.out()).isEqualTo("95815104\n");
    }

    @Test
    void aPuzzleThatIsRefutedAtOnceNeedsNoCluster() throws Exception {
        Cluster.Program driver = cluster.submit("--master local[2]", "30 --queen 0,0 --queen 1,1");

        assertThat(driver.exitCode()).as(driver.err()).isZero();
        assertThat(driver.out()).isEqualTo("0\n");
    }

    @Test
    void inClusterModeAFailureIsAnException() throws Exception {
        Cluster.Program driver = cluster.callInClusterMode("8 -a min-conflicts");

        assertThat(driver.exitCode()).isEqualTo(1);
        assertThat(driver.err()).contains("it cannot count", "IllegalStateException: nqueens failed with code 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13 --unique                                    | 0 | 9233
            nauck.txt --block 1,0 --queen 0,4 -a functional | 0 | 1
            8 -a min-conflicts                             | 2 | it cannot count
            8 --checkpoint nauck.txt                       | 2 | is not an nqueens checkpoint
            --threads 2 8                                  | 2 | Unknown option
            """)
    void takesTheArgumentsOfCount(String arguments, int exitCode, String said) throws Exception {
        Files.copy(Path.of("../../examples/puzzles/nauck.txt"), folder.resolve("nauck.txt"));
        Cluster.Program driver = cluster.submit("--master local[2]", arguments);

        assertThat(driver.exitCode()).as(driver.err()).isEqualTo(exitCode);
        assertThat(driver.out()).isEqualTo(exitCode == 0 ? said + "\n" : "");
        assertThat(driver.err().lines().filter(line -> line.startsWith("nqueens: ")))
                .anyMatch(line -> line.contains(exitCode == 0 ? "counted in" : said));
    }
}
