package org.nqueens.check;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.Question;

/**
 * All that is known of a submission.
 *
 * @param task null if it never ran
 * @param sizes those that were judged
 * @param method how it was called and how its answer was read
 * @param finding null if it passed
 * @param subject what was judged, for whoever wants to run it again; null if it implements the API or never ran
 */
public record Judgement(
        Submission submission,
        @Nullable Question task,
        List<Integer> sizes,
        String method,
        @Nullable Finding finding,
        List<String> notes,
        @Nullable Subject subject) {

    /** A way to call the submission, and whether it was also examined on many calls in one process. */
    public record Subject(Judge judge, boolean repeated) {}

    static Judgement unrun(Submission submission, Verdict verdict, String message) {
        return new Judgement(submission, null, List.of(), "", Finding.unrun(verdict, message), List.of(), null);
    }

    public Verdict verdict() {
        return finding == null ? Verdict.PASS : finding.verdict();
    }

    Judgement withNote(String note) {
        return new Judgement(
                submission,
                task,
                sizes,
                method,
                finding,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                subject);
    }
}
