package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.nqueens.formats.Sizes;
import org.nqueens.grading.Grader;
import org.nqueens.grading.report.Gradebook;
import org.nqueens.programs.process.ChildProcess;

/** Checks real programs, in child processes. */
public final class Checked {
    static final Path PROGRAMS = Path.of("../judge/src/test/resources/programs");
    public static final Path EXAMPLES = Path.of("../../examples");

    private Checked() {}

    /** Skips the test visibly without a tool, except in CI, which has them all. */
    public static void needsToolFor(Path file) {
        String tool = Map.of("py", "python3", "ipynb", "python3", "c", "gcc", "cpp", "g++", "js", "node")
                .get(file.toString().replaceFirst(".*\\.", ""));
        assumeTrue(
                tool == null || System.getenv("CI") != null || ChildProcess.isInstalled(tool),
                tool + " is not installed");
    }

    public static Requirements sizes(String sizes) {
        return new Requirements(null, sizes == null ? null : Sizes.parse(sizes), Duration.ofSeconds(10), null, null);
    }

    static String letter(Path file, String sizes) {
        needsToolFor(file);
        return letters(new Grader(List.of(file), false, List.of(), null), sizes(sizes));
    }

    static String letters(Grader check, Requirements requirements) {
        Gradebook gradebook = new Gradebook(requirements, null);
        StringBuilder letters = new StringBuilder();
        try (check) {
            check.run(requirements, null, () -> false, line -> {}, grade -> letters.append(gradebook.enter(grade)));
        }
        return letters.toString();
    }

    /** Returns a file's text with each first of two texts replaced by the second. */
    static String changed(Path file, String... swaps) throws IOException {
        String text = Files.readString(file);
        for (int i = 0; i < swaps.length; i += 2) {
            assertThat(text).contains(swaps[i]);
            text = text.replace(swaps[i], swaps[i + 1]);
        }
        return text;
    }
}
