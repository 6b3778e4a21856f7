package org.nqueens.engine.steps;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;

/** Steps, held in one word each. */
final class StepList extends AbstractList<Step> {
    private static final int BITS = 12;
    private static final int NONE = -(1 << (BITS - 1));
    private static final List<Step.Kind> KINDS = List.of(Step.Kind.values());

    private final Map<Integer, Board> boards = new HashMap<>();
    private long[] words = new long[64]; // a kind, then five signed numbers: the depth, a square and its attacker
    private int size;

    @Override
    public boolean add(Step step) {
        if (step.board() != null) {
            boards.put(size, step.board());
        }
        words = size < words.length ? words : Arrays.copyOf(words, 2 * size);
        words[size++] = with(with(with(KINDS.indexOf(step.kind()), step.depth()), step.square()), step.attacker());
        return true;
    }

    private static long with(long word, @Nullable Square square) {
        return square == null
                ? with(with(word, NONE), 0)
                : with(with(word, Math.max(NONE + 1, square.row())), square.column());
    }

    private static long with(long word, int number) {
        return (word << BITS) | (Math.max(NONE, Math.min(-NONE - 1, number)) & ((1 << BITS) - 1));
    }

    @Override
    public Step get(int index) {
        long word = words[Objects.checkIndex(index, size)];
        return new Step(
                KINDS.get((int) (word >>> (5 * BITS))),
                number(word, 4),
                square(word, 3),
                square(word, 1),
                boards.get(index));
    }

    private static @Nullable Square square(long word, int field) {
        return number(word, field) == NONE ? null : new Square(number(word, field), number(word, field - 1));
    }

    private static int number(long word, int field) {
        return (int) ((word << (Long.SIZE - (field + 1) * BITS)) >> (Long.SIZE - BITS));
    }

    @Override
    public int size() {
        return size;
    }

    /** Lists the steps of one kind, and unpacks no other. */
    Stream<Step> of(Step.Kind kind) {
        return IntStream.range(0, size)
                .filter(index -> words[index] >>> (5 * BITS) == KINDS.indexOf(kind))
                .mapToObj(this::get);
    }

    void cutTo(int length) {
        size = length;
    }
}
