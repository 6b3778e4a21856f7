package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Solver;
import org.nqueens.api.Symmetry;

/** The kit catches wrong algorithms, each by the rule that it breaks. */
class KitTest {

    static Stream<Arguments> wrongAlgorithms() {
        Finder alwaysGivesUp = (puzzle, search) -> {
            throw search.giveUp();
        };
        Finder givingUpAsProof = (puzzle, search) ->
                puzzle.size() == 6 ? Optional.empty() : new WrongSolvers.Textbook().find(puzzle, search);
        Counter ignoresConstraints = (puzzle, search) ->
                new WrongSolvers.Textbook().count(puzzle.size() > 12 ? puzzle : Puzzle.of(puzzle.size()), search);
        Solver solverThatGivesUp = (puzzle, search) -> {
            throw search.giveUp();
        };
        return Stream.of(
                arguments(new WrongSolvers.ColumnNotChecked(), Rule.VALID, "attack each other"),
                arguments(new WrongSolvers.OneDiagonalNotChecked(), Rule.VALID, "attack each other"),
                arguments(new WrongSolvers.IgnoresFixedQueens(), Rule.VALID, "the fixed queen on"),
                arguments(new WrongSolvers.OneBasedColumns(), Rule.VALID, "columns run from 0 to"),
                arguments(new WrongSolvers.Halving(Symmetry.MIRROR), Rule.DISTINCT, "n = 1: this board came twice"),
                arguments(new WrongSolvers.Halving(Symmetry.TRANSPOSE), Rule.COMPLETE, "this solution is missing"),
                arguments(new WrongSolvers.ForgetsSizeOne(), Rule.COMPLETE, "n = 1: this solution is missing"),
                arguments(new WrongSolvers.FixedCapacity(), Rule.COMPLETE, "n = 10: this solution is missing"),
                arguments(solverThatGivesUp, Rule.COMPLETE, "it gave no answer: GAVE_UP"),
                arguments(
                        new WrongSolvers.CountsOneTooMany(),
                        Rule.CONSISTENT,
                        "count gave 2, but the number of solutions is 1"),
                arguments(ignoresConstraints, Rule.CONSISTENT, "but the number of solutions is"),
                arguments(new WrongSolvers.NeverFinds(), Rule.CONSISTENT, "find said that there is no solution"),
                arguments(new WrongSolvers.PartsOverlap(), Rule.CONSISTENT, "the parts add up to 2"),
                arguments(alwaysGivesUp, Rule.CONSISTENT, "finds nothing on any plain board"),
                arguments(givingUpAsProof, Rule.CONSISTENT, "n = 6: find said that there is no solution"),
                arguments(new WrongSolvers.SwallowsTheStop(), Rule.STOPPABLE, "a timeout did not stop it"),
                arguments(new WrongSolvers.KeepsQueensInAField(), Rule.INDEPENDENT, "while other threads"),
                arguments(new WrongSolvers.IntMaskWraps(), Rule.REFUSALS, "n = 33"),
                arguments(new WrongSolvers.Refuses(12, " "), Rule.REFUSALS, "its refusal is blank"),
                arguments(new WrongSolvers.Refuses(-1, "no"), Rule.REFUSALS, "refuses every plain board"));
    }

    @ParameterizedTest
    @MethodSource("wrongAlgorithms")
    void catches(Algorithm wrong, Rule rule, String evidence) {
        assertThat(Conformance.check(wrong)).anySatisfy(violation -> {
            assertThat(violation.rule()).isEqualTo(rule);
            assertThat(violation)
                    .hasMessageStartingWith("Rule " + rule.number())
                    .hasMessageContaining(evidence);
        });
    }

    @Test
    void catchesStateThatOutlivesACall() {
        Subject subject = new Subject(new WrongSolvers.RemembersEarlierCalls(), Rule.INDEPENDENT);
        assertThatThrownBy(() -> ConductChecks.independent(subject, Puzzle.of(4), Puzzle.of(5)))
                .hasMessageContaining("Rule 6")
                .hasMessageContaining("the answer changed when asked again");
    }

    @Test
    void aFailureNamesTheRuleAndDrawsTheBoard() {
        assertThat(Conformance.check(new WrongSolvers.OneDiagonalNotChecked()).get(0))
                .hasMessage("""
                        Rule 1 (every board is a solution of the puzzle) is broken for n = 2: \
                        the queens on (0,0) and (1,1) attack each other
                          [Q] .
                           . [Q]""");
    }

    @Test
    void aFailureShrinksToAMinimalPuzzle() {
        Violation violation =
                Conformance.check(new WrongSolvers.IgnoresBlockedSquares()).get(0);
        assertThat(violation.rule()).isEqualTo(Rule.VALID);
        assertThat(violation.puzzle().fixedQueens()).isEmpty();
        assertThat(violation.puzzle().blockedSquares()).hasSize(1);
        assertThat(violation.puzzle().size()).isLessThanOrEqualTo(5);
    }

    @Test
    void theOracleSolvesNaucksPuzzleOf1850() {
        assertThat(Oracle.solutions(Puzzle.of(8).withQueen(3, 3).withQueen(4, 1)))
                .hasSize(2);
    }

    @Test
    void theOracleFindsNothingWhenFixedQueensShareALine() {
        assertThat(Oracle.solutions(Puzzle.of(5).withQueen(0, 0).withQueen(0, 2)))
                .isEmpty();
        assertThat(Oracle.solutions(Puzzle.of(5).withQueen(0, 0).withQueen(2, 0)))
                .isEmpty();
        assertThat(Oracle.solutions(Puzzle.of(5).withQueen(0, 0).withQueen(2, 2)))
                .isEmpty();
    }
}
