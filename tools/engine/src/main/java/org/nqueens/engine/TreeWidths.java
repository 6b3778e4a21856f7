package org.nqueens.engine;

import java.util.List;
import java.util.stream.LongStream;
import org.nqueens.api.Steps;

/** Counts the placements at each depth, which are the widths of a search tree. */
public final class TreeWidths implements Steps {

    /** A larger board has too many depths to list. */
    private static final int MAX_SIZE = 1000;

    private final long[] widths;

    public TreeWidths(int size) {
        widths = new long[size <= MAX_SIZE ? size : 0];
    }

    @Override
    public void placed(int depth, int row, int column) {
        if (depth >= 0 && depth < widths.length) {
            widths[depth]++;
        }
    }

    /** Returns the mean of the runs that were heard. */
    public List<Long> mean(int runs) {
        return LongStream.of(widths)
                .mapToObj(width -> width / Math.max(1, runs))
                .toList();
    }
}
