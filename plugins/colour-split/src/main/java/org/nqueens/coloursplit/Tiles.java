package org.nqueens.coloursplit;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.nqueens.api.Search;
import org.nqueens.api.SplitCounter;

/**
 * The parts of a count. Think of a table with a line for each set of odd white rows, and a column for each set of even
 * ones. A part is a tile of that table, so the placements of a set of rows are listed once and then used many times.
 */
final class Tiles implements SplitCounter.Split {

    /** A line of tiles. */
    private record Band(Representatives kept, List<Integer> leaders) {
        int highest() {
            return leaders.get(leaders.size() - 1);
        }

        int evenSets() {
            return kept.evenSetsUpTo(highest());
        }
    }

    private final int size;
    private final int height;
    private final int width;
    private final Kernel kernel;
    private final NavigableMap<Long, Band> bands = new TreeMap<>(); // by the number of their first tile
    private final long parts;

    /** A larger board has smaller tiles, since its lists take more memory, and less of the time. */
    Tiles(int size, Kernel kernel) {
        this(size, 32 >> Math.max(0, (size - 18) / 2), kernel);
    }

    Tiles(int size, int height, Kernel kernel) {
        this.size = size;
        this.height = height;
        this.width = 4 * height;
        this.kernel = kernel;
        long tiles = 0;
        for (int oddQueens = 0; oddQueens <= size / 2; oddQueens++) {
            Representatives kept = new Representatives(size, oddQueens);
            List<Integer> leaders = Arrays.stream(kept.leaders).boxed().toList();
            for (int from = 0; from < leaders.size(); from += height) {
                Band band = new Band(kept, leaders.subList(from, Math.min(from + height, leaders.size())));
                bands.put(tiles, band);
                tiles += (band.evenSets() + width - 1) / width;
            }
        }
        parts = tiles;
    }

    @Override
    public String scheme() {
        return "white-rows/" + height;
    }

    @Override
    public long parts() {
        return parts;
    }

    @Override
    public long count(long part, Search search) {
        Map.Entry<Long, Band> band = requireNonNull(bands.floorEntry(Objects.checkIndex(part, parts)));
        try {
            return count(band.getValue(), (int) (part - band.getKey()) * width, search);
        } catch (OutOfMemoryError e) {
            int megabytes = 64 << (2 * Math.max(0, (size - 21) / 2));
            throw new OutOfMemoryError("colour-split needs up to " + megabytes + " MB for each thread");
        }
    }

    private long count(Band band, int firstEvenSet, Search search) {
        Terms terms = new Terms(size, band.kept, band.highest(), kernel, search);
        List<Terms.Rows> oddRows = band.leaders.stream().map(terms::oddRows).toList();
        long total = 0;
        for (int i = firstEvenSet; i < Math.min(firstEvenSet + width, band.evenSets()); i++) {
            Terms.Rows evenRows = terms.evenRows(band.kept.evenSets[i]);
            for (Terms.Rows leader : oddRows) {
                total += i < band.kept.evenSetsUpTo(leader.set()) ? terms.sum(leader, evenRows) : 0;
            }
        }
        return total;
    }
}
