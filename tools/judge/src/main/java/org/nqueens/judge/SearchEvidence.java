package org.nqueens.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.nqueens.engine.steps.Recording;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.Build;
import org.nqueens.programs.Source;

/** What recording a wrong program's search adds to its check: its first mistake. */
final class SearchEvidence {
    private static final int MOST_STEPS = 20_000;
    private static final int LARGEST_RECORDED = 9;

    private SearchEvidence() {}

    static Optional<Note> about(String name, CheckResult result, Build build, List<Source> sources, Duration timeout)
            throws IOException {
        Finding finding = result.finding();
        boolean showsInASearch = finding instanceof Finding.WrongBoard
                || finding instanceof Finding.MissingBoard
                || finding instanceof Finding.RepeatedBoard
                || finding instanceof Finding.NoSolutionGiven
                || finding instanceof Finding.WrongCount;
        if (finding == null
                || !showsInASearch
                || finding.size() > LARGEST_RECORDED
                || !(result.subject() instanceof CheckResult.Called called)) {
            return Optional.empty();
        }
        try {
            Recording recording = new ProgramRecorder(build, called.invocation(), called.reading(), timeout)
                    .record(name, finding.size(), MOST_STEPS);
            sources.forEach(source -> recording.sources().put(source.fileName(), source.text()));
            return recording.mistake().map(mistake -> new Note.FirstMistake(recording, mistake));
        } catch (ProgramRecorder.NotRecorded e) {
            return Optional.empty();
        }
    }
}
