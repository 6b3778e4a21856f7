package org.nqueens.compare.experiment;

import static org.nqueens.compare.charts.Figures.percent;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.ResultFormat;
import org.nqueens.compare.contestants.Status;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** An experiment in writing: a row for each run for programs, and a summary for people. */
public final class ExperimentReport {

    static final String ALL_PUZZLES = "all puzzles";

    private record Line(String puzzle, String contestant, Summary summary, Optional<Summary.Rate> onSolvable) {}

    private ExperimentReport() {}

    /** Writes a report. A page repeats the command that asked for it. */
    public static void write(Observations observed, ResultFormat format, String command, Consumer<String> out) {
        Report<RowColumns.Run> columns =
                RowColumns.of(run -> observed.unit(run.group().contestant()), observed.isComplete());
        switch (format) {
            case TABLE, MARKDOWN -> out.accept(text(observed, format));
            case JSON -> columns.writeJson(RowColumns.runs(observed), out);
            case CSV -> RowColumns.runs(observed).forEachOrdered(columns.startCsv(out));
            case HTML -> out.accept(new ExperimentPage(observed).render(command));
        }
    }

    static String task(Observations observed) {
        return "Task: " + observed.all(each -> Text.id(each.task()), "");
    }

    static String setting(Observations observed) {
        return RowColumns.runs(observed).mapToInt(run -> run.row().seed()).min().stream()
                .mapToObj(seed -> task(observed) + ", with seeds from " + seed + " and "
                        + observed.all(each -> Figures.limit(each.timeoutSeconds()), " or ") + Figures.FOR_EACH_RUN
                        + observed.all(each -> each.machine().describe(), " "))
                .findAny()
                .orElse("No run had ended.");
    }

    private static String text(Observations observed, ResultFormat format) {
        String key = "'if solved' and 'if not' are mean steps. '>' marks a figure that timeouts have cut short.\n"
                + (observed.contestants.size() < 2
                        ? ""
                        : "Each p allows for " + Comparison.tests(observed) + " tests.\n");
        return format.text(
                new Conclusions(observed).sentences(),
                summaries(observed),
                Stream.concat(Stream.of(key + setting(observed)), observed.warnings().stream()));
    }

    /** With several puzzles, each contestant also gets a line for them all, which has the figures that are tested. */
    static Report<?> summaries(Observations observed) {
        DoubleFunction<String> whole = steps -> Text.format("%,.0f", steps);
        boolean hasProofs = observed.contestants.stream()
                .anyMatch(name -> observed.outcomes(name).contains(Status.NO_SOLUTION));
        Report<Line> report = new Report<Line>()
                .column("puzzle", Line::puzzle)
                .column("algorithm", Line::contestant)
                .column("runs", line -> line.summary.runs)
                .figures("solved", line -> line.summary.success().map(rate -> percent(rate.value())))
                .figures("95% interval", line -> line.summary.success().map(ExperimentReport::interval))
                .figures("of solvable", line -> line.onSolvable.map(rate -> percent(rate.value())))
                .figures(
                        "answered",
                        line -> line.summary.answered().filter(any -> hasProofs).map(Figures::percent))
                .column("steps", line -> line.summary.steps(50).isEmpty() ? "" : Text.id(line.summary.unit))
                .figures("if solved", line -> figure(line.summary.meanSteps(true), Figures::digits))
                .figures("if not", line -> figure(line.summary.meanSteps(false), Figures::digits))
                .figures("median", line -> figure(line.summary.steps(50), whole))
                .figures("90th", line -> figure(line.summary.steps(90), whole))
                .figures("median checks", line -> figure(line.summary.checks(50), whole))
                .figures("median time", line -> figure(line.summary.seconds.percentile(50), Figures::time))
                .figures("90th time", line -> figure(line.summary.seconds.percentile(90), Figures::time))
                .column("other outcomes", line -> line.summary.otherOutcomes());
        BiConsumer<String, Collection<Group>> add = (puzzle, own) -> report.add(new Line(
                puzzle, own.iterator().next().contestant(), observed.summary(own), observed.successOnSolvable(own)));
        observed.groups.forEach(group -> add.accept(observed.label(group.puzzle()), List.of(group)));
        if (observed.puzzles.size() > 1
                && (observed.contestants.size() > 1 || observed.puzzles.stream().anyMatch(PuzzleName::isFile))) {
            observed.contestants.forEach(
                    name -> add.accept(ALL_PUZZLES, observed.groupsOf(name).values()));
        }
        return report.withoutEmptyColumns();
    }

    private static String interval(Summary.Rate rate) {
        return percent(rate.low()) + " to " + percent(rate.high());
    }

    private static Optional<String> figure(Optional<Summary.Estimate> estimate, DoubleFunction<String> format) {
        return estimate.map(known -> (known.isLowerBound() ? "> " : "") + format.apply(known.value()));
    }
}
