package org.nqueens.engine.steps;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.formats.Text;

/** What an algorithm said of its steps, by the index of the step. What it said before its first has the index -1. */
public final class Reasons {
    /** Later steps have no marks, so that a page stays small enough to open. */
    private static final int MOST_SQUARES = 2_000_000;

    private final int size;
    private final Map<Integer, String> sentences = new HashMap<>();
    private final Map<Integer, String> marks = new HashMap<>();

    Reasons(int size) {
        this.size = size;
    }

    void add(int step, String sentence) {
        sentences.merge(step, Text.printable(sentence).intern(), (first, next) -> (first + " " + next).intern());
    }

    void mark(int step, BiFunction<Integer, Integer, ?> markOf) {
        if (step < markedSteps()) {
            marks.put(
                    step,
                    IntStream.range(0, size * size)
                            .mapToObj(square -> text(markOf.apply(square / size, square % size)))
                            .collect(Collectors.joining("\t")));
        }
    }

    /** A fraction is rounded, so that it fits on a square. */
    private static String text(@Nullable Object mark) {
        return mark instanceof Double || mark instanceof Float
                ? new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(mark)
                : Objects.toString(mark, "").replace('\t', ' ');
    }

    public boolean isEmpty() {
        return sentences.isEmpty();
    }

    /** Returns how many steps can have marks. */
    public int markedSteps() {
        return MOST_SQUARES / Math.max(1, size * size);
    }

    public @Nullable String sentence(int step) {
        return sentences.get(step);
    }

    /** Returns a mark for each square, row by row, with tabs between them. */
    public @Nullable String marks(int step) {
        return marks.get(step);
    }
}
