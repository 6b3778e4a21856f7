package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nqueens.compare.Reports.MOODY;
import static org.nqueens.compare.Reports.entrants;
import static org.nqueens.compare.Reports.values;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.Entrants;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.Task;
import org.nqueens.engine.generate.Generator;
import org.nqueens.engine.settings.Spec;
import org.nqueens.formats.BadInput;

@Execution(ExecutionMode.CONCURRENT)
class ExperimentTest {

    private static final String[] REPEATABLE = {"algorithm", "size", "puzzle", "seed", "outcome", "placements", "moves"
    };

    @TempDir
    Path folder;

    private static List<PuzzleSource> sizes(String sizes, int runs) {
        return PuzzleSource.all(sizes, List.of(), List.of(), runs, note -> {});
    }

    private static List<PuzzleSource> generated(String generator, int runs) {
        return PuzzleSource.all(null, List.of(), List.of(generator), runs, note -> {});
    }

    private static Observations run(Entrants entrants, Design design, int threads) {
        return new Experiment(design, List.of(), () -> false).run(entrants, threads, line -> {});
    }

    private static Observations find(String names, List<PuzzleSource> sources, int seed, int threads) {
        return run(entrants(names), new Design(sources, seed, Task.FIND, 60_000), threads);
    }

    static String render(Observations observed, ResultFormat format) {
        StringBuilder text = new StringBuilder();
        ExperimentReport.write(observed, format, "", text::append);
        return text.toString();
    }

    /** Returns a contestant's answers, for the seeds from 0. */
    private static Group answers(String contestant, PuzzleName puzzle, Task task, long... solutions) {
        Row.Conditions conditions = new Row.Conditions(task, 1, Machine.here(), Origin.NONE);
        List<Row> rows = IntStream.range(0, solutions.length)
                .mapToObj(seed -> new Row(seed, RunResult.answer(solutions[seed], null, 1), conditions))
                .toList();
        return new Group(contestant, puzzle, new ArrayList<>(rows));
    }

    private static List<String> rows(Observations observed, String... keys) {
        return values(render(observed, ResultFormat.JSON), keys);
    }

    @Test
    void aSeedGivesTheSameRowsOnAnyNumberOfThreadsAndOneRowCanBeRunAgain() {
        String names = "fewest-options hill-climbing:sideways=0,20";
        List<PuzzleSource> sources = generated("completion:n=8,queens=1..2", 10);
        List<String> rows = rows(find(names, sources, 5, 1), REPEATABLE);

        assertThat(rows).hasSize(3 * 2 * 10).isEqualTo(rows(find(names, sources, 5, 3), REPEATABLE));
        String[] last = rows.get(59).split(" ", -1);
        assertThat(last).startsWith("hill-climbing:sideways=20", "8", "completion:n=8,queens=2", "14");
        assertThat(rows(find(last[0], generated(last[2], 1), Integer.parseInt(last[3]), 1), REPEATABLE))
                .containsExactly(rows.get(59));
    }

    @Test
    void everyContestantGetsThePuzzleThatGenerateGivesForTheSeed() {
        String spec = "blocked:n=7,blocks=12";
        Counter counter = (Counter) Catalog.installed().named("backtracking-arrays");
        List<String> counts = IntStream.range(0, 8)
                .mapToObj(new Generator(Spec.parse(spec))::puzzle)
                .map(puzzle -> Run.of(puzzle).count(counter).value().toString())
                .toList();

        for (Task task : List.of(Task.COUNT, Task.SOLVE)) {
            List<String> rows = rows(
                    run(entrants("bitmask dancing-links"), new Design(generated(spec, 8), 0, task, 60_000), 2),
                    "solutions");
            assertThat(rows.subList(0, 8)).isEqualTo(rows.subList(8, 16)).isEqualTo(counts);
        }
        assertThat(Set.copyOf(counts)).hasSizeGreaterThan(2);
    }

    @Test
    void aRowSaysHowItsRunEndedAndNoneStopsTheNext() {
        Observations observed = run(
                entrants("bitmask hill-climbing:restarts=99"),
                new Design(sizes("3..4,1001", 1), 0, Task.FIND, 60_000),
                1);
        Observations tooSlow = run(entrants("bitmask"), new Design(sizes("30", 2), 0, Task.COUNT, 20), 1);

        assertThat(rows(observed, "outcome"))
                .containsExactly("no-solution", "gave-up", "solved", "solved", "refused", "refused");
        assertThat(observed.exitCode()).isZero();
        assertThat(rows(tooSlow, "outcome")).containsExactly("timed-out", "timed-out");
        assertThat(render(tooSlow, ResultFormat.TABLE)).contains("2 timed out", "> ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("full")
    void aPluginThatHangsOrExitsOrIsWrongLosesOnlyThatRun() {
        List<PuzzleSource> sources = generated("completion:n=14,queens=0", 6);
        Observations observed =
                run(entrants(MOODY + ":mood=by-seed,loses-all"), new Design(sources, 0, Task.FIND, 1000), 1);

        assertThat(rows(observed, "outcome"))
                .containsExactly(
                        "solved",
                        "timed-out",
                        "crashed",
                        "crashed",
                        "wrong",
                        "solved",
                        "wrong",
                        "no-solution",
                        "no-solution",
                        "no-solution",
                        "no-solution",
                        "wrong");
        assertThat(rows(observed, "note").get(3)).contains("bad mood");
        assertThat(observed.warnings())
                .contains(
                        "Disagreement on completion:n=14,queens=0 with seed 5: moody:mood=by-seed found a solution, moody:mood=loses-all says that there is no solution.");
        assertThat(observed.exitCode()).isEqualTo(1);
        assertThat(System.getProperty("moody.loaded")).isNull();
    }

    @Test
    void aFinderThatSaysNoneWhereItShouldGiveUpDisagreesWithItself() {
        Group runs = answers("greedy", new PuzzleName("", 30, false), Task.FIND, 0, 1);

        assertThat(new CrossCheck((puzzle, seed) -> Optional.empty()).run(List.of(runs)))
                .singleElement()
                .asString()
                .startsWith("Disagreement between runs on n = 30");
        assertThat(runs.at(0).orElseThrow().result().note()).contains("search.giveUp()");
    }

    @Test
    void aCountInDisputeIsSettledAndOneOfAPlainBoardNeedsNoDispute() {
        PuzzleName generated = new PuzzleName("completion:n=5,queens=0", 5, true);
        List<Group> groups = List.of(
                answers("a", new PuzzleName("", 6, false), Task.COUNT, 5),
                answers("a", generated, Task.COUNT, 10),
                answers("b", generated, Task.COUNT, 9));

        assertThat(new CrossCheck((puzzle, seed) -> Optional.of(10L)).run(groups))
                .singleElement()
                .asString()
                .endsWith("a gives 10 solutions, b gives 9 solutions.");
        assertThat(groups.stream().flatMap(Group::results))
                .map(RunResult::outcome)
                .containsExactly(Status.WRONG, Status.SOLVED, Status.WRONG);
        assertThat(groups.get(2).at(0).orElseThrow().result().note()).contains("9", "10");
    }

    /** The command prints a solution of the plain board, and says by its exit code that a grid with a queen has none. */
    @Tag("full")
    @Test
    @EnabledOnOs(OS.LINUX)
    void aCommandGetsTheGridAndTheSeedAndItsBoardsAreVerified() throws IOException {
        Path log = folder.resolve("seeds");
        Finder construction = (Finder) Catalog.installed().named("construction");
        Path boards = Files.write(
                folder.resolve("boards"),
                IntStream.rangeClosed(1, 30)
                        .mapToObj(n -> Run.of(Puzzle.of(n))
                                .find(construction)
                                .value()
                                .map(Board::toString)
                                .orElse("none"))
                        .toList());
        String command = "grep -q Q {puzzle} && exit 1; grep -q x {puzzle} && echo {seed} >> " + log
                + "; sed -n $(wc -l < {puzzle})p " + boards;
        List<Path> files = List.of(
                Files.writeString(folder.resolve("a.txt"), "x...\n....\n....\n....\n"),
                Files.writeString(folder.resolve("b.txt"), ".x..\n....\n....\n....\n"),
                Files.writeString(folder.resolve("c.txt"), "Q...\n....\n....\n....\n"));
        Observations observed = run(
                entrants("", command),
                new Design(PuzzleSource.all(null, files, List.of(), null, note -> {}), 41, Task.FIND, 60_000),
                1);

        assertThat(rows(observed, "outcome", "note"))
                .containsExactly(
                        "solved ",
                        "wrong it gave a wrong board: a queen stands on the blocked square (0,1)",
                        "no-solution ");
        assertThat(rows(observed, "puzzle"))
                .isEqualTo(files.stream().map(Path::toString).toList());
        assertThat(log).hasContent("41\n41\n");
        assertThat(render(observed, ResultFormat.TABLE)).containsPattern("all puzzles .* 3 +33.3%");
    }

    @Test
    void contestantsTakeTurnsSeedBySeedAndEachIsFirstAsOftenAsAnother() {
        List<Turn> turns = new ArrayList<>();
        new Design(sizes("8,9", 300), 5, Task.FIND, 1).turns(3).forEachRemaining(turns::add);

        assertThat(turns).hasSize(1800).doesNotHaveDuplicates().map(Turn::seed).isSorted();
        assertThat(IntStream.range(0, 600)
                        .mapToObj(i -> turns.get(3 * i))
                        .collect(groupingBy(Turn::contestant, counting()))
                        .values())
                .hasSize(3)
                .allSatisfy(firsts -> assertThat(firsts).isBetween(170L, 230L));
    }

    @Test
    void anInterruptedExperimentKeepsRowsOfEveryone() {
        List<String> lines = new ArrayList<>();
        Experiment experiment =
                new Experiment(new Design(sizes("4", 20), 0, Task.FIND, 60_000), List.of(), () -> lines.size() > 10);
        experiment.saveTo(lines::add);
        Observations observed = experiment.run(entrants("construction bitmask"), 1, line -> {});

        assertThat(lines)
                .containsExactlyInAnyOrder(render(observed, ResultFormat.CSV).split("(?<=\n)", 11));
        assertThat(rows(observed, "algorithm", "outcome", "complete"))
                .hasSize(10)
                .containsOnly("construction solved false", "bitmask solved false");

        assertThat(observed.warnings()).singleElement().asString().startsWith("Incomplete");
    }

    @Test
    @Tag("full")
    @EnabledOnOs(OS.LINUX)
    void aContestantThatFailedItsCheckHasNoWrongRuns() {
        String command = "echo 1 0 0 2 10 4 40 93 352 724 2680 14200 | cut -d' ' -f{n}";
        Observations observed = run(entrants("", command), new Design(sizes("8", 5), 0, Task.COUNT, 60_000), 1);

        assertThat(rows(observed, "outcome")).containsOnly("failed-check");
        assertThat(observed.summary(observed.groups).runs).isZero();
        assertThat(observed.exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(ResultFormat.class)
    void anExperimentThatIsInterruptedBeforeAnyRunStillHasAReport(ResultFormat format) {
        Observations observed = new Experiment(new Design(sizes("8,9", 5), 0, Task.FIND, 1000), List.of(), () -> true)
                .run(entrants("bitmask hill-climbing:sideways=1,2"), 1, line -> {});

        assertThat(render(observed, format)).isNotEmpty().doesNotContain("Over all runs");
        assertThat(observed.isComplete()).isFalse();
    }

    @Test
    void tooManyRunsAreRefusedUpFront() {
        assertThatThrownBy(() -> find("bitmask", sizes("1..200", 1_000_000), 0, 1))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("200,000,000 runs");
    }

    @Test
    void theChartsRunAlongWhatWasSwept() {
        Observations ofPuzzles = find("bitmask", generated("completion:n=6,7,queens=1..3", 1), 0, 1);
        Observations ofSettings = find("hill-climbing:sideways=0,5 bitmask", sizes("6", 1), 0, 1);
        Group first = ofPuzzles.groups.get(0);

        assertThat(Sweep.of(ofPuzzles, ofPuzzles.contestants))
                .containsExactly(new Sweep("queens", true), new Sweep("n", true));
        assertThat(Sweep.names(ofPuzzles, List.of(new Sweep("queens", true))).apply(first))
                .isEqualTo("bitmask on completion:n=6");
        assertThat(Sweep.names(ofPuzzles, Sweep.of(ofPuzzles, ofPuzzles.contestants))
                        .apply(first))
                .isEqualTo("bitmask");
        assertThat(Sweep.of(ofSettings, ofSettings.contestants)).containsExactly(new Sweep("sideways", false));
        assertThat(Sweep.of(ofSettings, List.of("bitmask"))).isEmpty();
    }
}
