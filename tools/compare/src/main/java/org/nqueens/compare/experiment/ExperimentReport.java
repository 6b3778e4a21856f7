package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** An experiment in writing: a row for each run for programs, and a summary for people. */
public final class ExperimentReport {

    static final String ALL_PUZZLES = "all puzzles";

    private ExperimentReport() {}

    public static String render(Observations observed, ResultFormat format) {
        return switch (format) {
            case TABLE -> summaries(observed).render(Report.Format.TABLE) + footer(observed);
            case MARKDOWN -> summaries(observed).render(Report.Format.MARKDOWN) + footer(observed);
            case JSON -> runs(observed).render(Report.Format.JSON);
            case CSV -> runs(observed).render(Report.Format.CSV);
            case HTML -> ExperimentPage.render(observed);
        };
    }

    static String setting(Design design) {
        return "Task: " + Text.id(design.task()) + ", with seeds from " + design.firstSeed() + " and "
                + Figures.limit(design.timeout()) + " for each run. "
                + Machine.here().describe();
    }

    private static String footer(Observations observed) {
        String key = "'if solved' and 'if not' are mean steps. '>' marks a figure that timeouts have cut short.\n";
        return Stream.concat(Stream.of(key + setting(observed.design)), observed.warnings().stream())
                .collect(joining("\n\n", "\n", "\n"));
    }

    private static Report runs(Observations observed) {
        Report report = new Report(
                "algorithm",
                "size",
                "puzzle",
                "seed",
                "outcome",
                "placements",
                "moves",
                "seconds",
                "task",
                "solutions",
                "generated",
                "timeout_seconds",
                "note",
                "complete");
        Task task = observed.design.task();
        String taskId = Text.id(task);
        Map<RunOutcome, String> outcomeIds =
                Stream.of(RunOutcome.values()).collect(toMap(outcome -> outcome, Text::id));
        for (Observations.Group group : observed.groups) {
            PuzzleSource source = group.source();
            boolean reportsSteps = observed.unit(group.contestant()) != StepUnit.NONE;
            for (Observations.Row row : group.rows()) {
                RunResult result = row.result();
                Work work = reportsSteps ? result.work() : null;
                report.add(
                        group.contestant(),
                        source.size(),
                        source.name().isEmpty() ? null : source.name(),
                        row.seed(),
                        outcomeIds.get(result.outcome()),
                        work == null ? null : work.placements(),
                        work == null ? null : work.moves(),
                        result.seconds(),
                        taskId,
                        task != Task.FIND && result.outcome().isAnswer() ? result.solutions() : null,
                        source.isGenerated(),
                        observed.design.timeoutMillis() / 1e3,
                        result.note(),
                        observed.complete);
            }
        }
        return report;
    }

    /** Several puzzle files are a collection, so each contestant also gets a line for them all. */
    static Report summaries(Observations observed) {
        Report report = new Report(
                "puzzle",
                "algorithm",
                "runs",
                "solved",
                "95% interval",
                "steps",
                "if solved",
                "if not",
                "median",
                "90th",
                "median time",
                "90th time",
                "other outcomes");
        for (Observations.Group group : observed.groups) {
            add(report, group.source().label(), group.contestant(), observed.summary(group));
        }
        if (observed.design.sources().stream().filter(PuzzleSource::isFile).count() > 1) {
            observed.contestants.forEach(
                    contestant -> add(report, ALL_PUZZLES, contestant, observed.summary(contestant)));
        }
        return report.withoutEmptyColumns();
    }

    private static void add(Report report, String puzzle, String contestant, Summary summary) {
        DoubleFunction<String> whole = steps -> Text.format("%,.0f", steps);
        Optional<Summary.Rate> success = summary.success();
        report.add(
                puzzle,
                contestant,
                summary.runs,
                success.map(rate -> new Report.Figure(percent(rate.value()))).orElse(null),
                success.map(rate -> new Report.Figure(percent(rate.low()) + " to " + percent(rate.high())))
                        .orElse(null),
                summary.steps(50).isEmpty() ? "" : Text.id(summary.unit),
                figure(summary.meanSteps(true), Figures::digits),
                figure(summary.meanSteps(false), Figures::digits),
                figure(summary.steps(50), whole),
                figure(summary.steps(90), whole),
                figure(summary.seconds.percentile(50), Figures::time),
                figure(summary.seconds.percentile(90), Figures::time),
                summary.otherOutcomes());
    }

    private static String percent(double share) {
        boolean isNearlyCertain = share > 0 && share < 1 && (share < 0.001 || share > 0.999);
        return Text.format(isNearlyCertain ? "%.3f%%" : "%.1f%%", 100 * share);
    }

    private static Report.@Nullable Figure figure(Optional<Summary.Estimate> estimate, DoubleFunction<String> format) {
        return estimate.map(
                        known -> new Report.Figure((known.isLowerBound() ? "> " : "") + format.apply(known.value())))
                .orElse(null);
    }
}
