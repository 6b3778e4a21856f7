package org.nqueens.compare.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ChartPage;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.WorkCount;
import org.nqueens.formats.Text;

/** The page of a race: who won, charts, the table and the method. */
final class HtmlReport {

    /** What the charts need of a measurement. It is a {@code Measured} in report.js. */
    private record Measured(
            String algorithm,
            int puzzle,
            String status,
            @Nullable Double seconds,
            @Nullable Double spread,
            @Nullable Long steps,
            @Nullable Long checks,
            List<Long> widths,
            boolean noisy,
            @Nullable Double bound,
            boolean best) {}

    private HtmlReport() {}

    static String render(Results results, String setting) {
        List<NamedPuzzle> puzzles = results.puzzles();
        List<Measured> rows = new ArrayList<>();
        for (Measurement measurement : results.measurements) {
            Optional<Timing> timing = Optional.ofNullable(measurement.timing());
            rows.add(new Measured(
                    measurement.contestant(),
                    puzzles.indexOf(measurement.puzzle()),
                    results.status(measurement),
                    measurement.seconds(),
                    timing.map(Timing::spread).orElse(null),
                    measurement.steps(),
                    measurement.count(WorkCount.CHECKS),
                    measurement.widths(),
                    timing.filter(Timing::isNoisy).isPresent(),
                    measurement.upperBound().orElse(null),
                    results.isTie(measurement) || results.isFastest(measurement)));
        }
        boolean bySize = puzzles.stream().allMatch(puzzle -> puzzle.name().isEmpty());
        return ChartPage.render(
                HtmlReport.class,
                "report",
                Map.of(
                        "headline",
                        Headline.of(results),
                        "isTimed",
                        results.isTimed,
                        "task",
                        Text.id(results.task),
                        "setting",
                        setting,
                        "caption",
                        "Task: " + Text.id(results.task) + (bySize ? ", on plain boards." : "."),
                        "warnings",
                        results.warnings(),
                        "puzzles",
                        puzzles.stream().map(NamedPuzzle::label).toList(),
                        "sizes",
                        bySize ? puzzles.stream().map(NamedPuzzle::size).toList() : List.of(),
                        "rows",
                        rows,
                        "table",
                        Tables.rounded(results).cellsForPeople()));
    }
}
