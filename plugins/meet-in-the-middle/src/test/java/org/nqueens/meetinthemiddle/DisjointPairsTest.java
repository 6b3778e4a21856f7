package org.nqueens.meetinthemiddle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;

class DisjointPairsTest {

    private static Words randomWords(Random random, int count, int width) {
        Words words = new Words();
        for (int i = 0; i < count; i++) {
            words.add(random.longs(2).reduce(BitMatrix.lowest(width), (a, b) -> a & b));
        }
        return words;
    }

    private static Buckets sorted(Words words, int width, int expectedSize) {
        Buckets buckets = new Buckets();
        buckets.sort(words, width, DisjointPairs.keyBits(expectedSize, width));
        return buckets;
    }

    @Property(seed = "1", tries = 200)
    void countsWhatTryingEveryPairCounts(
            @ForAll @IntRange(max = 1500) int ones,
            @ForAll @IntRange(max = 1500) int others,
            @ForAll @IntRange(max = 48) int width,
            @ForAll long seed) {
        Random random = new Random(seed);
        Words one = randomWords(random, ones, width);
        Words other = randomWords(random, others, width);
        long expected = Arrays.stream(one.array, 0, ones)
                .map(word -> Arrays.stream(other.array, 0, others)
                        .filter(second -> (word & second) == 0)
                        .count())
                .sum();
        Counter pairs = (puzzle, search) ->
                new DisjointPairs().count(sorted(one, width, ones), sorted(other, width, ones), search);
        assertThat(Run.of(Puzzle.of(0)).count(pairs).value()).isEqualTo(expected);
    }

    @Test
    void aBlockOfEverySizeForgetsTheOneBefore() {
        Block block = new Block();
        long[] words = LongStream.range(0, Block.CAPACITY).map(i -> i % 2 << 31).toArray();
        for (int size = Block.CAPACITY; size > 0; size--) {
            block.load(words, 0, size, Block.WIDTH);
            assertThat(block.countDisjoint(words, 0, 2, size)).isEqualTo(size + (size + 1) / 2);
        }
    }

    @Property(seed = "2", tries = 50)
    void transposingSwapsWordsAndBits(@ForAll @IntRange(max = 64) int count, @ForAll long seed) {
        long[] words = new Random(seed).longs(65).toArray();
        long[] slices = new long[BitMatrix.SLICES];
        BitMatrix.transpose(words, 1, count, slices);
        for (int bit = 0; bit < slices.length; bit++) {
            for (int word = 0; word < Long.SIZE; word++) {
                assertThat(slices[bit] >>> word & 1).isEqualTo(word < count ? words[1 + word] >>> bit & 1 : 0);
            }
        }
    }
}
