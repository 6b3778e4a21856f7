package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ChartPage;
import org.nqueens.compare.charts.Figures;
import org.nqueens.engine.settings.Spec;

/** The page of an experiment. Its records are the types of the same names in experiment.js. */
final class ExperimentPage {

    private static final int MOST_POINTS_ON_A_CURVE = 200;

    /** One contestant on one source, as the charts along the sweep show it. */
    private record Cell(
            String line,
            String puzzle,
            @Nullable Double x,
            Summary.@Nullable Rate success,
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

    private ExperimentPage() {}

    static String render(Observations observed, String command) {
        RankingText conclusion = new RankingText(observed);
        Optional<Sweep> sweep = Sweep.of(observed);
        List<Cell> cells = new ArrayList<>();
        List<Curves> curves = new ArrayList<>();
        boolean several = observed.puzzles.size() > 1;
        // One run says nothing about a rate or a spread, so a collection of single runs is charted as a whole.
        boolean pooled = several
                && sweep.isEmpty()
                && observed.groups.stream().allMatch(group -> group.rows().size() <= 1);
        for (String contestant : several ? observed.contestants : List.<String>of()) {
            Summary summary = observed.summary(observed.groupsOf(contestant).values());
            curves.add(curves(contestant, ExperimentReport.ALL_PUZZLES, summary));
            if (pooled) {
                cells.add(cell(contestant, ExperimentReport.ALL_PUZZLES, null, summary));
            }
        }
        for (Group group : pooled ? List.<Group>of() : observed.groups) {
            Summary summary = observed.summary(List.of(group));
            Spec contestant = Observations.spec(group.contestant());
            cells.add(cell(
                    sweep.map(along -> along.lineOf(group.puzzle(), contestant)).orElse(group.contestant()),
                    observed.label(group.puzzle()),
                    sweep.flatMap(along -> along.valueOf(group.puzzle(), contestant))
                            .orElse(null),
                    summary));
            if (!several || group.rows().size() > 1) {
                curves.add(curves(group.contestant(), observed.label(group.puzzle()), summary));
            }
        }
        return ChartPage.render(
                ExperimentPage.class,
                "experiment",
                Map.of(
                        "setting",
                        ExperimentReport.setting(observed),
                        "command",
                        command,
                        "conclusion",
                        conclusion.sentences,
                        "warnings",
                        observed.warnings(),
                        "swept",
                        sweep.map(Sweep::key).orElse(""),
                        "cells",
                        cells,
                        "curves",
                        curves,
                        "table",
                        ExperimentReport.summaries(observed, conclusion).cellsForPeople()));
    }

    private static Cell cell(String line, String puzzle, @Nullable Double x, Summary summary) {
        return new Cell(
                line,
                puzzle,
                x,
                summary.success().orElse(null),
                Stream.of(10, 50, 90)
                        .flatMap(percentile -> summary.steps(percentile).stream())
                        .toList(),
                Stream.of(10, 50, 90)
                        .flatMap(percentile -> summary.seconds.percentile(percentile).stream())
                        .toList(),
                summary.count(RunOutcome.TIMED_OUT),
                summary.outcomes().stream().map(Figures::words).collect(joining(" or ")));
    }

    private static Curves curves(String contestant, String puzzle, Summary summary) {
        return new Curves(
                contestant,
                puzzle,
                summary.runs,
                curve(summary.stepsOfAnswers()),
                curve(summary.seconds.ofAnswers()),
                summary.otherOutcomes());
    }

    /** Takes evenly spaced ranks, the first and the last among them. */
    private static List<List<Double>> curve(double[] sorted) {
        int points = Math.min(sorted.length, MOST_POINTS_ON_A_CURVE);
        return IntStream.range(0, points)
                .map(point -> point * (sorted.length - 1) / Math.max(1, points - 1))
                .mapToObj(rank -> List.of(sorted[rank], rank + 1.0))
                .toList();
    }
}
