package org.nqueens.programs.recording;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nqueens.api.Square;

class BoardHistoryTest {
    /** The backtrack tree for four queens, worked by hand in the order of the search. Each node lists its columns. */
    private static final List<String> TREE =
            List.of("0", "02", "03", "031", "1", "13", "130", "1302", "2", "20", "203", "2031", "3", "30", "302", "31");

    /** Makes the calls of a search that visits the root and some nodes, with the variables that it has at each. */
    private static Call.Log search(List<String> nodes, Function<int[], String> variables) {
        return Call.parse(Stream.concat(Stream.of(""), nodes.stream())
                .map(node -> node.chars().map(digit -> digit - '0').toArray())
                .map(columns -> "['place'," + columns.length + ",'queens.py',7,{" + variables.apply(columns) + "}]")
                .toList());
    }

    private static String list(int[] columns) {
        return "'queens':" + Arrays.toString(columns);
    }

    private static String mask(int[] columns) {
        return "'taken':" + Arrays.stream(columns).map(column -> 1 << column).sum();
    }

    private static List<String> nodes(BoardHistory history) {
        return history.placements.stream()
                .map(placement -> placement.standing().stream()
                        .map(queen -> "" + queen.column())
                        .collect(joining()))
                .toList();
    }

    private static Optional<BoardHistory> find(Call.Log log, int size, String variable, boolean isWrong) {
        List<BoardHistory> fitting =
                BoardFinder.find(log, size, new BoardFinder.Choice(variable, null), isWrong, Set.of());
        assertThat(fitting).hasSizeLessThan(2);
        return fitting.stream().findFirst();
    }

    @Test
    void aListOfColumnsGivesEachNodeOfTheTreeInOrder() {
        BoardHistory history =
                find(search(TREE, BoardHistoryTest::list), 4, null, false).orElseThrow();
        assertThat(history.shape.kind()).isEqualTo(BoardShape.Kind.LIST);
        assertThat(nodes(history)).isEqualTo(TREE);
        assertThat(history.placements).allMatch(placement -> placement.leftBehind() == null);
    }

    @Test
    void aMaskOfColumnsTakesItsRowsFromTheOrderOfTheCalls() {
        BoardHistory history =
                find(search(TREE, BoardHistoryTest::mask), 4, null, false).orElseThrow();
        assertThat(history.placements.get(TREE.indexOf("1302")).standing())
                .containsExactly(new Square(0, 1), new Square(1, 3), new Square(2, 0), new Square(3, 2));
    }

    @Test
    void theVariableThatSaysMostIsChosenUnlessAnotherIsNamed() {
        Call.Log log = search(TREE, columns -> mask(columns) + "," + list(columns));
        assertThat(find(log, 4, null, false).map(found -> found.shape.variable()))
                .contains("queens");
        assertThat(find(log, 4, "taken", false).map(found -> found.shape.variable()))
                .contains("taken");
        assertThat(find(log, 4, "board", false)).isEmpty();
    }

    @Test
    void aCounterIsNoSearch() {
        assertThat(find(search(TREE, columns -> "'row':" + columns.length), 4, null, false))
                .isEmpty();
    }

    @Test
    void aSecondRunOfTheSearchIsLeftOut() {
        List<String> twice = new ArrayList<>(TREE);
        twice.add("");
        twice.addAll(TREE);
        assertThat(find(search(twice, BoardHistoryTest::list), 4, null, false).map(BoardHistoryTest::nodes))
                .contains(TREE);
    }

    @Test
    void aReadingAppliesToASearchOfAnotherSize() {
        BoardHistory learned =
                find(search(TREE, BoardHistoryTest::list), 4, null, false).orElseThrow();
        assertThat(learned.on(search(List.of("0", "1"), BoardHistoryTest::list), 2)
                        .map(BoardHistoryTest::nodes))
                .contains(List.of("0", "1"));
    }

    @Test
    void aQueenThatIsNotTakenOffIsNamed() {
        Call.Log log = Call.parse(List.of(
                "['place',0,'queens.py',7,{'board':['....','....','....','....']}]",
                "['place',1,'queens.py',7,{'board':['Q...','....','....','....']}]",
                "['place',2,'queens.py',7,{'board':['Q...','..Q.','....','....']}]",
                "['place',2,'queens.py',7,{'board':['Q...','..QQ','....','....']}]"));
        assertThat(find(log, 4, null, true).orElseThrow().placements)
                .map(BoardHistory.Placement::leftBehind)
                .containsExactly(null, null, new Square(1, 2));
    }
}
