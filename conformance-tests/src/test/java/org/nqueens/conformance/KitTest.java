package org.nqueens.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Counter;
import org.nqueens.api.Estimator;
import org.nqueens.api.Finder;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.api.Symmetry;

/** The kit catches wrong algorithms, each by the rule that it breaks. */
class KitTest {

    private static final String PLAIN = "rules1To4OnPlainBoards";
    private static final Solver CRASHES = (puzzle, search) -> {
        throw new IllegalStateException();
    };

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
        Estimator ignoresBlocks = (puzzle, search) -> descend(Puzzle.of(puzzle.size()), search);
        Estimator tenthTooHigh = (puzzle, search) -> descend(puzzle, search) + Math.log(1.1);
        Estimator zeroAtADeadEnd = (puzzle, search) -> Math.max(0, descend(puzzle, search));
        Estimator ownRandomness = (puzzle, search) -> Math.random();
        return Stream.of(
                arguments(ignoresBlocks, "rule8An", Rule.UNBIASED, "but the number of solutions is"),
                arguments(tenthTooHigh, "rule8On", Rule.UNBIASED, "guesses is 1.100"),
                arguments(zeroAtADeadEnd, "rule8On", Rule.UNBIASED, "n = 2: a probe returned the logarithm 0.0"),
                arguments((Estimator) (puzzle, search) -> Double.NaN, "rule8On", Rule.UNBIASED, "logarithm NaN"),
                arguments(ownRandomness, "rule6", Rule.INDEPENDENT, "when asked again"),
                arguments(new WrongSolvers.ColumnNotChecked(), "rule1", Rule.VALID, "attack each other"),
                arguments(new WrongSolvers.OneDiagonalNotChecked(), "rule1", Rule.VALID, "attack each other"),
                arguments(new WrongSolvers.IgnoresFixedQueens(), "rule1", Rule.VALID, "the fixed queen on"),
                arguments(new WrongSolvers.OneBasedColumns(), "rule1", Rule.VALID, "columns run from 0 to"),
                arguments(
                        new WrongSolvers.Halving(Symmetry.MIRROR),
                        "rule2",
                        Rule.DISTINCT,
                        "n = 1: this board came twice"),
                arguments(
                        new WrongSolvers.Halving(Symmetry.TRANSPOSE),
                        "rule3",
                        Rule.COMPLETE,
                        "this solution is missing"),
                arguments(new WrongSolvers.ForgetsSizeOne(), PLAIN, Rule.COMPLETE, "n = 1: this solution is missing"),
                arguments(new WrongSolvers.FixedCapacity(), PLAIN, Rule.COMPLETE, "n = 10: this solution is missing"),
                arguments(solverThatGivesUp, "rule3", Rule.COMPLETE, "it gave up, which a Solver"),
                arguments(
                        new WrongSolvers.CountsOneTooMany(),
                        PLAIN,
                        Rule.CONSISTENT,
                        "count gave 2, but the number of solutions is 1"),
                arguments(ignoresConstraints, "rule4", Rule.CONSISTENT, "but the number of solutions is"),
                arguments(new WrongSolvers.NeverFinds(), "rule4", Rule.CONSISTENT, "find returned no board"),
                arguments(new WrongSolvers.PartsOverlap(), "rule4", Rule.CONSISTENT, "the parts add up to 2"),
                arguments(alwaysGivesUp, PLAIN, Rule.CONSISTENT, "finds nothing on any plain board"),
                arguments(givingUpAsProof, PLAIN, Rule.CONSISTENT, "n = 6: find returned no board"),
                arguments((Finder) (puzzle, search) -> null, "rule4", Rule.CONSISTENT, "find returned null"),
                arguments(CRASHES, "rule5", Rule.STOPPABLE, "n = 0: it threw"),
                arguments(new WrongSolvers.SwallowsTheStop(), "rule5", Rule.STOPPABLE, "it went on after"),
                arguments(new WrongSolvers.KeepsQueensInAField(), "rule6", Rule.INDEPENDENT, "while other threads"),
                arguments(new WrongSolvers.IntMaskWraps(), "rule7", Rule.REFUSALS, "n = 33"),
                arguments(new WrongSolvers.Refuses(12, " "), "rule7", Rule.REFUSALS, "its refusal is blank"),
                arguments(new WrongSolvers.Refuses(-1, "no"), "rule7", Rule.REFUSALS, "refuses every plain board"));
    }

    /** Knuth's estimator, row by row. It is right, and its guesses are spread widely. */
    private static double descend(Puzzle puzzle, Search search) {
        List<Square> queens = new ArrayList<>();
        double log = 0;
        while (queens.size() < puzzle.size()) {
            List<Square> safe = IntStream.range(0, puzzle.size())
                    .mapToObj(column -> new Square(queens.size(), column))
                    .filter(square -> puzzle.allows(square.row(), square.column())
                            && queens.stream().noneMatch(square::attacks))
                    .toList();
            if (safe.isEmpty()) {
                return Double.NEGATIVE_INFINITY;
            }
            queens.add(safe.get(search.random().nextInt(safe.size())));
            log += Math.log(safe.size());
        }
        return log;
    }

    @Test
    @Tag("full")
    void anEstimatorPassesThoughItsGuessesAreSpreadWidely() {
        assertThat(Conformance.check((Estimator) KitTest::descend)).isEmpty();
    }

    /** Runs the one property of the contract whose name starts with the prefix, and returns what it found. */
    private static Violation violationOf(String prefix, Algorithm wrong) {
        List<Method> named = Stream.of(Contract.class.getMethods())
                .filter(method -> method.getName().startsWith(prefix))
                .toList();
        assertThat(named).as("the properties whose names start with " + prefix).hasSize(1);
        Reach.afresh(wrong, size -> true);
        List<Violation> violations =
                Conformance.check(wrong, selectMethod(Conformance.SubjectContract.class, named.get(0)));
        assertThat(violations).hasSize(1);
        return violations.get(0);
    }

    @ParameterizedTest
    @MethodSource("wrongAlgorithms")
    void catches(Algorithm wrong, String property, Rule rule, String evidence) {
        Violation violation = violationOf(property, wrong);
        assertThat(violation.rule()).isEqualTo(rule);
        assertThat(violation).hasMessageStartingWith("Rule " + rule.number()).hasMessageContaining(evidence);
    }

    @Test
    void aWholeCheckRunsEveryPropertyAndSortsWhatTheyFind() {
        assertThat(Conformance.check(CRASHES))
                .extracting(violation -> violation.rule().number())
                .containsExactly(
                        1, 2, 3, 3, 3, 4, 5, 6, 7); // plain boards and single constraints are properties of their own
    }

    @Test
    void catchesStateThatOutlivesACall() {
        Subject subject =
                new Subject(new WrongSolvers.RemembersEarlierCalls(), Rule.INDEPENDENT, new Reach(size -> true));
        assertThatThrownBy(() -> IndependenceChecks.independent(subject, Puzzle.of(4), Puzzle.of(5)))
                .hasMessageContaining("Rule 6")
                .hasMessageContaining("the answer changed when asked again");
    }

    @Test
    void catchesABudgetThatIsNeverRefilled() {
        AtomicInteger budget = new AtomicInteger(3);
        Finder tiring = (puzzle, search) -> {
            if (budget.decrementAndGet() < 0) {
                throw search.giveUp();
            }
            return new WrongSolvers.Textbook().find(puzzle, search);
        };
        Runnable askAgain =
                IndependenceChecks.sameLater(new Subject(tiring, Rule.INDEPENDENT, new Reach(size -> true)));
        askAgain.run();
        askAgain.run();
        assertThatThrownBy(askAgain::run).hasMessageContainingAll("Rule 6", "after many other calls", "to GAVE_UP");
    }

    @Test
    void aFailureNamesTheRuleAndDrawsTheBoard() {
        assertThat(violationOf("rule1", new WrongSolvers.OneDiagonalNotChecked()))
                .hasMessage("""
                        Rule 1 (every board is a solution of the puzzle) is broken for n = 2: \
                        the queens on (0,0) and (1,1) attack each other
                          [Q] .
                           . [Q]""");
    }

    @Test
    void aFailureShrinksToAMinimalPuzzle() {
        Violation violation = violationOf("rule1", new WrongSolvers.IgnoresBlockedSquares());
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
