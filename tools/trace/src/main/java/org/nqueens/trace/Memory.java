package org.nqueens.trace;

import static java.util.stream.Collectors.toMap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;

/** A recording's snapshots, as the page takes them: a column for each thing that they tell. */
record Memory(Column<Place> places, Column<Snapshot.Entry> lastRead, List<Variable> variables) {
    private static final Snapshot NONE = new Snapshot("", 0, Map.of(), null);

    record Place(String file, int line) {}

    /**
     * One variable.
     *
     * @param values as JSON; null where it does not exist
     * @param bits how many to show if it is a mask, or else 0
     */
    record Variable(String name, Column<String> values, int bits) {}

    static Memory of(Recording recording) {
        int steps = Math.min(recording.steps().size(), Recording.MOST_SNAPSHOTS);
        return of(
                steps,
                step -> recording.snapshot(step).orElse(NONE),
                columns -> Masks.among(columns, recording, steps));
    }

    /** Returns the memory of some lines of the same program, whose masks are those of this one. */
    Memory at(List<Snapshot> lines) {
        return of(
                lines.size(), lines::get, columns -> variables.stream().collect(toMap(Variable::name, Variable::bits)));
    }

    private static Memory of(
            int steps,
            IntFunction<Snapshot> snapshots,
            Function<Map<String, Column<String>>, Map<String, Integer>> masks) {
        Map<String, Column<String>> columns = new LinkedHashMap<>();
        for (int step = 0; step < steps; step++) {
            snapshots
                    .apply(step)
                    .variables()
                    .keySet()
                    .forEach(name -> columns.computeIfAbsent(name, unseen -> new Column<>(steps)));
        }
        Column<Place> places = new Column<>(steps);
        Column<Snapshot.Entry> lastRead = new Column<>(steps);
        IntStream.range(0, steps).forEach(step -> {
            Snapshot snapshot = snapshots.apply(step);
            places.set(step, new Place(snapshot.file(), snapshot.line()));
            lastRead.set(step, snapshot.lastRead());
            columns.forEach(
                    (name, column) -> column.set(step, snapshot.variables().get(name)));
        });
        Map<String, Integer> bits = masks.apply(columns);
        return new Memory(
                places,
                lastRead,
                columns.entrySet().stream()
                        .map(column ->
                                new Variable(column.getKey(), column.getValue(), bits.getOrDefault(column.getKey(), 0)))
                        .toList());
    }
}
