package org.nqueens.compare.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nqueens.compare.Reports.MOODY;
import static org.nqueens.compare.Reports.entrants;
import static org.nqueens.compare.Reports.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.engine.Task;

/** Real races, in which no time is held to a bound. A JMH fork takes seconds, so there are only two. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class RaceTest {

    private static final String COUNTS = "echo 1 0 0 2 10 4 40 92 352 724 2680 14200 | cut -d' ' -f{n}";
    private static final String ONE_TOO_MANY = COUNTS.replace(" 92 ", " 93 ");

    @TempDir
    Path folder;

    private static String race(Entrants entrants, String sizes, Task task, int seconds) {
        Race.Plan plan = new Race.Plan(
                entrants,
                NamedPuzzle.of(sizes, List.of(), note -> {}),
                task,
                Duration.ofSeconds(seconds),
                1,
                true,
                List.of());
        return RaceReport.render(ResultFormat.JSON, Race.run(plan, () -> false, line -> {}));
    }

    @Test
    @Tag("full")
    void anApiSubmissionIsVerifiedAndTimedButNeverLoadedHere() {
        String rows = race(entrants(MOODY + ":mood=calm"), "8", Task.SOLVE, 60);

        assertThat(values(rows, "algorithm", "task", "status", "forks", "placements", "squares_tested", "seeds"))
                .containsExactly("moody:mood=calm solve ok 1 2056 15720 1");
        assertThat(System.getProperty("moody.loaded")).isNull();
    }

    @Test
    @Tag("full")
    void timesTheRightAndNeverRanksTheWrong() {
        String rows =
                race(entrants("../../examples/submissions/Right.java construction", ONE_TOO_MANY), "8", Task.SOLVE, 60);

        assertThat(values(rows, "algorithm", "status", "ratio", "forks"))
                .containsExactly("Right.java ok 1.0 1", "construction refused - -", ONE_TOO_MANY + " wrong - -");
        assertThat(values(rows, "placements").get(0))
                .as("from a recording of its search")
                .isEqualTo("2056");
        assertThat(Long.parseLong(values(rows, "allocated_bytes").get(0)))
                .as("its 92 boards of 8 rows are really made")
                .isGreaterThan(92 * 8 * 8);
    }

    @Test
    @Tag("full")
    void aContestantThatFailedItsCheckIsBlamedOnNoSizeOfTheRace() {
        assertThat(values(race(entrants("", ONE_TOO_MANY), "10,11", null, 60), "status", "note"))
                .hasSize(2)
                .allMatch(row -> row.startsWith("wrong it failed its check, and was not run"));
    }

    @Test
    void outputThatCannotBeReadIsNotCalledWrong() {
        String crowns = "yes a crown | head -n $((3 * {n}))";
        assertThat(values(race(entrants("", crowns), "8", null, 60), "status")).containsExactly("unverified");
    }

    @Tag("full")
    @Test
    void aCommandIsTimedAsAProcessAndDropsOutWhenItIsWrongOrTimesOut() {
        String slow = race(entrants("", "test {n} -lt 13 || sleep 600; " + COUNTS), "8,13,14", null, 1);
        String wrong = race(entrants("", "test {n} -lt 13 || echo 7; " + COUNTS), "8,13,14", null, 60);

        assertThat(values(slow, "size", "status", "method"))
                .containsExactly("8 ok process", "13 timed-out -", "14 not-tried -");
        assertThat(Double.parseDouble(values(slow, "startup_seconds").get(0))).isPositive();
        assertThat(values(wrong, "size", "status", "seconds"))
                .containsExactly("8 wrong -", "13 wrong -", "14 not-tried -");
    }

    @Tag("full")
    @Test
    void aProgramThatExitsWithAnErrorIsNotTimedThoughItsAnswerIsRight() {
        String rows = race(entrants("", "test {n} -lt 13 || { echo 73712; exit 3; }; " + COUNTS), "13", null, 60);
        assertThat(values(rows, "status", "seconds")).containsExactly("crashed -");
    }

    @Tag("full")
    @Test
    void aFinderThatGivesUpHasHadSeveralSeeds() {
        assertThat(values(
                        race(entrants("hill-climbing:sideways=1"), "3", Task.FIND, 60), "algorithm", "status", "note"))
                .singleElement()
                .asString()
                .startsWith("hill-climbing:sideways=1 gave-up it solved 0 of 8 seeds");
    }

    /** The command counts the solutions of plain boards, and so is right about a grid only if its blocks cost none. */
    @Tag("full")
    @Test
    void aCommandCanReadAGridAndIsHeldToItsConstraints() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("corner.txt"), "x...\n....\n....\n....\n"),
                Files.writeString(folder.resolve("edge.txt"), ".x..\n....\n....\n....\n"));
        Entrants ignoresBlocks = entrants("", COUNTS.replace("{n}", "$(wc -l < {puzzle})"));
        Race.Plan plan = new Race.Plan(
                ignoresBlocks,
                NamedPuzzle.of(null, files, note -> {}),
                null,
                Duration.ofSeconds(60),
                1,
                true,
                List.of());

        assertThat(values(
                        RaceReport.render(ResultFormat.JSON, Race.run(plan, () -> false, line -> {})),
                        "puzzle",
                        "status",
                        "note"))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("corner.txt wrong right here, but wrong on another board"),
                        row -> assertThat(row).startsWith("edge.txt wrong").contains("2", "1"));
    }

    @Test
    void puzzlesWithTheSameFileNameAreKeptApart() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : List.of("a/same.txt", "b/same.txt", "b/other.txt")) {
            Files.createDirectories(folder.resolve(name).getParent());
            files.add(Files.writeString(folder.resolve(name), "Q\n"));
        }
        assertThat(NamedPuzzle.withShortNames(NamedPuzzle.of(null, files, note -> {})))
                .map(NamedPuzzle::label)
                .containsExactly(files.get(0).toString(), files.get(1).toString(), "other.txt");
    }

    @Test
    void badNamesAreRefusedBeforeAnyRace() {
        assertThatThrownBy(() -> race(entrants("bitmsk"), "8", null, 1))
                .hasMessageContaining("Did you mean 'bitmask'?");
        assertThatThrownBy(() -> race(entrants("genetic:mutation=2"), "8", null, 1))
                .hasMessageContaining("from 0 up to 1");
    }
}
