package org.nqueens.judge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;

/** Judges many runs at one size of a search that needs luck. It may give up, but not pass off a wrong board. */
final class Luck {
    /** A search that succeeds once in twenty times fails this often in a row about once in 170 checks. */
    static final int RUNS_TO_SAY_NEVER = 100;

    private Luck() {}

    static Optional<Finding> fault(List<Answer> runs, Reading reading, boolean mayAlwaysFail, Set<Note> notes) {
        Answer first = runs.get(0);
        int size = first.size();
        List<Answer> stopped = runs.stream().filter(Answer::wasStopped).toList();
        List<Answer> ended = runs.stream().filter(run -> !run.wasStopped()).toList();
        List<Answer> successes = ended.stream().filter(Answer::showsASolution).toList();
        List<Finding> faults = ended.stream()
                .flatMap(run -> reading.fault(run, notes).stream())
                .filter(fault -> !(fault instanceof Finding.NoSolutionGiven))
                .toList();
        if (size == 2 || size == 3) {
            return inHowMany(faults, runs.size());
        } else if (ended.isEmpty()) {
            return Optional.of(new Finding.TooSlowToJudge(
                    first.showsASolution() ? 0 : size, first.reply().ending()));
        }
        notes.add(new Note.SuccessRate(size, successes.size(), runs.size()));
        if (!faults.isEmpty()) {
            return inHowMany(faults, runs.size());
        } else if (size >= Requirements.MUST_FINISH && mostNeverEnd(stopped, ended)) {
            Finding limit =
                    new Finding.LimitReached(size, stopped.get(0).reply().ending(), false);
            return Optional.of(new Finding.Sometimes(limit, stopped.size(), runs.size()));
        } else if (!successes.isEmpty() || mayAlwaysFail) {
            return Optional.empty();
        } else if (ended.stream().anyMatch(Answer::hasFragments)) {
            return Optional.of(new Finding.Unreadable(size, true, first.text()));
        }
        return Optional.of(
                ended.size() >= RUNS_TO_SAY_NEVER
                        ? new Finding.NeverSucceeds(size, ended.size())
                        : new Finding.TooFewRuns(size, ended.size()));
    }

    /** A slow search takes all sorts of times. One that gets stuck either ends at once or not at all. */
    private static boolean mostNeverEnd(List<Answer> stopped, List<Answer> ended) {
        ToDoubleFunction<Answer> seconds = run -> run.reply().ownSeconds();
        return stopped.size() > Math.max(2, ended.size())
                && 3 * ended.stream().mapToDouble(seconds).max().orElseThrow()
                        < stopped.stream().mapToDouble(seconds).min().orElseThrow();
    }

    /** Returns the first of the faults of some runs, with how many there are unless every run has one. */
    static Optional<Finding> inHowMany(List<Finding> faults, int runs) {
        return faults.stream()
                .findFirst()
                .map(first -> faults.size() == runs ? first : new Finding.Sometimes(first, faults.size(), runs));
    }
}
