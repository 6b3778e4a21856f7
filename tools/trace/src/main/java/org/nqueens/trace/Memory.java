package org.nqueens.trace;

import java.util.List;
import java.util.Map;
import org.nqueens.engine.steps.Column;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.engine.steps.Snapshots;

/** Snapshots as the page takes them. */
record Memory(Column<Snapshots.Place> places, Column<Snapshot.Entry> lastRead, List<Variable> variables) {
    /**
     * One variable.
     *
     * @param values as JSON; null where it does not exist
     * @param bits how many to show if it is a mask, or else 0
     */
    record Variable(String name, Column<String> values, int bits) {}

    static Memory of(Snapshots snapshots, Map<String, Integer> masks) {
        return new Memory(
                snapshots.places(),
                snapshots.lastRead(),
                snapshots.variables().entrySet().stream()
                        .map(each -> new Variable(each.getKey(), each.getValue(), masks.getOrDefault(each.getKey(), 0)))
                        .toList());
    }
}
