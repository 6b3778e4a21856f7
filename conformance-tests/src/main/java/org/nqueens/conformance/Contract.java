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
 * {@link Violation}.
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
        return Puzzles.upTo(8);
    }

    /**
     * Checks rule 1.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "1")
    default void rule1EveryBoardIsASolution(@ForAll("puzzles") Puzzle puzzle) {
        AnswerChecks.valid(new Subject(algorithm(), Rule.VALID), puzzle);
    }

    /**
     * Checks rule 2.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "2")
    default void rule2NoBoardComesTwice(@ForAll("puzzles") Puzzle puzzle) {
        AnswerChecks.distinct(new Subject(algorithm(), Rule.DISTINCT), puzzle);
    }

    /**
     * Checks rule 3 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "3")
    default void rule3NoSolutionIsMissing(@ForAll("puzzles") Puzzle puzzle) {
        AnswerChecks.complete(new Subject(algorithm(), Rule.COMPLETE), puzzle);
    }

    /**
     * Checks rule 4 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "4")
    default void rule4CountAndFindAgree(@ForAll("puzzles") Puzzle puzzle) {
        AnswerChecks.consistent(new Subject(algorithm(), Rule.CONSISTENT), puzzle);
    }

    /** Checks rules 1 to 4 on every plain board up to 12 x 12, against the published counts. */
    @Example
    default void rules1To4OnPlainBoards() {
        AnswerChecks.published(algorithm());
    }

    /** Checks rule 5. */
    @Example
    default void rule5TheRunStopsWhenTold() {
        ConductChecks.stoppable(new Subject(algorithm(), Rule.STOPPABLE));
    }

    /**
     * Checks rule 6.
     *
     * @param first a random puzzle
     * @param second another
     */
    @Property(seed = "6", tries = 30)
    default void rule6CallsAreIndependent(@ForAll("puzzles") Puzzle first, @ForAll("puzzles") Puzzle second) {
        ConductChecks.independent(new Subject(algorithm(), Rule.INDEPENDENT), first, second);
    }

    /** Checks rule 7, on nearly finished boards either side of the widths of an int and a long. */
    @Example
    default void rule7APuzzleIsRefusedOrAnswered() {
        ConductChecks.refusals(new Subject(algorithm(), Rule.REFUSALS));
    }

    /**
     * Checks rule 8 against brute force.
     *
     * @param puzzle a random puzzle
     */
    @Property(seed = "8", tries = 40)
    default void rule8AnEstimatorIsRightOnAverage(@ForAll("puzzles") Puzzle puzzle) {
        EstimateChecks.unbiased(new Subject(algorithm(), Rule.UNBIASED), puzzle);
    }

    /** Checks rule 8 on every plain board up to 12 x 12, against the published counts. */
    @Example
    default void rule8OnPlainBoards() {
        EstimateChecks.published(new Subject(algorithm(), Rule.UNBIASED));
    }
}
