package org.nqueens.engine.steps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value for each step, with each distinct value held once: that of step i is {@code values[ids[i]]}. */
public final class Column<T> {
    private final List<@Nullable T> values = new ArrayList<>();
    private final List<Integer> ids = new ArrayList<>();
    private final transient Map<@Nullable T, Integer> known = new HashMap<>(); // transient keeps it out of a page

    /** Adds the value of the next step, and tells whether it is a new one. */
    public boolean add(@Nullable T value) {
        int id = known.computeIfAbsent(value, unseen -> values.size());
        ids.add(id);
        boolean isNew = id == values.size();
        if (isNew) {
            values.add(value);
        }
        return isNew;
    }

    public @Nullable T at(int step) {
        return values.get(ids.get(step));
    }

    public List<@Nullable T> distinct() {
        return values;
    }

    public int size() {
        return ids.size();
    }

    void cutTo(int steps) {
        ids.subList(Math.min(steps, ids.size()), ids.size()).clear();
    }
}
