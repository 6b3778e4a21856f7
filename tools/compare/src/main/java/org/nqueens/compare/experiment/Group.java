package org.nqueens.compare.experiment;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One contestant's runs on one size, file or generator. Once they have all been added, they are sorted by seed. */
record Group(String contestant, PuzzleName puzzle, List<Row> rows) {

    /** Returns the row of a seed, if it was run. */
    Optional<Row> at(int seed) {
        return only(seed).rows.stream().findAny();
    }

    /** Returns a view of the row of a seed, or of no row. */
    Group only(int seed) {
        int index = rows.isEmpty()
                ? -1
                : Collections.binarySearch(
                        rows, new Row(seed, rows.get(0).result(), rows.get(0).conditions()), Row.BY_SEED);
        return new Group(contestant, puzzle, index < 0 ? rows.subList(0, 0) : rows.subList(index, index + 1));
    }

    Stream<RunResult> results() {
        return rows.stream().map(Row::result);
    }
}
