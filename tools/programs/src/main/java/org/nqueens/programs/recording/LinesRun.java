package org.nqueens.programs.recording;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lines that a program ran between two recursive calls, and what its helpers returned meanwhile. */
public record LinesRun(List<Line> lines, List<Returned> returns) {
    /**
     * A line that is about to run.
     *
     * @param level how many of the author's functions are running
     * @param at the line and its variables, and the depth of the function's own recursion
     */
    public record Line(String function, int level, Call at) {}

    /**
     * A Boolean that a function returned.
     *
     * @param call as in {@code isSafe(board, 3, 4)}, with the values of the arguments that are numbers
     * @param numbers those values
     * @param calledAt the index of the line that called it
     * @param returnedAt the index of its last line
     */
    public record Returned(String call, List<Long> numbers, String result, int calledAt, int returnedAt) {}

    /** Reads {@code [function, depth, file, line, {variables}, level]} and {@code [function, level, result, parameters]}. */
    public static LinesRun parse(List<String> sent) {
        LinesRun run = new LinesRun(new ArrayList<>(), new ArrayList<>());
        Map<String, Call.Value> known = new HashMap<>();
        for (String each : sent) {
            JsonArray fields = JsonParser.parseString(each).getAsJsonArray();
            String function = fields.get(0).getAsString();
            if (fields.size() == 4) {
                run.addReturn(
                        function,
                        fields.get(1).getAsInt(),
                        fields.get(2).getAsString(),
                        fields.get(3).getAsString());
            } else {
                Call at = new Call(
                        0,
                        fields.get(1).getAsInt(),
                        -1,
                        fields.get(2).getAsString(),
                        fields.get(3).getAsInt(),
                        Call.valuesIn(fields.get(4), known));
                run.lines.add(new Line(function, fields.get(5).getAsInt(), at));
            }
        }
        return run;
    }

    /** Takes the arguments from the function's first line, since it may change them later. */
    private void addReturn(String function, int level, String result, String parameters) {
        int caller = lines.size() - 1;
        while (caller >= 0 && lines.get(caller).level >= level) {
            caller--;
        }
        int calledAt = caller;
        int start = returns.stream()
                .filter(earlier -> earlier.calledAt == calledAt)
                .mapToInt(Returned::returnedAt)
                .max()
                .orElse(calledAt);
        int[] own = IntStream.range(start + 1, lines.size())
                .filter(i ->
                        lines.get(i).level == level && lines.get(i).function.equals(function))
                .toArray();
        if (calledAt >= 0 && own.length > 0) {
            Call first = lines.get(own[0]).at;
            List<Object> arguments = Stream.of(parameters.split(",", -1))
                    .filter(name -> !name.equals("this") && !name.equals("self"))
                    .<Object>map(name -> first.value(name) instanceof Long number ? number : name)
                    .toList();
            String call = arguments.stream().map(String::valueOf).collect(joining(", ", function + "(", ")"));
            List<Long> numbers = arguments.stream()
                    .filter(Long.class::isInstance)
                    .map(Long.class::cast)
                    .toList();
            returns.add(new Returned(call, numbers, result, calledAt, own[own.length - 1]));
        }
    }
}
