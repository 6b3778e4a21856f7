package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** An endless sequence that is made in batches, and no further than somebody has looked. */
final class Lookahead<T> {
    private final Supplier<List<T>> batches;
    private final List<T> items = new ArrayList<>();
    private int position;

    Lookahead(Supplier<List<T>> batches) {
        this.batches = batches;
    }

    T peek(int ahead) {
        while (position + ahead >= items.size()) {
            items.subList(0, position).clear();
            position = 0;
            items.addAll(batches.get());
        }
        return items.get(position + ahead);
    }

    T next() {
        T item = peek(0);
        position++;
        return item;
    }
}
