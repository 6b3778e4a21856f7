package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.nqueens.formats.Sizes;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.Submission;
import org.nqueens.programs.process.ChildProcess;

/** Checks real programs, in child processes. */
final class Checked {
    static final Path PROGRAMS = Path.of("src/test/resources/programs");
    static final Path EXAMPLES = Path.of("../../examples");

    private Checked() {}

    /** Skips the test visibly without a tool, except in the full build, which must have them all. */
    static void needsToolFor(Path file) {
        String tool = Map.of("py", "python3", "c", "gcc", "cpp", "g++", "js", "node")
                .get(file.toString().replaceFirst(".*\\.", ""));
        assumeTrue(
                tool == null || Boolean.getBoolean("nqueens.full") || ChildProcess.isInstalled(tool),
                tool + " is not installed");
    }

    static Requirements sizes(String sizes) {
        return new Requirements(null, sizes == null ? null : Sizes.parse(sizes), Duration.ofSeconds(10), null, null);
    }

    static CheckResult check(Path file, String sizes) throws IOException {
        needsToolFor(file);
        return check(Submission.in(file, true).get(0), sizes(sizes));
    }

    static CheckResult check(Submission submission, Requirements requirements) throws IOException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            ChildProcess child = new ChildProcess(scratch.newFolder(), requirements.timeout(), () -> false);
            return new SubmissionCheck(submission, child, false).run(requirements);
        }
    }

    /** Returns a file's text with one piece replaced. */
    static String changed(Path file, String piece, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains(piece);
        return text.replace(piece, replacement);
    }
}
