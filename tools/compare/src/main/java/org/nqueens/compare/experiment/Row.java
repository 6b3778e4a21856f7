package org.nqueens.compare.experiment;

import java.util.Comparator;
import org.nqueens.compare.charts.Machine;
import org.nqueens.compare.contestants.Origin;
import org.nqueens.engine.Task;

/** One run of a {@link Group}. */
record Row(int seed, RunResult result, Conditions conditions) {

    static final Comparator<Row> BY_SEED = Comparator.comparingInt(Row::seed);

    boolean isPartnerOf(Row other) {
        return result.outcome().wasRun()
                && other.result.outcome().wasRun()
                && conditions.timeoutSeconds == other.conditions.timeoutSeconds;
    }

    /** What was asked and what made the answer. Many rows share one. */
    record Conditions(Task task, double timeoutSeconds, Machine machine, Origin origin) {}
}
