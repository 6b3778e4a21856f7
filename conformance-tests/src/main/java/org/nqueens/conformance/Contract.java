package org.nqueens.conformance;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;

/**
 * The whole contract as seeded jqwik properties. A test class only has to supply the algorithm:
 *
 * <pre>{@code
 * class MySolverTest implements Contract {
 *     public Algorithm algorithm() {
 *         return new MySolver();
 *     }
 * }
 * }</pre>
 *
 * <p>An algorithm that refuses a random puzzle is given the plain board of that size instead. A failure is a
 * {@link Violation}. A rule that does not apply is skipped, and a size that the algorithm cannot finish is left out.
 */
@PropertyDefaults(tries = 100, edgeCases = EdgeCasesMode.NONE)
public interface Contract {

    /**
     * Supplies the subject.
     *
     * @return a finder, a counter, a solver or an estimator
     */
    Algorithm algorithm();

    /**
     * Generates the input.
     *
     * @return puzzles up to 8 x 8, most of them solvable, that shrink towards small plain boards
     */
    @Provide
    default Arbitrary<Puzzle> puzzles() {
        return Puzzles.upTo(Puzzles.LARGEST_RANDOM, Reach.of(algorithm())::isWanted);
    }

    /**
     * Checks rule 1.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "1")
    @Checks(Rule.VALID)
    default void rule1EveryBoardIsASolution(@ForAll("puzzles") Puzzle puzzle) {
        Subject.of(algorithm(), Rule.VALID).checkRandom(puzzle, AnswerChecks::valid);
    }

    /**
     * Checks rule 2.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "2")
    @Checks(Rule.DISTINCT)
    default void rule2NoBoardComesTwice(@ForAll("puzzles") Puzzle puzzle) {
        Subject.of(algorithm(), Rule.DISTINCT).checkRandom(puzzle, AnswerChecks::distinct);
    }

    /**
     * Checks rule 3 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "3")
    @Checks(Rule.COMPLETE)
    default void rule3NoSolutionIsMissing(@ForAll("puzzles") Puzzle puzzle) {
        Subject.of(algorithm(), Rule.COMPLETE).checkRandom(puzzle, AnswerChecks::complete);
    }

    /**
     * Checks rule 4 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "4")
    @Checks(Rule.CONSISTENT)
    default void rule4CountAndFindAgree(@ForAll("puzzles") Puzzle puzzle) {
        Subject.of(algorithm(), Rule.CONSISTENT).checkRandom(puzzle, AnswerChecks::consistent);
    }

    /** Checks rules 1 to 4 on every plain board up to 12 x 12, against the published counts. */
    @Example
    @Checks(Rule.CONSISTENT)
    default void rules1To4OnPlainBoards() {
        AnswerChecks.published(Subject.of(algorithm(), Rule.CONSISTENT));
    }

    /** Checks rules 1 to 4 with each single square of a 5 x 5 and a 6 x 6 board blocked, and with a queen fixed on it. */
    @Example
    @Checks(Rule.CONSISTENT)
    default void rules1To4WithOneConstraint() {
        AnswerChecks.withOneConstraint(Subject.of(algorithm(), Rule.CONSISTENT));
    }

    /** Checks rule 5. */
    @Example
    @Checks(Rule.STOPPABLE)
    default void rule5TheRunStopsWhenTold() {
        StopChecks.stoppable(Subject.of(algorithm(), Rule.STOPPABLE));
    }

    /**
     * Checks rule 6.
     *
     * @param first a random puzzle
     * @param second another
     */
    @Property(seed = "6", tries = 30)
    @Checks(Rule.INDEPENDENT)
    default void rule6CallsAreIndependent(@ForAll("puzzles") Puzzle first, @ForAll("puzzles") Puzzle second) {
        IndependenceChecks.independent(Subject.of(algorithm(), Rule.INDEPENDENT), first, second);
    }

    /** Checks rule 7, on large boards either side of the widths of a short, an int and a long. */
    @Example
    @Checks(Rule.REFUSALS)
    default void rule7APuzzleIsRefusedOrAnswered() {
        LargeBoardChecks.refusedOrAnswered(Subject.of(algorithm(), Rule.REFUSALS));
    }

    /**
     * Checks rule 8 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "8", tries = 40)
    @Checks(Rule.UNBIASED)
    default void rule8AnEstimatorIsRightOnAverage(@ForAll("puzzles") Puzzle puzzle) {
        Subject.of(algorithm(), Rule.UNBIASED).checkRandom(puzzle, EstimateChecks::unbiased);
    }

    /** Checks rule 8 on every plain board up to 12 x 12, against the published counts. */
    @Example
    @Checks(Rule.UNBIASED)
    default void rule8OnPlainBoards() {
        EstimateChecks.published(Subject.of(algorithm(), Rule.UNBIASED));
    }
}
