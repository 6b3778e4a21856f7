package org.nqueens.judge.answers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.reading.StatedNumber;

/** Counts for several sizes in one output, as a loop over n prints them. */
final class CountTable {
    private CountTable() {}

    /** Returns the counts by size; nothing if there is no such table. */
    static NavigableMap<Integer, Long> in(Answer answer) {
        Map<String, List<StatedNumber>> columns =
                new LinkedHashMap<>(); // by the wording of the line, and the place in it
        for (String line : answer.text().lines().toList()) {
            String wording = line.replaceAll("[-\\d,.\\s]+|s\\b", " ").strip();
            // With a word before it, a row of many numbers is not taken for a board.
            List<StatedNumber> numbers = StatedNumber.in("row " + line);
            for (int i = 0; i < numbers.size(); i++) {
                columns.computeIfAbsent(wording + i, same -> new ArrayList<>()).add(numbers.get(i));
            }
        }
        NavigableMap<Integer, Long> best = new TreeMap<>();
        for (List<StatedNumber> sizes :
                columns.values().stream().filter(CountTable::areSizes).toList()) {
            for (List<StatedNumber> counts : columns.values()) {
                NavigableMap<Integer, Long> table = new TreeMap<>();
                for (int row = 0; row < sizes.size() && counts.size() == sizes.size() && !counts.equals(sizes); row++) {
                    table.put((int) sizes.get(row).value(), counts.get(row).value());
                }
                long hits = hits(table);
                if (hits > hits(best)
                        && (hits >= Math.min(3, table.size())
                                || Words.nameATotal(counts.get(0).line()))) {
                    best = table;
                }
            }
        }
        return best;
    }

    private static boolean areSizes(List<StatedNumber> column) {
        return column.size() > 1
                && column.get(0).value() >= 1
                && column.get(column.size() - 1).value() <= ExpectedAnswers.LARGEST_PUBLISHED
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
