package org.nqueens.compare.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.compare.charts.ChartPage;
import org.nqueens.compare.contestants.Measurement;
import org.nqueens.compare.contestants.NamedPuzzle;
import org.nqueens.compare.contestants.Timing;
import org.nqueens.compare.contestants.WorkCount;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.formats.Text;

/** The page of a race: who won, charts, the table and the method. Its records are the types of the same names in report.js. */
final class HtmlReport {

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

    private record PageData(
            String headline,
            String setting,
            String caption,
            String task,
            List<String> warnings,
            boolean isTimed,
            List<String> core,
            List<String> puzzles,
            List<Integer> sizes,
            List<Measured> rows,
            List<List<String>> table) {}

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
        String task = Text.id(results.task);
        return ChartPage.render(
                HtmlReport.class,
                "report",
                new PageData(
                        Headline.of(results),
                        setting,
                        "Task: " + task + (bySize ? ", on plain boards." : "."),
                        task,
                        results.warnings(),
                        results.isTimed,
                        DefaultAlgorithms.RACED,
                        puzzles.stream().map(NamedPuzzle::label).toList(),
                        bySize ? puzzles.stream().map(NamedPuzzle::size).toList() : List.of(),
                        rows,
                        Tables.rounded(results).cellsForPeople()));
    }
}
