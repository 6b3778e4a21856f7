package org.nqueens.judge.answers;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.programs.Reply;

/** Works out which sizes the output of a program that takes no n is about. */
public final class FixedSizes {
    private FixedSizes() {}

    /**
     * Returns each run as an answer for each of those sizes, or as it is if they are unknown.
     *
     * @param constant the size that its source suggests, or 0
     * @param asked the size that is required, or 0
     */
    public static List<Answer> answersIn(List<Answer> runs, int constant, int asked) {
        Answer first = runs.get(0);
        NavigableMap<Integer, Long> table = first.sizesShown(true).isEmpty() ? CountTable.in(first) : new TreeMap<>();
        boolean isWhole = first.wasStopped()
                ? table.ceilingKey(Evidence.TEXTBOOK_SIZE) != null
                : !first.reply().hasCrashed();
        if (!table.isEmpty() && isWhole) {
            return table.entrySet().stream()
                    .map(row -> new Answer(Reply.printing(row.getValue().toString()), row.getKey()))
                    .toList();
        }
        List<Integer> sizes = sizesOf(runs, constant, asked);
        List<Integer> last = first.wasStopped() ? sizes.subList(Math.max(0, sizes.size() - 1), sizes.size()) : sizes;
        return sizes.isEmpty()
                ? runs
                : runs.stream().flatMap(run -> last.stream().map(run::at)).toList();
    }

    /** Prefers the sizes of the solutions that it shows, then of a right count, and then of its other boards. */
    private static List<Integer> sizesOf(List<Answer> runs, int constant, int asked) {
        Answer first = runs.get(0);
        List<Integer> solved = shown(runs, true);
        List<Integer> shown = shown(runs, false);
        if (shown.contains(constant) && !solved.contains(constant)) {
            return List.of(constant);
        } else if (!solved.isEmpty()) {
            return solved;
        }
        // Any program may print a 2 or a 10, so a small count needs something else to point to its size.
        List<Integer> counted = IntStream.rangeClosed(4, ExpectedAnswers.LARGEST_PUBLISHED)
                .filter(size -> {
                    long count = ExpectedAnswers.count(size);
                    boolean isMeant = size == constant
                            || (constant == 0 && (size >= 8 || size == asked || first.statesAsTotal(count)));
                    return !first.wasStopped()
                            && runs.stream().allMatch(run -> run.wasStopped() || run.states(count))
                            && (isMeant || (size >= 8 && first.statesAsTotal(count)));
                })
                .boxed()
                .toList();
        if (!counted.isEmpty()) {
            return List.of(counted.contains(constant) ? constant : counted.get(counted.size() - 1));
        } else if (constant == 0 && shown.size() == 1) {
            return shown;
        }
        int guess = constant > 0 || first.text().isBlank() ? constant : asked;
        return guess < 4 || first.reply().hasCrashed() ? List.of() : List.of(guess);
    }

    private static List<Integer> shown(List<Answer> runs, boolean solved) {
        return runs.stream()
                .flatMap(run -> run.sizesShown(solved).stream())
                .distinct()
                .sorted()
                .toList();
    }
}
