package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;
import org.nqueens.api.Work;

/** The textbook's searches do exactly the work that their definitions give, and their trees lie inside one another. */
@Tag("plugins")
@net.jqwik.api.Tag("plugins")
class TextbookSearchesTest {

    private static final String SCAN = "backtracking-validity-scan";

    private static Work work(String name, Puzzle puzzle) {
        return Run.of(puzzle).count((Solver) Discovered.named(name)).work();
    }

    /** The figures are from a separate implementation in Python. A node is a square that is tried for a queen. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            backtracking-validity-scan         | 84 2016 46752 7416541 | 60 894 15720 1806706 | 16 152 2056 166925
            explicit-stack                     | 84 2016 46752 7416541 | 60 894 15720 1806706 | 16 152 2056 166925
            backjumping                        | 84 1864 41862 6364834 | 60 827 14032 1546596 | 16 150 1960 156312
            backjumping conflictDirected=true  | 84 1828 41128 6129447 | 60 812 13762 1487905 | 16 148 1947 153052
            backmarking                        | 76 944 12308 1026576 | 60 894 15720 1806706 | 16 152 2056 166925
            forward-checking                   | 76 964 13024 1154984 | 16 130 1724 127441 | 16 130 1724 127441
            forward-checking variables=MRV     | 76 956 12066 935124 | 16 118 1360 85939 | 16 118 1360 85939
            """)
    void listingAllSolutionsOf4And6And8And11(String name, String checks, String nodes, String placements) {
        List<Work> work = IntStream.of(4, 6, 8, 11)
                .mapToObj(n -> work(name, Puzzle.of(n)))
                .toList();
        assertThat(work).map(each -> "" + each.checks()).containsExactly(checks.split(" "));
        assertThat(work)
                .map(each -> "" + (each.placements() + each.rejections()))
                .containsExactly(nodes.split(" "));
        assertThat(work).map(each -> "" + each.placements()).containsExactly(placements.split(" "));
    }

    @Test
    void symmetryWalksHalfOfTheTree() {
        assertThat(work("symmetry", Puzzle.of(8))).isEqualTo(new Work(2056 / 2, (15_720 - 2056) / 2, 0, 46_752 / 2));
    }

    @Test
    void permutationsPlacesEveryPrefixOfEveryPermutation() {
        assertThat(work("permutations", Puzzle.of(5)).placements()).isEqualTo(5 + 20 + 60 + 120 + 120);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "backjumping conflictDirected=true",
                "forward-checking variables=MRV",
                "forward-checking values=LCV",
                "arc-consistency variables=MRV values=LCV"
            })
    void settingsKeepTheContract(String name) {
        assertThat(Conformance.check(Discovered.named(name))).isEmpty();
    }

    /** The inclusions are proved for puzzles in which no row is closed from the start. */
    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Puzzles.upTo(8)
                .filter(puzzle -> IntStream.range(0, puzzle.size())
                        .allMatch(row ->
                                IntStream.range(0, puzzle.size()).anyMatch(column -> puzzle.allows(row, column))));
    }

    @Property(seed = "1993", tries = 200)
    void conflictDirectedBackjumpingPlacesNothingThatBackjumpingDoesNot(@ForAll("puzzles") Puzzle puzzle) {
        requireInside("backjumping conflictDirected=true", "backjumping", puzzle);
    }

    @Property(seed = "1977", tries = 200)
    void backjumpingPlacesNothingThatBacktrackingDoesNot(@ForAll("puzzles") Puzzle puzzle) {
        requireInside("backjumping", SCAN, puzzle);
    }

    @Property(seed = "1980", tries = 200)
    void forwardCheckingPlacesNothingThatBackjumpingDoesNot(@ForAll("puzzles") Puzzle puzzle) {
        requireInside("forward-checking", "backjumping", puzzle);
    }

    @Property(seed = "1994", tries = 200)
    void arcConsistencyPlacesNothingThatForwardCheckingDoesNot(@ForAll("puzzles") Puzzle puzzle) {
        requireInside("arc-consistency", "forward-checking", puzzle);
    }

    @Property(seed = "1997", tries = 200)
    void backmarkingPlacesWhatBacktrackingDoesWithNoMoreChecks(@ForAll("puzzles") Puzzle puzzle) {
        assertThat(tree("backmarking", puzzle)).isEqualTo(tree(SCAN, puzzle));
        assertThat(work("backmarking", puzzle).checks())
                .isLessThanOrEqualTo(work(SCAN, puzzle).checks());
    }

    @Property(seed = "1", tries = 200)
    void theExplicitStackTakesTheStepsOfTheRecursion(@ForAll("puzzles") Puzzle puzzle) {
        assertThat(tree("explicit-stack", puzzle)).isEqualTo(tree(SCAN, puzzle));
        assertThat(work("explicit-stack", puzzle)).isEqualTo(work(SCAN, puzzle));
    }

    /** Also requires that the inclusion is often strict, so that two equal searches would not pass. */
    private static void requireInside(String smaller, String larger, Puzzle puzzle) {
        Set<List<Square>> inner = new HashSet<>(tree(smaller, puzzle));
        Set<List<Square>> outer = new HashSet<>(tree(larger, puzzle));
        assertThat(inner.stream().filter(node -> !outer.contains(node))).isEmpty();
        Statistics.collect(inner.size() < outer.size());
        Statistics.coverage(isStrict -> isStrict.check(true).percentage(share -> share > 10));
    }

    /** Returns the queens that stand after each placement. */
    private static List<List<Square>> tree(String name, Puzzle puzzle) {
        List<List<Square>> nodes = new ArrayList<>();
        List<Square> standing = new ArrayList<>();
        Steps observer = new Steps() {
            @Override
            public void placed(int depth, int row, int column) {
                standing.subList(depth, standing.size()).clear();
                standing.add(new Square(row, column));
                nodes.add(List.copyOf(standing));
            }
        };
        Run.of(puzzle).observe(observer).count((Solver) Discovered.named(name));
        return nodes;
    }
}
