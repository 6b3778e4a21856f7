package org.nqueens.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Step;
import org.nqueens.trace.ReasonsTest.Moment;

/** What the textbook's searches say of their steps is worked out again here, from the board alone. */
class TextbookReasonsTest {

    private static List<Square> row(int row) {
        return IntStream.range(0, 8).mapToObj(column -> new Square(row, column)).toList();
    }

    private static List<Square> attackers(Square square, List<Square> queens) {
        return queens.stream().filter(square::attacks).toList();
    }

    private static List<Square> futureSquares(Moment moment) {
        return IntStream.range(0, 8)
                .filter(row -> moment.after().stream().noneMatch(queen -> queen.row() == row))
                .boxed()
                .flatMap(row -> row(row).stream())
                .toList();
    }

    @Test
    void forwardCheckingMarksWhatTheNewQueenRemovesApartFromWhatWasGone() {
        assertThat(ReasonsTest.moments("forward-checking:variables=mrv"))
                .filteredOn(moment -> moment.why().contains("Domain sizes"))
                .isNotEmpty()
                .allSatisfy(moment -> futureSquares(moment)
                        .forEach(square -> assertThat(moment.mark(square))
                                .isEqualTo(
                                        !attackers(square, moment.before()).isEmpty()
                                                ? "-"
                                                : square.attacks(moment.step().square()) ? "x" : "")));
    }

    @Test
    void aValueThatLostItsSupportAttacksAllThatIsLeftOfTheRowNamed() {
        int marked = 0;
        for (Moment moment : ReasonsTest.moments("arc-consistency")) {
            for (Square square : futureSquares(moment)) {
                if (moment.mark(square).startsWith("r")) {
                    marked++;
                    assertThat(attackers(square, moment.after())).isEmpty();
                    assertThat(row(Integer.parseInt(moment.mark(square).substring(1))))
                            .allMatch(other -> !moment.mark(other).isEmpty() || other.attacks(square));
                }
            }
        }
        assertThat(marked).isGreaterThan(100);
    }

    @Test
    void arcConsistencyLeavesNoValueWithoutSupport() {
        assertThat(ReasonsTest.moments("arc-consistency:variables=mrv"))
                .filteredOn(moment -> moment.why().contains("Domain sizes"))
                .isNotEmpty()
                .allSatisfy(moment -> {
                    List<Square> left = futureSquares(moment).stream()
                            .filter(square -> moment.mark(square).isEmpty())
                            .toList();
                    left.forEach(value -> left.stream()
                            .filter(other -> other.row() != value.row())
                            .forEach(other -> assertThat(left)
                                    .anyMatch(support -> support.row() == other.row() && !support.attacks(value))));
                });
    }

    @Test
    void aJumpGoesToTheDeepestOfTheFirstAttackers() {
        assertThat(ReasonsTest.moments("backjumping"))
                .filteredOn(moment -> moment.why().contains("jump back"))
                .isNotEmpty()
                .allSatisfy(moment -> {
                    List<Square> deadEnd = row(moment.step().square().row());
                    List<Integer> first = deadEnd.stream()
                            .map(square ->
                                    attackers(square, moment.before()).get(0).row())
                            .toList();
                    assertThat(deadEnd)
                            .map(moment::mark)
                            .isEqualTo(first.stream().map(row -> "r" + row).toList());
                    assertThat(moment.why())
                            .contains("jump back to row " + first.stream().reduce(0, Math::max) + ".");
                });
    }

    @Test
    void backmarkingRemembersTheQueenThatThePageShows() {
        assertThat(ReasonsTest.moments("backmarking"))
                .filteredOn(moment -> moment.why().startsWith("No check"))
                .isNotEmpty()
                .allSatisfy(moment -> {
                    assertThat(moment.step().kind()).isEqualTo(Step.Kind.REJECTED);
                    assertThat(moment.why())
                            .contains("queen of row " + moment.step().attacker().row() + " ");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            permutations                | The board is full, and fails the test: the queens of rows 0 and 1 share a diagonal.
            explicit-stack              | Push: the stack is [0].
            symmetry                    | Her mirror image is in column 7, which need not be searched.
            forward-checking:values=lcv | No untried column rules out fewer values than this one, with 14.
            """)
    void theFirstReason(String name, String sentence) {
        assertThat(ReasonsTest.moments(name).get(0).why()).startsWith(sentence);
    }
}
