package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.nqueens.compare.charts.Figures;
import org.nqueens.compare.charts.ResultFormat;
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
            case TABLE -> out.accept(text(observed, Report.Format.TABLE));
            case MARKDOWN -> out.accept(text(observed, Report.Format.MARKDOWN));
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

    private static String text(Observations observed, Report.Format format) {
        RankingText conclusion = new RankingText(observed);
        String opening = conclusion.sentences.stream()
                .map(sentence -> sentence + (format == Report.Format.TABLE ? "\n" : "\n\n"))
                .collect(joining())
                .strip();
        String key = "'if solved' and 'if not' are mean steps. '>' marks a figure that timeouts have cut short.\n"
                + (opening.isEmpty()
                        ? ""
                        : "Each p and its 95% interval allow for " + Text.plural(Ranking.tests(observed), "test")
                                + ".\n");
        return Stream.concat(
                        Stream.of(
                                opening,
                                summaries(observed, conclusion).render(format).stripTrailing(),
                                key + setting(observed)),
                        observed.warnings().stream())
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n", "", "\n"));
    }

    /** Several puzzle files are a collection, so each contestant also gets a line for them all. */
    static Report<?> summaries(Observations observed, RankingText conclusion) {
        DoubleFunction<String> whole = steps -> Text.format("%,.0f", steps);
        Report<Line> report = new Report<Line>()
                .column("puzzle", Line::puzzle)
                .column("algorithm", Line::contestant)
                .column("runs", line -> line.summary.runs)
                .figures("solved", line -> line.summary.success().map(rate -> percent(rate.value())))
                .figures("95% interval", line -> line.summary.success().map(ExperimentReport::interval))
                .figures("of solvable", line -> line.onSolvable.map(rate -> percent(rate.value())))
                .column("steps", line -> line.summary.steps(50).isEmpty() ? "" : Text.id(line.summary.unit))
                .figures("if solved", line -> figure(line.summary.meanSteps(true), Figures::digits))
                .figures("if not", line -> figure(line.summary.meanSteps(false), Figures::digits))
                .figures("median", line -> figure(line.summary.steps(50), whole))
                .figures("90th", line -> figure(line.summary.steps(90), whole))
                .figures("median time", line -> figure(line.summary.seconds.percentile(50), Figures::time))
                .figures("90th time", line -> figure(line.summary.seconds.percentile(90), Figures::time))
                .column("other outcomes", line -> line.summary.otherOutcomes())
                .column("best", line -> conclusion.mark(line.contestant));
        BiConsumer<String, Collection<Group>> add = (puzzle, own) -> report.add(new Line(
                puzzle, own.iterator().next().contestant(), observed.summary(own), observed.successOnSolvable(own)));
        observed.groups.forEach(group -> add.accept(observed.label(group.puzzle()), List.of(group)));
        if (observed.puzzles.stream().filter(PuzzleName::isFile).count() > 1) {
            observed.contestants.forEach(
                    name -> add.accept(ALL_PUZZLES, observed.groupsOf(name).values()));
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
