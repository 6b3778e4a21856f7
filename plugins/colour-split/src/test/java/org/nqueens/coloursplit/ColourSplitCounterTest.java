package org.nqueens.coloursplit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

class ColourSplitCounterTest {
    /** OEIS A000170, from n = 0. */
    private static final long[] PUBLISHED = {
        1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512
    };

    private static long count(Tiles tiles) {
        return Boards.searching(search -> LongStream.range(0, tiles.parts())
                .map(part -> tiles.count(part, search))
                .sum());
    }

    @ParameterizedTest
    @MethodSource("org.nqueens.coloursplit.Boards#kernels")
    void eitherKernelGivesThePublishedCounts(Kernel kernel) {
        for (int size = 0; size < PUBLISHED.length; size++) {
            assertThat(count(new Tiles(size, kernel))).as("n = %d", size).isEqualTo(PUBLISHED[size]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theSmallTilesOfLargeBoardsGiveTheSameCounts(int height) {
        assertThat(count(new Tiles(13, height, new ScalarKernel()))).isEqualTo(PUBLISHED[13]);
        assertThat(count(new Tiles(14, height, new ScalarKernel()))).isEqualTo(PUBLISHED[14]);
    }

    @Test
    @Tag("full")
    void itCountsAsAPlugIn() {
        assertThat(Run.of(Puzzle.of(17)).count(new ColourSplitCounter()).value())
                .isEqualTo(95_815_104);
    }
}
