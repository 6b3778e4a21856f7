package org.nqueens.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.nqueens.engine.Task;
import org.nqueens.engine.steps.Recording;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.Build;
import org.nqueens.programs.Source;

/** What recording a program's search adds to its check: its first mistake, or that it does not search at all. */
final class SearchEvidence {
    private static final int MOST_STEPS = 20_000;

    /** The count for n = 8, or one of its boards. Only a source that holds them is worth a run. */
    private static final Pattern HOLDS_ANSWERS = Pattern.compile(
            "\\b92\\b|0\\W{0,4}4\\W{0,4}7\\W{0,4}5\\W{0,4}2\\W{0,4}6|1\\W{0,4}5\\W{0,4}8\\W{0,4}6\\W{0,4}3\\W{0,4}7|Q\\.{7}");

    private SearchEvidence() {}

    static Optional<Note> about(
            String name,
            CheckResult result,
            CheckResult.Called called,
            Build build,
            List<Source> sources,
            Duration timeout)
            throws IOException {
        Finding finding = result.clearestFinding();
        try {
            if (finding == null
                    && called.task() != Task.FIND
                    && result.sizes().contains(8)
                    && sources.stream()
                            .anyMatch(source ->
                                    HOLDS_ANSWERS.matcher(source.text()).find())) {
                return new ProgramRecorder(build, called.invocation(), called.reading(), timeout).statements(8)
                                == ProgramRecorder.Statements.TOO_FEW_FOR_A_SEARCH
                        ? Optional.of(Note.Plain.DOES_NOT_SEARCH)
                        : Optional.empty();
            }
            boolean showsInASearch = finding instanceof Finding.WrongBoard
                    || finding instanceof Finding.MissingBoard
                    || finding instanceof Finding.RepeatedBoard
                    || finding instanceof Finding.NoSolutionGiven
                    || finding instanceof Finding.WrongCount;
            if (finding == null || !showsInASearch || called.reading().mayGiveUp() || finding.size() > 9) {
                return Optional.empty();
            }
            Recording recording = new ProgramRecorder(build, called.invocation(), called.reading(), timeout)
                    .explain(name, finding.size(), MOST_STEPS, null);
            sources.forEach(source -> recording.sources().put(source.fileName(), source.text()));
            return recording.mistake().map(mistake -> new Note.FirstMistake(recording, mistake));
        } catch (ProgramRecorder.NotRecorded e) {
            return Optional.empty();
        }
    }
}
