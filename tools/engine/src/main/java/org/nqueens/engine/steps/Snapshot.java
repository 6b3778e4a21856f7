package org.nqueens.engine.steps;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a program was when it took a step, and what it held.
 *
 * @param file the name of its source file
 * @param line counted from 1; 0 if it is not known
 * @param variables each one's value as JSON: a number, a Boolean, a string, null, or arrays of those
 * @param lastRead the array entry that it looked at last, which for a rejected square is the one that decided
 */
public record Snapshot(
        String file,
        int line,
        Map<String, String> variables,
        @Nullable Entry lastRead) {
    static final Snapshot NONE = new Snapshot("", 0, Map.of(), null);

    public record Entry(String array, int index) {
        /** Returns its value as JSON, or "" if that is not known. */
        String valueIn(@Nullable Snapshot snapshot) {
            String values = snapshot == null || index < 0 ? "" : snapshot.variables.getOrDefault(array, "");
            int start = 0;
            for (int i = 0; i < index && start < values.length(); i++) {
                start = endOfValue(values, start) + 1;
            }
            return start < values.length() ? values.substring(start, endOfValue(values, start)) : "";
        }

        private static int endOfValue(String values, int start) {
            int comma = values.indexOf(',', start);
            return comma < 0 ? values.length() : comma;
        }
    }
}
