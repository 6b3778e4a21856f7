package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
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

    private record Run(String contestant, PuzzleSource source, int seed, RunResult result) {}

    private record Line(String puzzle, String contestant, Summary summary) {}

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
                + Figures.limit(design.timeout()) + Figures.FOR_EACH_RUN
                + Machine.here().describe();
    }

    private static String footer(Observations observed) {
        String key = "'if solved' and 'if not' are mean steps. '>' marks a figure that timeouts have cut short.\n";
        return Stream.concat(Stream.of(key + setting(observed.design)), observed.warnings().stream())
                .collect(joining("\n\n", "\n", "\n"));
    }

    private static Report<Run> runs(Observations observed) {
        Task task = observed.design.task();
        String taskId = Text.id(task);
        Map<RunOutcome, String> outcomeIds =
                Stream.of(RunOutcome.values()).collect(toMap(outcome -> outcome, Text::id));
        Report<Run> report = new Report<Run>()
                .column("algorithm", Run::contestant)
                .column("size", run -> run.source.size())
                .column("puzzle", run -> run.source.name().isEmpty() ? null : run.source.name())
                .column("seed", Run::seed)
                .column("outcome", run -> outcomeIds.get(run.result.outcome()))
                .column("placements", run -> work(observed, run).map(Work::placements))
                .column("moves", run -> work(observed, run).map(Work::moves))
                .column("seconds", run -> run.result.seconds())
                .column("task", run -> taskId)
                .column(
                        "solutions",
                        run -> task != Task.FIND && run.result.outcome().isAnswer() ? run.result.solutions() : null)
                .column("generated", run -> run.source.isGenerated())
                .column("timeout_seconds", run -> observed.design.timeoutMillis() / 1e3)
                .column("note", run -> run.result.note())
                .column("complete", run -> observed.complete);
        for (Observations.Group group : observed.groups) {
            group.rows()
                    .forEach(row -> report.add(new Run(group.contestant(), group.source(), row.seed(), row.result())));
        }
        return report;
    }

    /** Returns nothing for a contestant that reports no steps. */
    private static Optional<Work> work(Observations observed, Run run) {
        return observed.unit(run.contestant) == StepUnit.NONE
                ? Optional.empty()
                : Optional.ofNullable(run.result.work());
    }

    /** Several puzzle files are a collection, so each contestant also gets a line for them all. */
    static Report<?> summaries(Observations observed) {
        DoubleFunction<String> whole = steps -> Text.format("%,.0f", steps);
        Report<Line> report = new Report<Line>()
                .column("puzzle", Line::puzzle)
                .column("algorithm", Line::contestant)
                .column("runs", line -> line.summary.runs)
                .figures("solved", line -> line.summary.success().map(rate -> percent(rate.value())))
                .figures("95% interval", line -> line.summary.success().map(ExperimentReport::interval))
                .column("steps", line -> line.summary.steps(50).isEmpty() ? "" : Text.id(line.summary.unit))
                .figures("if solved", line -> figure(line.summary.meanSteps(true), Figures::digits))
                .figures("if not", line -> figure(line.summary.meanSteps(false), Figures::digits))
                .figures("median", line -> figure(line.summary.steps(50), whole))
                .figures("90th", line -> figure(line.summary.steps(90), whole))
                .figures("median time", line -> figure(line.summary.seconds.percentile(50), Figures::time))
                .figures("90th time", line -> figure(line.summary.seconds.percentile(90), Figures::time))
                .column("other outcomes", line -> line.summary.otherOutcomes());
        for (Observations.Group group : observed.groups) {
            report.add(new Line(group.source().label(), group.contestant(), observed.summary(group)));
        }
        if (observed.design.sources().stream().filter(PuzzleSource::isFile).count() > 1) {
            observed.contestants.forEach(name -> report.add(new Line(ALL_PUZZLES, name, observed.summary(name))));
        }
        return report.withoutEmptyColumns();
    }

    private static String interval(Summary.Rate rate) {
        return percent(rate.low()) + " to " + percent(rate.high());
    }

    private static String percent(double proportion) {
        boolean isNearlyCertain = proportion > 0 && proportion < 1 && (proportion < 0.001 || proportion > 0.999);
        return Text.format(isNearlyCertain ? "%.3f%%" : "%.1f%%", 100 * proportion);
    }

    private static Optional<String> figure(Optional<Summary.Estimate> estimate, DoubleFunction<String> format) {
        return estimate.map(known -> (known.isLowerBound() ? "> " : "") + format.apply(known.value()));
    }
}
