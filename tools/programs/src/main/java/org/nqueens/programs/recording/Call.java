package org.nqueens.programs.recording;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nqueens.engine.steps.Snapshot;

/**
 * One call of a program's recursive function, with the variables that it could see when it began.
 *
 * @param number counted from 1, among the calls of all recursive functions
 * @param caller the index of the call that made it, or -1
 * @param line where it was made
 */
public record Call(int number, int depth, int caller, String file, int line, Map<String, Value> variables) {
    /** A value as JSON, and as what it parses to: a Long, a Boolean, a String or a List of those. Null stays a word. */
    public record Value(String json, Object parsed) {}

    /**
     * All that a harness sent.
     *
     * @param byFunction the calls of each recursive function
     *
     * @param lines about how many lines it ran, to within a factor of two, if it has no recursive function
     * @param usesThreads whether calls came from more than one thread
     */
    public record Log(Map<String, List<Call>> byFunction, long lines, boolean usesThreads) {
        public int calls() {
            return byFunction.values().stream().mapToInt(List::size).sum();
        }
    }

    /** Reads lines of the form {@code [function, depth, file, line, {the variables that have changed}]}.  */
    public static Log parse(List<String> lines) {
        Map<String, List<Call>> calls = new LinkedHashMap<>();
        Map<String, List<Integer>> stacks = new HashMap<>();
        Map<String, Value> known = new HashMap<>();
        int number = 0;
        long linesRun = 0;
        for (String line : lines) {
            JsonArray fields = JsonParser.parseString(line).getAsJsonArray();
            String function = fields.get(0).getAsString();
            if (function.isEmpty()) {
                linesRun = fields.get(3).getAsLong();
                continue;
            }
            List<Call> earlier = calls.computeIfAbsent(function, same -> new ArrayList<>());
            List<Integer> stack = stacks.computeIfAbsent(function, same -> new ArrayList<>());
            Map<String, Value> variables =
                    new LinkedHashMap<>(earlier.isEmpty() ? Map.of() : earlier.get(earlier.size() - 1).variables);
            variables.putAll(valuesIn(fields.get(4), known));
            stack.subList(Math.min(stack.size(), fields.get(1).getAsInt()), stack.size())
                    .clear();
            earlier.add(new Call(
                    ++number,
                    stack.size(),
                    stack.isEmpty() ? -1 : stack.get(stack.size() - 1),
                    fields.get(2).getAsString().intern(),
                    fields.get(3).getAsInt(),
                    variables));
            stack.add(earlier.size() - 1);
        }
        return new Log(calls, linesRun, calls.remove("*") != null);
    }

    /** Reads an object of variables. A value that is known already is shared. */
    static Map<String, Value> valuesIn(JsonElement object, Map<String, Value> known) {
        Map<String, Value> values = new LinkedHashMap<>();
        object.getAsJsonObject()
                .asMap()
                .forEach((name, value) -> values.put(
                        name.intern(),
                        known.computeIfAbsent(value.toString(), json -> new Value(json, parsed(value)))));
        return values;
    }

    private static Object parsed(JsonElement value) {
        if (value instanceof JsonPrimitive simple) {
            return simple.isBoolean()
                    ? (Object) simple.getAsBoolean()
                    : simple.isNumber() ? (Object) simple.getAsLong() : simple.getAsString();
        }
        return value.isJsonArray()
                ? value.getAsJsonArray().asList().stream().map(Call::parsed).toList()
                : "null";
    }

    public Object value(String name) {
        Value value = variables.get(name);
        return value == null ? "null" : value.parsed;
    }

    public Snapshot snapshot() {
        Map<String, String> shown = new LinkedHashMap<>();
        variables.forEach((name, value) -> shown.put(name, value.json));
        shown.values().removeIf("null"::equals);
        return new Snapshot(file, line, shown, null);
    }
}
