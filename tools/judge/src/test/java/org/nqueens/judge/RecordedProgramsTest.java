package org.nqueens.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nqueens.engine.Task;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Sizes;
import org.nqueens.programs.Submission;

/**
 * Holds a program of each kind to the result that programs.tsv gives for it. Every build judges its recording, and the
 * full build also runs it. With {@code -Drecord}, a recording that is missing is made.
 */
@Execution(ExecutionMode.CONCURRENT)
class RecordedProgramsTest {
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

        RecordedProgram recording() throws IOException {
            Path stored = RESOURCES.resolve("recordings").resolve(this + ".json.gz");
            if (Boolean.getBoolean("record") && !Files.exists(stored)) {
                RecordedProgram.record(submission(), requirements()).write(stored);
            }
            return RecordedProgram.read(stored);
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

    @ParameterizedTest(name = "{0}")
    @MethodSource("rows")
    void itsRecordingGetsItsResult(Row row) throws IOException {
        RecordedProgram recorded = row.recording();
        assertThat(recorded.source)
                .as("the hash of the source that was recorded")
                .isEqualTo(RecordedProgram.hashOf(row.submission()));
        assertThat(Facts.of(recorded.judge(row.requirements()))).isEqualTo(row.facts);
    }

    /** How many runs fit in the time depends on the machine, so only the runs that both have are compared. */
    @Tag("full")
    @ParameterizedTest(name = "{0}")
    @MethodSource("rows")
    void itsRecordingIsCurrent(Row row) throws IOException {
        RecordedProgram stored = row.recording();
        RecordedProgram fresh = RecordedProgram.record(row.submission(), row.requirements());
        assertThat(row.facts).startsWith(Facts.verdict(fresh.judge(row.requirements())));
        assertThat(fresh.builds()).hasSameSizeAs(stored.builds());
        for (int i = 0; i < stored.builds().size(); i++) {
            Map<String, List<RecordedProgram.Result>> before =
                    stored.builds().get(i).runs();
            fresh.builds().get(i).runs().forEach((call, results) -> {
                if (before.containsKey(call) && hasExited(results) && hasExited(before.get(call))) {
                    assertThat(answers(results)).as(call).isEqualTo(answers(before.get(call)));
                }
            });
        }
    }

    private static boolean hasExited(List<RecordedProgram.Result> results) {
        return results.stream().noneMatch(result -> result.ending().isLimit());
    }

    /** Times are left out: decimals, and numbers with a unit. */
    private static List<String> answers(List<RecordedProgram.Result> results) {
        return results.stream()
                .map(result -> (result.crash() != null)
                        + result.returned()
                        + result.printed().replaceAll("\\d+\\.\\d+(e-\\d+)?|\\d+ ?[mnu]?s\\b", ""))
                .toList();
    }
}
