package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Square;
import org.nqueens.engine.Catalog;
import org.nqueens.engine.settings.Settings;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.engine.steps.Step;

/** What each algorithm says of its steps is worked out again here, from the board alone. */
class ReasonsTest {
    private static final int N = 8;
    private static final Puzzle PUZZLE = Puzzle.of(N);

    /** A step, with the queens that stand before and after it. */
    record Moment(Step step, List<Square> before, List<Square> after, String why, List<String> marks) {
        String mark(Square square) {
            return marks.get(square.row() * N + square.column());
        }

        List<Double> numbers() {
            return Pattern.compile("\\d+(\\.\\d+)?(e-\\d+)?")
                    .matcher(why)
                    .results()
                    .map(MatchResult::group)
                    .map(Double::valueOf)
                    .toList();
        }
    }

    @Test
    void aFractionOnASquareHasTwoDecimalsAtMost() {
        Recording recording = new Recording("mine", Puzzle.of(2), 10);
        List<Object> marks = List.of(4.699999999999999, 2 / 3f, 12.0, "1.2345");
        recording.placed(0, 0, 0);
        recording.because(() -> "Why not.", (row, column) -> marks.get(2 * row + column));
        assertThat(recording.reasons().marks(0)).isEqualTo("4.7\t0.67\t12\t1.2345");
    }

    static List<Moment> moments(String name) {
        Recording recording = new Recording(name, PUZZLE, 1500);
        AlgorithmRecorder.record(
                Catalog.installed().withoutSettings(name),
                each -> Settings.asNamed(each, name),
                recording,
                Run.of(PUZZLE).seed(3),
                false,
                () -> false);
        List<Moment> moments = new ArrayList<>();
        List<Square> queens = List.of();
        for (int i = 0; i < recording.steps().size(); i++) {
            Step step = recording.steps().get(i);
            List<Square> before = step.kind() == Step.Kind.PLACED || step.kind() == Step.Kind.REJECTED
                    ? queens.subList(0, step.depth())
                    : queens;
            queens = step.kind() == Step.Kind.REJECTED
                    ? before
                    : step.square() == null
                            ? squares()
                                    .filter(square -> step.board().column(square.row()) == square.column())
                                    .sorted(Comparator.comparingInt(before::indexOf))
                                    .toList()
                            : Stream.concat(
                                            before.stream()
                                                    .filter(queen -> queen.row()
                                                            != step.square().row()),
                                            Stream.of(step.square()))
                                    .toList();
            String why = recording.reasons().sentence(i);
            if (why != null) {
                moments.add(new Moment(
                        step,
                        before,
                        queens,
                        why,
                        List.of(Objects.toString(recording.reasons().marks(i), "")
                                .split("\t", -1))));
            }
        }
        assertThat(moments).hasSizeGreaterThan(4);
        return moments;
    }

    private static Stream<Square> squares() {
        return IntStream.range(0, N * N).mapToObj(i -> new Square(i / N, i % N));
    }

    private static long conflicts(Square square, List<Square> queens) {
        return queens.stream()
                .filter(queen -> queen.row() != square.row() && queen.attacks(square))
                .count();
    }

    private static long pairs(List<Square> queens) {
        return queens.stream().mapToLong(queen -> conflicts(queen, queens)).sum() / 2;
    }

    /** Counts the open squares of each row and column that has no queen. */
    private static Map<String, Long> openSquares(List<Square> queens) {
        Map<String, Long> open = new HashMap<>();
        squares()
                .forEach(square -> Stream.of("row " + square.row(), "column " + square.column())
                        .forEach(line ->
                                open.merge(line, queens.stream().anyMatch(square::attacks) ? 0L : 1L, Long::sum)));
        queens.forEach(queen -> open.keySet().removeAll(List.of("row " + queen.row(), "column " + queen.column())));
        return open;
    }

    @ParameterizedTest
    @ValueSource(strings = {"fewest-options", "dancing-links"})
    void theLineChosenHasTheFewestOptionsAndThatOfADeadEndHasNone(String name) {
        for (Moment moment : moments(name)) {
            List<String> lines = Pattern.compile("(row|column) \\d+")
                    .matcher(moment.why)
                    .results()
                    .map(MatchResult::group)
                    .toList();
            Map<String, Long> open = openSquares(moment.before);
            assertThat(lines.get(0))
                    .isIn(
                            "row " + moment.step.square().row(),
                            "column " + moment.step.square().column());
            assertThat(moment.numbers().get(1).longValue())
                    .isEqualTo(open.get(lines.get(0)))
                    .isEqualTo(Collections.min(open.values()));
            assertThat(lines.stream().skip(1).map(openSquares(moment.after)::get))
                    .isEqualTo(openSquares(moment.after).containsValue(0L) ? List.of(0L) : List.of());
        }
    }

    @Test
    void beliefPropagationPlacesTheLikeliestSquareAndWritesOnTheOpenOnes() {
        Moment last = null;
        for (Moment moment : moments("belief-propagation")) {
            if (last != null && last.marks().size() > 1 && moment.before().equals(last.after())) {
                Moment earlier = last;
                int best = squares()
                        .map(earlier::mark)
                        .filter(mark -> !mark.isEmpty())
                        .mapToInt(mark -> Integer.parseInt(mark.replace("%", "")))
                        .max()
                        .orElseThrow();
                assertThat(moment.why()).contains("probability of " + best + "%");
                assertThat(earlier.mark(moment.step().square())).isEqualTo(best + "%");
                assertThat(squares().filter(square -> !earlier.mark(square).isEmpty()))
                        .containsExactlyElementsOf(squares()
                                .filter(square -> earlier.after().stream()
                                        .noneMatch(queen -> queen.equals(square) || queen.attacks(square)))
                                .toList());
            }
            last = moment;
        }
    }

    @Test
    void fewestOptionsCrossesOutWhatIsAttackedInTheRowsThatAreLeft() {
        for (Moment moment : moments("fewest-options")) {
            assertThat(squares())
                    .allMatch(square -> moment.mark(square).equals("x")
                            == (conflicts(square, moment.after) > 0
                                    && moment.after.stream().noneMatch(queen -> queen.row() == square.row())));
        }
    }

    @Test
    void minConflictsNumbersTheRowAndTakesItsLeast() {
        for (Moment moment : moments("min-conflicts")) {
            Square taken = moment.step.square();
            assertThat(squares())
                    .allMatch(square -> moment.mark(square)
                            .equals(square.row() == taken.row() ? "" + conflicts(square, moment.after) : ""));
            long least = squares()
                    .filter(square -> square.row() == taken.row())
                    .mapToLong(square -> conflicts(square, moment.after))
                    .min()
                    .orElseThrow();
            assertThat(moment.why).contains("fewest conflicts: " + least + ".");
        }
    }

    @Test
    void hillClimbingShowsTheCostOfEveryMoveAndWhyItStops() {
        List<Moment> moments = moments("hill-climbing:sideways=1,restarts=50");
        for (Moment moment : moments) {
            long cost = pairs(moment.after);
            List<Long> costs = new ArrayList<>();
            squares().filter(square -> !moment.after.contains(square)).forEach(square -> {
                costs.add(pairs(moment.after.stream()
                        .map(queen -> queen.row() == square.row() ? square : queen)
                        .toList()));
                assertThat(moment.mark(square)).isEqualTo("" + costs.get(costs.size() - 1));
            });
            assertThat(moment.numbers()).containsExactly((double) cost);
            assertThat(moment.why)
                    .contains(
                            moment.step.kind() == Step.Kind.PLACED
                                    ? "random board"
                                    : cost < pairs(moment.before) ? "was downhill" : "was sideways");
            assertThat(moment.why.contains("Every move would cost more"))
                    .isEqualTo(cost > 0 && Collections.min(costs) > cost);
            assertThat(moment.why.contains("no more sideways moves"))
                    .isEqualTo(Collections.min(costs) == cost && moment.why.contains("was sideways"));
        }
        assertThat(moments)
                .anyMatch(moment -> moment.why.startsWith("A restart"))
                .anyMatch(moment -> moment.why.contains("the climb ends"));
    }

    @Test
    void annealingGivesTheTemperatureNowAndTheChanceOfAWorseMove() {
        List<Moment> moments = moments("simulated-annealing:temperature=2,cooling=0.5");
        for (Moment moment : moments) {
            long change = pairs(moment.after) - pairs(moment.before);
            double temperature = moment.numbers().get(0);
            assertThat(List.of(2.0, 1.0, 0.5, 0.25, 0.125, 0.063)).contains(temperature);
            assertThat(moment.why)
                    .contains(
                            change > 0
                                    ? "for the worse, by " + change
                                    : change < 0 ? "for the better, by " + -change : "no better and no worse");
            if (change > 0) {
                assertThat(moment.numbers().get(2)).isCloseTo(100 * Math.exp(-change / temperature), within(0.06));
            }
        }
        assertThat(moments).map(moment -> -moment.numbers().get(0)).isSorted().contains(-2.0, -1.0);
    }

    @Test
    void eachChildComesFromTwoBoardsOfTheGenerationBefore() {
        List<Moment> moments = moments("genetic:population=10,generations=5");
        List<List<Double>> boards = moments.stream()
                .map(moment -> moment.after.stream()
                        .sorted()
                        .map(queen -> (double) queen.column())
                        .toList())
                .toList();
        assertThat(moments).hasSize(60);
        for (int i = 10; i < moments.size(); i++) {
            List<Double> said = moments.get(i).numbers(); // the generation, two parents, the cut, and any mutation
            int generation = i / 10;
            int cut = said.get(2 * N + 1).intValue();
            List<Double> child = new ArrayList<>(said.subList(1, 1 + cut));
            child.addAll(said.subList(1 + N + cut, 1 + 2 * N));
            if (said.size() > 2 * N + 2) {
                child.set(said.get(2 * N + 2).intValue(), said.get(2 * N + 3));
            }
            assertThat(said.get(0)).isEqualTo(generation);
            assertThat(boards.subList(10 * generation - 10, 10 * generation))
                    .contains(said.subList(1, 1 + N), said.subList(1 + N, 1 + 2 * N));
            assertThat(boards.get(i)).isEqualTo(child);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"backtracking-arrays", "backtracking-validity-scan"})
    void theAttackerIsTheQueenBehindTheEntryThatWasRead(String name) {
        Recording recording = Recordings.of(name, 6);
        assertThat(recording.count(Step.Kind.REJECTED)).isGreaterThan(500);
        for (int i = 0; i < recording.steps().size(); i++) {
            Square queen = recording.steps().get(i).attacker();
            if (recording.steps().get(i).kind() == Step.Kind.REJECTED) {
                Snapshot.Entry entry = recording.snapshots().lastRead().at(i);
                Map<String, Integer> indexes = Map.of(
                        "columns",
                        queen.column(),
                        "rising",
                        queen.row() + queen.column(),
                        "falling",
                        queen.row() - queen.column() + 6,
                        "queens",
                        queen.row());
                assertThat(entry.index()).isEqualTo(indexes.get(entry.array()));
            }
        }
    }
}
