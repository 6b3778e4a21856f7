package org.nqueens.compare.experiment;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Work;
import org.nqueens.compare.contestants.WorkCount;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;
import org.nqueens.formats.output.Report;

/** Writes rows for programs. {@link SavedRows} reads them again. */
final class RowColumns {

    record Run(Group group, Row row) {}

    private RowColumns() {}

    static Stream<Run> runs(Observations observed) {
        return observed.groups.stream().flatMap(group -> group.rows().stream().map(row -> new Run(group, row)));
    }

    /** Returns the columns, of which the steps are blank for a contestant that reports none. */
    static Report<Run> of(Function<Run, StepUnit> unit, boolean complete) {
        Function<Run, Optional<Work>> work =
                run -> Optional.ofNullable(run.row.result().work()).filter(any -> unit.apply(run) != StepUnit.NONE);
        return new Report<Run>()
                .column("algorithm", run -> run.group.contestant())
                .column("size", run -> run.group.puzzle().size())
                .column("puzzle", run -> orNull(run.group.puzzle().text()))
                .column("seed", run -> run.row.seed())
                .column("outcome", run -> Text.id(run.row.result().outcome()))
                .column("placements", run -> work.apply(run).map(Work::placements))
                .column("moves", run -> work.apply(run).map(Work::moves))
                .column("seconds", run -> run.row.result().seconds())
                .column("task", run -> Text.id(run.row.conditions().task()))
                .column(
                        "solutions",
                        run -> run.row.conditions().task() != Task.FIND
                                        && run.row.result().outcome().isAnswer()
                                ? run.row.result().solutions()
                                : null)
                .column("generated", run -> run.group.puzzle().isGenerated())
                .column("timeout_seconds", run -> run.row.conditions().timeoutSeconds())
                .column("note", run -> run.row.result().note())
                .column("complete", run -> complete)
                .column("version", run -> orNull(run.row.conditions().machine().version()))
                .column("jvm", run -> orNull(run.row.conditions().machine().jvm()))
                .column(
                        "processor",
                        run -> orNull(run.row.conditions().machine().processor()))
                .column("file", run -> orNull(run.row.conditions().origin().file()))
                .column("sha256", run -> orNull(run.row.conditions().origin().sha256()))
                .column("squares_tested", run -> work.apply(run).map(WorkCount.SQUARES_TESTED::in))
                .column("checks", run -> work.apply(run).map(WorkCount.CHECKS::in));
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
