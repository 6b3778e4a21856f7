package org.nqueens.trace;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Column;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Step;

/**
 * Chooses the numbers that are worth showing in binary too, by their values at the placements.
 *
 * <p>A search uses masks if one of its numbers gains or loses one bit with each queen. Then each of its numbers is taken
 * for a mask, but for those that follow the row or the column, and counters, which never fall.
 */
final class Masks {
    /** A variable's value when a queen was placed. */
    private record Sample(long value, int depth, Square square) {}

    private Masks() {}

    /** Returns how many bits each mask needs: at least one for each column. */
    static Map<String, Integer> in(Recording recording) {
        int size = recording.puzzle().size();
        Map<String, Integer> bits = new HashMap<>();
        int[] placed = IntStream.range(0, recording.snapshots().places().size())
                .filter(i -> recording.steps().get(i).kind() == Step.Kind.PLACED)
                .toArray();
        boolean usesMasks = false;
        for (Map.Entry<String, Column<String>> variable :
                recording.snapshots().variables().entrySet()) {
            List<Sample> samples = samples(variable.getValue(), recording.steps(), placed);
            if (!samples.isEmpty() && mayBeAMask(samples, size)) {
                usesMasks |= hasABitForEachQueen(samples);
                long used = samples.stream()
                        .mapToLong(Sample::value)
                        .filter(value -> value > 0)
                        .reduce(0, (a, b) -> a | b);
                bits.put(variable.getKey(), Math.max(size, Long.SIZE - Long.numberOfLeadingZeros(used)));
            }
        }
        return usesMasks ? bits : Map.of();
    }

    private static List<Sample> samples(Column<String> values, List<Step> steps, int[] placed) {
        if (!values.distinct().stream().filter(Objects::nonNull).allMatch(json -> json.matches("-?\\d{1,19}"))) {
            return List.of();
        }
        return IntStream.of(placed)
                .filter(i -> values.at(i) != null)
                .mapToObj(i -> new Sample(
                        Long.parseLong(requireNonNull(values.at(i))),
                        steps.get(i).depth(),
                        requireNonNull(steps.get(i).square())))
                .toList();
    }

    private static boolean mayBeAMask(List<Sample> samples, int size) {
        boolean isWholeRow = samples.stream().allMatch(sample -> sample.value == -1L >>> (Long.SIZE - size));
        boolean falls =
                IntStream.range(1, samples.size()).anyMatch(i -> samples.get(i).value < samples.get(i - 1).value);
        return isWholeRow
                || (falls
                        && !isConstant(samples, sample -> sample.value - sample.square.row())
                        && !isConstant(samples, sample -> sample.value - sample.square.column()));
    }

    private static boolean hasABitForEachQueen(List<Sample> samples) {
        return samples.stream().anyMatch(sample -> sample.depth >= 2)
                && (isConstant(samples, sample -> Long.bitCount(sample.value) - sample.depth)
                        || isConstant(samples, sample -> Long.bitCount(sample.value) + sample.depth));
    }

    private static boolean isConstant(List<Sample> samples, ToLongFunction<Sample> measure) {
        long first = measure.applyAsLong(samples.get(0));
        return samples.stream().allMatch(sample -> measure.applyAsLong(sample) == first);
    }
}
