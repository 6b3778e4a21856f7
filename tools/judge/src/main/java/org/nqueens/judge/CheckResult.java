package org.nqueens.judge;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Invocation;

/**
 * All that is known of a submission.
 *
 * @param subject what was judged; null if nothing could be
 * @param sizes those that were judged
 * @param finding null if it passed
 */
public record CheckResult(
        @Nullable Subject subject,
        List<Integer> sizes,
        @Nullable Finding finding,
        @Nullable Cause cause,
        List<Note> notes) {
    /** What was judged, and on which task. */
    public sealed interface Subject {
        /** Returns null for an estimator. */
        @Nullable
        Task task();
    }

    /**
     * A program or a function.
     *
     * @param fixedSizes the sizes that it works on whatever it is given; empty if it follows n
     * @param isRepeatable whether it was also right on many calls in one process
     */
    public record Called(Invocation invocation, Reading reading, List<Integer> fixedSizes, boolean isRepeatable)
            implements Subject {
        @Override
        public Task task() {
            return reading.task();
        }
    }

    /** Algorithms that implement the API, with the tasks that each can do, by name. */
    public record Algorithms(
            Path classes,
            Map<String, List<Task>> tasks,
            @Nullable Task task) implements Subject {}

    public static CheckResult of(Finding finding) {
        return new CheckResult(null, List.of(), finding, null, List.of());
    }

    public Verdict verdict() {
        return finding == null ? Verdict.PASS : finding.verdict();
    }

    public @Nullable Task task() {
        return subject == null ? null : subject.task();
    }

    /** Tells whether it was understood, and did not pass. */
    public boolean isFault() {
        return isDecided() && finding != null;
    }

    /** Tells whether the program was understood well enough to be called right or wrong. */
    public boolean isDecided() {
        return verdict() != Verdict.SKIPPED && verdict() != Verdict.UNREADABLE_OUTPUT;
    }

    /** Tells whether the steps that an algorithm reports can be believed. */
    public boolean ranksWorkOf(String algorithm) {
        return notes.stream()
                .noneMatch(note -> note instanceof Note.WorkNotRanked work
                        && work.algorithm().equals(algorithm));
    }

    public CheckResult with(Note note) {
        return new CheckResult(
                subject,
                sizes,
                finding,
                cause,
                Stream.concat(notes.stream(), Stream.of(note)).distinct().toList());
    }

    CheckResult with(Finding other, @Nullable Cause itsCause) {
        return new CheckResult(subject, sizes, other, itsCause, notes);
    }
}
