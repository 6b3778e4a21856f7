package org.nqueens.engine.steps;

import java.util.LinkedHashMap;
import java.util.Map;

/** The snapshots of some steps, as a column for each thing that they tell. A variable is null where it does not exist. */
public record Snapshots(Column<Place> places, Column<Snapshot.Entry> lastRead, Map<String, Column<String>> variables) {
    public record Place(String file, int line) {}

    public Snapshots() {
        this(new Column<>(), new Column<>(), new LinkedHashMap<>());
    }

    /** Adds the next step, and returns the length of the values that no earlier step had. */
    public int add(Snapshot snapshot) {
        for (String name : snapshot.variables().keySet()) {
            Column<String> column = variables.computeIfAbsent(name, unseen -> new Column<>());
            while (column.size() < places.size()) {
                column.add(null);
            }
        }
        int length = 0;
        for (Map.Entry<String, Column<String>> variable : variables.entrySet()) {
            String value = snapshot.variables().get(variable.getKey());
            length += variable.getValue().add(value) && value != null ? value.length() : 0;
        }
        places.add(new Place(snapshot.file(), snapshot.line()));
        lastRead.add(snapshot.lastRead());
        return length;
    }

    void cutTo(int steps) {
        places.cutTo(steps);
        lastRead.cutTo(steps);
        variables.values().forEach(column -> column.cutTo(steps));
    }
}
