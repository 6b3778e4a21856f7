package org.nqueens.judge.findings;

import java.util.List;
import org.nqueens.conformance.Rule;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;

/** Something worth telling the author that does not change the verdict. */
public sealed interface Note {
    /** The notes that need no details. */
    enum Plain implements Note {
        ONLY_COUNT_JUDGED,
        NO_SANITIZER,
        OWN_RANDOMNESS
    }

    /** The first mistake in its recorded search, at the author's line, or 0 if no one line shows it. */
    record FirstMistake(Recording recording, Mistake mistake) implements Note {
        public int size() {
            return recording.puzzle().size();
        }
    }

    /** The last number beside its boards, which is not their count. */
    record LastNumber(int size, String line, long solutions) implements Note {}

    /** The sizes that an algorithm could not finish, and the rules that do not apply to it. */
    record PartOfTheContract(List<Integer> outOfReach, List<Rule> skipped) implements Note {
        /** Only an estimator is expected to be held to the rule for estimators. */
        public boolean isEmpty() {
            return outOfReach.isEmpty() && skipped.equals(List.of(Rule.UNBIASED));
        }
    }

    /** The placements that an algorithm reports are not those of a search that gives its answers. */
    record WorkNotRanked(String algorithm, String fault) implements Note {}

    record SingleSize(int size) implements Note {}

    /** Only runs that finished are counted. */
    record SuccessRate(int size, int successes, int runs) implements Note {}

    /** Some runs were stopped at a limit, and count neither for it nor against it. */
    record RunsCut(int size, int runs) implements Note {}

    /** Its functions that take one number, and were not called. */
    record Candidates(List<String> functions) implements Note {}
}
