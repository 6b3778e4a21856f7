package org.nqueens.judge.findings;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nqueens.conformance.Rule;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;

/** Something worth telling the author that does not change the verdict. */
public sealed interface Note {
    /** The notes that need no details. */
    enum Plain implements Note {
        BOARDS_ON_THE_WAY,
        BOARD_SHOWN_TWICE,
        ONLY_COUNT_JUDGED,
        REFUSES_BELOW_FOUR,
        ROWS_ARE_NOT_STRINGS,
        NO_SANITIZER,
        OWN_RANDOMNESS,
        DOES_NOT_SEARCH,
        SAYS_THERE_IS_NONE
    }

    /** The first mistake in its recorded search, at the author's line, or 0 if no one line shows it. */
    record FirstMistake(Recording recording, Mistake mistake) implements Note {
        public int size() {
            return recording.puzzle().size();
        }
    }

    /** A fault on a larger board, where the first one is on a board too small to explain it. */
    record ClearerFault(Finding finding) implements Note {}

    record OnlyTotalIsWrong(List<Integer> sizes) implements Note {}

    /** A line beside right boards that would be wrong if it were meant as their total. */
    record DoubtfulTotal(int size, String line, long solutions) implements Note {}

    /** The sizes that an algorithm could not finish, and the rules that do not apply to it. */
    record PartOfTheContract(List<Integer> outOfReach, List<Rule> skipped) implements Note {
        /** Only an estimator is expected to be held to the rule for estimators. */
        public boolean isEmpty() {
            return outOfReach.isEmpty() && skipped.equals(List.of(Rule.UNBIASED));
        }
    }

    /** The placements that an algorithm reports are not those of a search that gives its answers. */
    record WorkNotRanked(String algorithm, String fault) implements Note {}

    record Refuses(int size) implements Note {}

    record SingleSize(int size) implements Note {}

    record ListedSeveralTimes(long times) implements Note {}

    record ShowsOnlySome(int size, long shown, long solutions) implements Note {}

    record SuccessRate(int size, int successes, int runs) implements Note {}

    record SeveralAnswers(List<Verdict> verdicts) implements Note {}

    /** The verdict on each program that it holds, by the file at which that starts. */
    record SeveralPrograms(Map<String, Verdict> verdicts) implements Note {}

    /** What ended the trying of sizes that nobody asked for. */
    record ProbingEnded(Finding finding) implements Note {}

    record BeyondLeetCode(Finding finding) implements Note {}

    /** What a function of a whole program did when it was called alone. */
    record FunctionAlone(String name, Finding finding) implements Note {}

    /** What a copy did with other values of its size constant. The finding is null if it was right at all of them. */
    record OtherValues(
            String constant, List<Integer> right, @Nullable Finding finding) implements Note {}
}
