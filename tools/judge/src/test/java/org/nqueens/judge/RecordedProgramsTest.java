package org.nqueens.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.engine.Task;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Sizes;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Submission;

/**
 * Holds a program of each kind to the result that programs.tsv gives for it. Every build judges the recordings, and the
 * full build also runs each program. With {@code -Drecord}, those whose output is short are recorded anew.
 */
@Execution(ExecutionMode.CONCURRENT)
class RecordedProgramsTest {
    private static final int LONGEST_RECORDING = 30_000;
    private static final Path RESOURCES = Checked.PROGRAMS.getParent();

    /** A row of programs.tsv. The task and the sizes are what is required, or "-"; the seconds are the timeout. */
    record Row(String file, String task, String sizes, int seconds, String facts) {
        Submission submission() {
            return Submission.in(Checked.PROGRAMS.resolve(file), true).get(0);
        }

        Requirements requirements() {
            return new Requirements(
                    task.equals("-") ? null : CommandWords.constant("task", task, Task.values()),
                    sizes.equals("-") ? null : Sizes.parse(sizes),
                    Duration.ofSeconds(seconds),
                    null,
                    null);
        }

        Path stored() {
            return RESOURCES.resolve("recordings").resolve(this + ".txt");
        }

        RecordedProgram recording() throws IOException {
            return RecordedProgram.parse(Files.readString(stored()));
        }

        @Override
        public String toString() {
            return file.replaceFirst("^[./]+", "")
                    + (task.equals("-") ? "" : "-" + task)
                    + (sizes.equals("-") ? "" : "-" + sizes);
        }
    }

    static List<Row> rows() throws IOException {
        return Files.readAllLines(RESOURCES.resolve("programs.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(fields -> new Row(fields[0], fields[1], fields[2], Integer.parseInt(fields[3]), fields[4]))
                .toList();
    }

    static Stream<Row> recorded() throws IOException {
        return rows().stream().filter(row -> Files.exists(row.stored()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("recorded")
    void itsRecordingGetsItsResult(Row row) throws IOException {
        RecordedProgram recorded = row.recording();

        assertThat(recorded.built.hash())
                .as("the hash of its source")
                .isEqualTo(RecordedProgram.hashOf(row.submission()));
        assertThat(ShortResult.withoutSizes(recorded.judge(row.requirements(), (n, output) -> output)))
                .isEqualTo(row.facts);
    }

    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @MethodSource("rows")
    void itGetsItsResult(Row row) throws IOException {
        CheckResult result;
        try {
            RecordedProgram fresh = RecordedProgram.record(row.submission(), row.requirements());
            if (Boolean.getBoolean("record") && fresh.text().length() < LONGEST_RECORDING) {
                FileUtils.writeStringToFile(row.stored().toFile(), fresh.text(), UTF_8);
            }
            result = fresh.judge(row.requirements(), (n, output) -> output);
        } catch (BuildFailure e) {
            result = CheckResult.of(new Finding.NotBuilt(e.reason(), e.detail()));
        }

        // How far a slow program gets, and so which task it shows, depends on the machine.
        assertThat(row.facts).as(row.toString()).startsWith(ShortResult.verdict(result));
    }
}
