package org.nqueens.judge.answers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nqueens.engine.ExpectedAnswers;

/** Counts for several sizes in one output, as a loop over n prints them. */
public final class CountTable {
    private CountTable() {}

    /** Returns the counts by size; nothing if there is no such table. */
    public static NavigableMap<Integer, Long> in(Answer answer) {
        Map<String, List<StatedNumber>> columns =
                new LinkedHashMap<>(); // by the wording of the line, and the place in it
        for (String line : answer.text().lines().toList()) {
            String wording = line.replaceAll("[-\\d,.\\s]+|s\\b", " ").strip();
            List<Long> values = StatedNumber.valuesIn(line);
            for (int i = 0; i < values.size(); i++) {
                columns.computeIfAbsent(wording + i, same -> new ArrayList<>())
                        .add(new StatedNumber(values.get(i), "", line));
            }
        }
        NavigableMap<Integer, Long> best = new TreeMap<>();
        for (List<StatedNumber> sizes :
                columns.values().stream().filter(CountTable::areSizes).toList()) {
            for (List<StatedNumber> counts : columns.values().stream()
                    .filter(column -> column.size() == sizes.size() && !column.equals(sizes))
                    .toList()) {
                NavigableMap<Integer, Long> table = new TreeMap<>();
                IntStream.range(0, sizes.size())
                        .forEach(row -> table.put(
                                (int) sizes.get(row).value(), counts.get(row).value()));
                if (hits(table) > hits(best)
                        && (hits(table) >= 3
                                || hits(table) == table.size()
                                || counts.get(0).claimsToBeTheTotal())) {
                    best = table;
                }
            }
        }
        return best;
    }

    private static boolean areSizes(List<StatedNumber> column) {
        return column.size() > 1
                && column.get(0).value() >= 1
                && column.get(column.size() - 1).value() <= Reading.LARGEST_COUNTED
                && IntStream.range(1, column.size())
                        .allMatch(row ->
                                column.get(row).value() > column.get(row - 1).value());
    }

    private static long hits(NavigableMap<Integer, Long> table) {
        return table.tailMap(4).entrySet().stream()
                .filter(row -> row.getValue() == ExpectedAnswers.count(row.getKey()))
                .count();
    }
}
