package org.nqueens.conformance;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.statistics.Statistics;
import org.nqueens.api.Counter;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Symmetry;

/** All the algorithms agree with each other and obey the laws of the problem, also beyond the kit's sizes. */
@AddLifecycleHook(
        value = AgreementTest.NoAlgorithmEscapesByRefusing.class,
        propagateTo = PropagationMode.ALL_DESCENDANTS)
class AgreementTest {

    private final Agreement agreement = new Agreement(Discovered.all(Counter.class));

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Puzzles.upTo(9);
    }

    /** Only a property that held has been through all its puzzles. One that failed keeps its own message. */
    static final class NoAlgorithmEscapesByRefusing implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            PropertyExecutionResult result = property.execute();
            if (result.status() == PropertyExecutionResult.Status.SUCCESSFUL) {
                ((AgreementTest) context.testInstance()).agreement.requireEveryAlgorithmTested();
            }
            return result;
        }
    }

    @Property(seed = "51", tries = 200)
    void everySolverGivesTheSameSolutions(@ForAll("puzzles") Puzzle puzzle) {
        agreement.requireSameAnswers(puzzle);
        Statistics.collect(!puzzle.isPlain()
                && Run.of(puzzle).find(new WrongSolvers.Textbook()).value().isPresent());
        Statistics.coverage(
                solvableAndConstrained -> solvableAndConstrained.check(true).percentage(p -> p > 50));
    }

    @Property(seed = "52", tries = 60)
    void turningOrMirroringAPuzzleTurnsOrMirrorsItsSolutions(
            @ForAll("puzzles") Puzzle puzzle, @ForAll Symmetry symmetry) {
        agreement.requireSolutionsToMoveWithThePuzzle(puzzle, symmetry);
    }

    @Property(seed = "53", tries = 60)
    void aSquareIsEitherEmptyOrHoldsAQueen(@ForAll("puzzles") Puzzle puzzle, @ForAll @IntRange(max = 80) int square) {
        Assume.that(puzzle.size() > 0);
        agreement.requireASquareToSplitTheSolutions(puzzle, square / 9 % puzzle.size(), square % puzzle.size());
    }
}
