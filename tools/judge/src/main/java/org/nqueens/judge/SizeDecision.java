package org.nqueens.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Proof;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.programs.process.Execution;

/** What the runs at one size show. */
final class SizeDecision {
    private final Facts facts;
    private final Reading reading;
    private final int size;
    private final List<Answer> finished;

    final List<Note> notes = new ArrayList<>();
    final Optional<Finding> finding;
    private boolean isJudged;

    SizeDecision(Facts facts, int size) {
        this.facts = facts;
        this.size = size;
        reading = facts.reading();
        finished = facts.finishedAt(size);
        finding = decide();
    }

    /** Tells whether its answers at this size were held against the right ones. */
    boolean isJudged() {
        return isJudged;
    }

    private Optional<Finding> decide() {
        List<Answer> all = facts.at(size);
        if (all.isEmpty()) {
            return Optional.of(
                    facts.runs().isGivenSize()
                            ? new Finding.TooSlowToJudge(size, Execution.Ending.OUT_OF_TIME)
                            : new Finding.SizeIsFixed(size, facts.runs().sizesShown()));
        } else if (finished.isEmpty()) {
            return whenCut(all.get(0));
        } else if (finished.size() < all.size()) {
            notes.add(new Note.RunsCut(size, all.size() - finished.size()));
        }
        if (reading.mayGiveUp() && size != 2 && size != 3) {
            return byChance();
        }
        isJudged = true;
        return reading.mayGiveUp() ? Optional.empty() : faultIn(finished);
    }

    /** A run that was cut is no failure unless its size is required. It may still have shown a wrong board. */
    private Optional<Finding> whenCut(Answer answer) {
        Finding fault = reading.fault(answer).orElseThrow();
        boolean isGivenSize = facts.runs().isGivenSize();
        boolean isRequired =
                facts.areSizesStated() || (isGivenSize && size <= Requirements.MUST_FINISH && !reading.isRandom());
        if (fault instanceof Finding.Wrong) {
            isJudged = true;
            return Optional.of(fault);
        } else if (isGivenSize && !isRequired) {
            notes.add(new Note.RunsCut(size, 1));
            return Optional.empty();
        }
        int known = isGivenSize ? size : 0;
        return Optional.of(
                isRequired && !reading.isRandom()
                        ? Reading.failure(answer.reply(), known)
                        : new Finding.TooSlowToJudge(known, answer.reply().ending()));
    }

    /**
     * Rule 6, chance: a random search passes if some run ends on a solution, and its rate counts finished runs only. It
     * must do so at each size that is stated. Three solutions in ten runs, with two more runs cut, is a pass at 30%.
     */
    private Optional<Finding> byChance() {
        int successes = (int) finished.stream().filter(reading::endsOnASolution).count();
        Optional<Finding> crash = faultIn(
                finished.stream().filter(answer -> answer.reply().hasCrashed()).toList());
        if (finished.size() > 1 || successes == 0) {
            notes.add(new Note.SuccessRate(size, successes, finished.size()));
        }
        isJudged = successes > 0 || crash.isPresent() || facts.areSizesStated();
        return crash.isEmpty() && successes == 0 && facts.areSizesStated()
                ? Optional.of(noSuccess(facts, finished.get(0)))
                : crash;
    }

    /** A search that never succeeds is wrong only under a stated task and sizes, and after enough runs. */
    static Finding noSuccess(Facts facts, Answer first) {
        List<Answer> finished = facts.finishedAt(first.size());
        if (!facts.areSizesStated()
                || !facts.isTaskStated()
                || finished.stream().anyMatch(Answer::showsASolution)) {
            return new Finding.ForAPerson(first.size(), Finding.Doubt.ENDS_ON_NO_SOLUTION, first.text());
        }
        return finished.size() >= Schedule.RUNS_TO_SAY_NEVER
                ? new Finding.NeverSucceeds(first.size(), finished.size())
                : new Finding.TooFewRuns(first.size(), finished.size());
    }

    /** Returns the first fault in some runs, with how many have one unless all finished runs do. */
    private Optional<Finding> faultIn(List<Answer> answers) {
        List<Finding> faults =
                answers.stream().flatMap(answer -> faultIn(answer).stream()).toList();
        return faults.stream()
                .findFirst()
                .map(first -> faults.size() == finished.size()
                        ? first
                        : new Finding.Sometimes(first, faults.size(), finished.size()));
    }

    private Optional<Finding> faultIn(Answer answer) {
        Runs runs = facts.runs();
        if (runs.isGivenSize()
                || !runs.sizesShown().isEmpty()
                || facts.sizesAnswered().size() == 1) {
            return reading.fault(answer)
                    .map(fault -> Doubts.unlessForAPerson(asOtherTask(fault, answer), answer, facts));
        }
        // A program without n may print a table, in which the count of each size has a place of its own.
        return Reading.of(List.of(answer), reading.task())
                .fault(answer)
                .map(fault -> fault instanceof Finding.Wrong ? new Finding.SizeIsFixed(size, List.of()) : fault);
    }

    private Finding asOtherTask(Finding fault, Answer answer) {
        if (answer.reply().hasCrashed() && !facts.runs().isGivenSize()) {
            return Reading.failure(answer.reply(), 0); // it may have gone on to another size
        }
        boolean onlyCounts = fault instanceof Finding.Wrong
                && reading.task() != Task.COUNT
                && reading.form() == null
                && (Proof.givesCounts(facts.answers()) || (answer.reply().hasValue() && answer.isOneNumber()));
        return onlyCounts ? new Finding.OtherTask(size, Task.COUNT, reading.task()) : fault;
    }
}
