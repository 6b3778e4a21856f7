package org.nqueens.coloursplit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nqueens.coloursplit.Quarter.EVEN;
import static org.nqueens.coloursplit.Quarter.ODD;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Square;

/** Both ways of matching, with both kernels, against trying every pair of queens. */
class ColourTest {
    @ParameterizedTest
    @CsvSource({
        "12, 101001, 010110",
        "17, 110010011, 10100101",
        "22, 11100100101, 10011001011",
        "28, 10000000100001, 00100001000100"
    })
    void matchingCountsThePairsThatFit(int size, String evenRows, String oddRows) {
        Placements even = white(size, EVEN, evenRows);
        Placements odd = white(size, ODD, oddRows);
        int[][] expected = pairs(even, odd);
        assertThat(Stream.of(expected).flatMapToInt(IntStream::of).sum()).isPositive();
        Boards.kernels()
                .flatMap(kernel -> Boards.searching(search ->
                        Stream.<Colour>of(new RoomyColour(kernel, search), new CrowdedColour(size, kernel, search))))
                .forEach(colour -> {
                    int[][] ways = new int[even.columnSets][odd.columnSets];
                    colour.match(colour.probes(odd), odd.columnSets, colour.slices(even), even.columnSets, ways);
                    assertThat(ways).isDeepEqualTo(expected);
                });
    }

    @ParameterizedTest
    @MethodSource("org.nqueens.coloursplit.Boards#kernels")
    void noCountOverflowsWhenEveryPairFits(Kernel kernel) {
        long[] table = new long[Kernel.LANES];
        Arrays.fill(table, -1);
        long[] counts = new long[Kernel.LANES];
        kernel.count(new int[Probes.STRIPS * 5000], table, counts, 0);
        assertThat(counts).containsOnly((32L * 5000) << 32 | 32 * 5000);
    }

    /** Takes about twenty of the sets of columns. */
    private static Placements white(int size, int parity, String rows) {
        int set = Integer.parseInt(rows, 2);
        int[] all = Boards.sets(Quarter.lines(size, parity), Integer.bitCount(set));
        int[] some = IntStream.range(0, all.length)
                .filter(i -> i % (1 + all.length / 20) == 0)
                .map(i -> all[i])
                .toArray();
        return Boards.searching(search -> new Placements(new Quarter(size, parity, parity), set, some, search));
    }

    private static int[][] pairs(Placements even, Placements odd) {
        List<List<Square>> others = IntStream.range(0, odd.count)
                .mapToObj(placement -> Boards.squares(odd, placement))
                .toList();
        int[][] pairs = new int[even.columnSets][odd.columnSets];
        for (int i = 0; i < even.count; i++) {
            List<Square> queens = Boards.squares(even, i);
            for (int j = 0; j < odd.count; j++) {
                pairs[even.columnSet[i]][odd.columnSet[j]] += fit(queens, others.get(j)) ? 1 : 0;
            }
        }
        return pairs;
    }

    private static boolean fit(List<Square> queens, List<Square> others) {
        for (Square queen : queens) {
            for (Square other : others) {
                if (queen.attacks(other)) {
                    return false;
                }
            }
        }
        return true;
    }
}
