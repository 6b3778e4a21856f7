package org.nqueens.coloursplit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepresentativesTest {
    /** The rows and the columns of the whole board whose queens stand on white. */
    private record Term(int size, int rows, int columns) {
        Term transposed() {
            return new Term(size, columns, rows);
        }

        /** On an even board, this swaps the colours. */
        Term mirrored() {
            int swap = size % 2 == 0 ? (1 << size) - 1 : 0;
            return new Term(size, rows ^ swap, Integer.reverse(columns) >>> (32 - size) ^ swap);
        }

        Set<Term> images() {
            return Stream.iterate(this, term -> term.mirrored().transposed())
                    .limit(4)
                    .flatMap(term -> Stream.of(term, term.mirrored()))
                    .collect(Collectors.toSet());
        }

        Term first() {
            return Collections.min(images(), Comparator.comparingInt(Term::rows).thenComparingInt(Term::columns));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 9, 10})
    void theWeightsAmongImagesOfEachOtherAddUpToTheirNumber(int size) {
        Map<Term, Integer> weights = new HashMap<>();
        long terms = 0;
        for (int oddQueens = 0; oddQueens <= size / 2; oddQueens++) {
            Representatives kept = new Representatives(size, oddQueens);
            long rowChoices = (long) kept.evenSets.length * Boards.sets(size / 2, oddQueens).length;
            terms += rowChoices * rowChoices;
            for (int leader : kept.leaders) {
                for (int evenRows = 0; evenRows < kept.evenSetsUpTo(leader); evenRows++) {
                    addWeights(size, kept, leader, kept.evenSets[evenRows], weights);
                }
            }
        }
        weights.forEach((term, weight) ->
                assertThat(weight).as("%s", term).isEqualTo(term.images().size()));
        assertThat(weights.keySet().stream()
                        .mapToLong(term -> term.images().size())
                        .sum())
                .isEqualTo(terms);
    }

    private static void addWeights(
            int size, Representatives kept, int leader, int evenRows, Map<Term, Integer> weights) {
        for (int even = 0; even < kept.evenSetsUpTo(leader); even++) {
            for (int odd = 0; odd < kept.oddColumnsUpTo(leader); odd++) {
                weights.merge(
                        new Term(size, lines(evenRows, leader), lines(kept.evenSets[even], kept.oddColumns[odd]))
                                .first(),
                        kept.weight(leader, evenRows, even >= kept.evenSetsUpTo(leader - 1), kept.oddColumns[odd]),
                        Integer::sum);
            }
        }
    }

    private static int lines(int even, int odd) {
        return IntStream.range(0, 16)
                .map(line -> (List.of(even, odd).get(line % 2) >> (line / 2) & 1) << line)
                .sum();
    }
}
