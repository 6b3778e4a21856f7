package org.nqueens.compare.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ChartPage;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.formats.Text;

/** The page of an experiment. Its records are the types of the same names in experiment.js. */
final class ExperimentPage {

    private static final int MOST_POINTS_ON_A_CURVE = 200;

    /** With more curves than this, each has a tenth of the points. */
    private static final int MOST_FINE_CURVES = 200;

    /** The line or the heat map that a cell is on, its axes, and the cell's values along them. */
    private record Place(String name, List<Sweep> axes, List<Double> at) {}

    /** One contestant on one puzzle or generator, or on all of them. */
    private record Cell(
            String algorithm,
            Place onLine,
            Place onMap,
            String puzzle,
            Summary.@Nullable Rate success,
            Summary.@Nullable Rate onSolvable,
            List<Summary.Estimate> steps,
            List<Summary.Estimate> seconds,
            long timedOut,
            String outcomes) {}

    /** The runs that answered, as pairs of a cost and the number of runs that cost no more. */
    private record Curves(
            String algorithm,
            String puzzle,
            int runs,
            List<List<Double>> steps,
            List<List<Double>> seconds,
            String others) {}

    private record PageData(
            List<String> conclusion,
            String setting,
            String caption,
            String command,
            List<String> warnings,
            List<String> core,
            List<Cell> cells,
            List<Curves> curves,
            List<List<String>> table) {}

    private final Observations observed;
    private final Function<Group, Place> onLine;
    private final Map<String, Function<Group, Place>> onMap =
            new HashMap<>(); // by algorithm, as each has its own settings

    ExperimentPage(Observations observed) {
        this.observed = observed;
        onLine = places(
                Sweep.of(observed, observed.contestants).stream().limit(1).toList());
        observed.contestants.stream()
                .collect(groupingBy(name -> Observations.spec(name).name()))
                .forEach((algorithm, own) -> {
                    List<Sweep> sweeps = Sweep.of(observed, own);
                    List<Sweep> settings = sweeps.stream()
                            .filter(sweep -> !sweep.isOfPuzzles())
                            .toList();
                    onMap.put(
                            algorithm,
                            places(
                                    sweeps.size() < 2
                                            ? List.of()
                                            : (settings.size() < 2 ? sweeps : settings).subList(0, 2)));
                });
    }

    private Function<Group, Place> places(List<Sweep> axes) {
        Function<Group, String> names = Sweep.names(observed, axes);
        return group -> new Place(
                names.apply(group),
                axes,
                axes.stream().flatMap(axis -> axis.valueOf(group).stream()).toList());
    }

    String render(String command) {
        List<Cell> cells = new ArrayList<>();
        List<Curves> curves = new ArrayList<>();
        boolean several = observed.puzzles.size() > 1;
        // One run says nothing about a rate or a spread, so a collection of single runs is charted as a whole.
        boolean pooled = several
                && observed.groups.stream()
                        .allMatch(group -> group.rows().size() <= 1
                                && onLine.apply(group).axes.isEmpty());
        for (String contestant : observed.contestants) {
            List<Group> all = List.copyOf(observed.groupsOf(contestant).values());
            if (several) {
                curves.add(curves(all, ExperimentReport.ALL_PUZZLES));
            }
            if (pooled) {
                cells.add(cell(all, ExperimentReport.ALL_PUZZLES));
                continue;
            }
            for (Group group : all) {
                cells.add(cell(List.of(group), observed.label(group.puzzle())));
                if (!several || group.rows().size() > 1) {
                    curves.add(curves(List.of(group), observed.label(group.puzzle())));
                }
            }
        }
        return ChartPage.render(
                ExperimentPage.class,
                "experiment",
                new PageData(
                        new Conclusions(observed).sentences(),
                        ExperimentReport.setting(observed),
                        ExperimentReport.task(observed) + ", on " + puzzles() + ".",
                        command,
                        observed.warnings(),
                        DefaultAlgorithms.RACED,
                        cells,
                        curves,
                        ExperimentReport.summaries(observed).cellsForPeople()));
    }

    private String puzzles() {
        List<String> labels = observed.puzzles.stream().map(observed::label).toList();
        return labels.size() <= 2
                ? String.join(" and ", labels)
                : Text.format(
                        "%,d puzzles, from %s to %s", labels.size(), labels.get(0), labels.get(labels.size() - 1));
    }

    private Cell cell(List<Group> groups, String puzzle) {
        Summary summary = observed.summary(groups);
        Group first = groups.get(0);
        String algorithm = Observations.spec(first.contestant()).name();
        return new Cell(
                algorithm,
                onLine.apply(first),
                requireNonNull(onMap.get(algorithm)).apply(first),
                puzzle,
                summary.success().orElse(null),
                observed.successOnSolvable(groups).orElse(null),
                percentiles(summary::steps),
                percentiles(summary.seconds::percentile),
                summary.count(Status.TIMED_OUT),
                summary.outcomes().stream().map(Figures::words).collect(joining(" or ")));
    }

    private static List<Summary.Estimate> percentiles(IntFunction<Optional<Summary.Estimate>> cost) {
        return Stream.of(10, 50, 90)
                .flatMap(percent -> cost.apply(percent).stream())
                .toList();
    }

    private Curves curves(List<Group> groups, String puzzle) {
        Summary summary = observed.summary(groups);
        return new Curves(
                groups.get(0).contestant(),
                puzzle,
                summary.runs,
                curve(summary.stepsOfAnswers()),
                curve(summary.seconds.ofAnswers()),
                summary.otherOutcomes());
    }

    /** Takes evenly spaced ranks, the first and the last among them. */
    private List<List<Double>> curve(double[] sorted) {
        int points =
                Math.min(sorted.length, MOST_POINTS_ON_A_CURVE / (observed.groups.size() > MOST_FINE_CURVES ? 10 : 1));
        return IntStream.range(0, points)
                .map(point -> point * (sorted.length - 1) / Math.max(1, points - 1))
                .mapToObj(rank -> List.of(sorted[rank], rank + 1.0))
                .toList();
    }
}
