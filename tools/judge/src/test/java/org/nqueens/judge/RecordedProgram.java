package org.nqueens.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.nqueens.formats.Text;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Build;
import org.nqueens.programs.BuildFailure;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Language;
import org.nqueens.programs.Reply;
import org.nqueens.programs.ScratchFolder;
import org.nqueens.programs.SizeConstant;
import org.nqueens.programs.Source;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.Submission;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.languages.SeveralPrograms;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/** What a program did when it was built and run, kept in a file so that it can be judged again with no compiler. */
final class RecordedProgram {
    /** Of a run that was stopped, only the start is kept. */
    private static final int KEPT_OF_A_FLOOD = 1 << 16;

    /** The parts of a {@link Reply} that do not depend on where it ran. */
    record Result(
            Execution.Ending ending,
            int exitCode,
            Crash crash,
            String printed,
            String stderr,
            String returned,
            double seconds) {
        static Result of(Reply reply) throws IOException {
            try (Reader in = reply.printed().open()) {
                StringWriter printed = new StringWriter();
                IOUtils.copyLarge(in, printed, 0, reply.ending().isLimit() ? KEPT_OF_A_FLOOD : -1);
                return new Result(
                        reply.ending(),
                        reply.exitCode(),
                        reply.crash(),
                        printed.toString(),
                        reply.crash() == null ? reply.stderr() : "",
                        reply.returned(),
                        Math.round(100 * reply.ownSeconds()) / 100.0);
            }
        }

        Reply reply() {
            return new Reply(
                    ending, exitCode, crash, Printed.of(printed), stderr, returned, List.of(), seconds, seconds);
        }
    }

    /** One build, with the results of each process under a description of its call. */
    record Built(SourceHints hints, boolean hasMain, List<String> functions, Map<String, List<Result>> runs) {}

    /** A hash of the files, which tells a recording that is out of date. */
    int source;

    BuildFailure.Reason failure;
    final List<Built> builds = new ArrayList<>();

    static RecordedProgram read(Path file) throws IOException {
        try (Reader in = new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8)) {
            return new Gson().fromJson(in, RecordedProgram.class);
        }
    }

    void write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(file)), UTF_8)) {
            new Gson().toJson(this, out);
        }
    }

    static int hashOf(Submission submission) throws IOException {
        int hash = 0;
        for (Path file : submission.files()) {
            hash = 31 * hash + Arrays.hashCode(Files.readAllBytes(file));
        }
        return hash;
    }

    /** Builds a program and judges it, and keeps all that it did. */
    static RecordedProgram record(Submission submission, Requirements requirements) throws IOException {
        RecordedProgram recorded = new RecordedProgram();
        recorded.source = hashOf(submission);
        try (ScratchFolder scratch = new ScratchFolder()) {
            ChildProcess child = new ChildProcess(scratch.newFolder(), requirements.timeout(), () -> false);
            List<Source> sources = SeveralPrograms.withoutClashes(Languages.read(submission));
            for (Build build : Languages.build(submission, sources, child, new Language.Options(null, false))) {
                Built built = new Built(
                        build.hints(),
                        !build.main().isEmpty(),
                        build.functions().stream().map(Build.Entry::name).toList(),
                        new LinkedHashMap<>());
                recorded.builds.add(built);
                judge(submission, requirements, build.functions(), built, (invocation, timeout, sizes, seed) -> {
                    List<Result> results = new ArrayList<>();
                    for (Reply reply : invocation.call(build, timeout, sizes, seed)) {
                        results.add(Result.of(reply));
                    }
                    built.runs.put(describe(invocation, timeout, sizes, seed), results);
                    return results.stream().map(Result::reply).toList();
                });
            }
        } catch (BuildFailure e) {
            recorded.failure = e.reason();
        }
        return recorded;
    }

    /** Judges it again, and starts nothing. */
    CheckResult judge(Submission submission, Requirements requirements) throws IOException {
        if (failure != null) {
            return CheckResult.of(new Finding.NotBuilt(failure, ""));
        }
        List<CheckResult> results = new ArrayList<>();
        for (Built built : builds) {
            List<Build.Entry> functions = built.functions.stream()
                    .map(name -> new Build.Entry(name, List.of(), null))
                    .toList();
            results.addAll(judge(submission, requirements, functions, built, (invocation, timeout, sizes, seed) -> {
                String call = describe(invocation, timeout, sizes, seed);
                assertThat(built.runs.keySet()).as("the recorded calls").contains(call);
                return built.runs.get(call).stream().map(Result::reply).toList();
            }));
        }
        return results.stream()
                .filter(result -> result.verdict().isFault())
                .findFirst()
                .orElse(results.get(0));
    }

    private static List<CheckResult> judge(
            Submission submission,
            Requirements requirements,
            List<Build.Entry> functions,
            Built built,
            Program.Caller caller)
            throws IOException {
        try {
            return new ProgramCheck(new Program(built.hints, requirements, caller, new HashMap<>()), functions)
                    .check(
                            built.hasMain ? List.of("main") : List.of(),
                            SizeConstant.in(SeveralPrograms.withoutClashes(Languages.read(submission)))
                                    .orElse(null));
        } catch (Program.OutOfTime e) {
            return List.of(CheckResult.of(new Finding.NotJudged(Finding.Obstacle.OUT_OF_TIME, "")));
        } catch (BuildFailure e) {
            throw new AssertionError(e);
        }
    }

    private static String describe(Invocation invocation, Duration timeout, List<Integer> sizes, int seed) {
        return String.join(
                " ",
                invocation.function() == null
                        ? Text.id(invocation.way())
                        : invocation.function().name(),
                Text.quote(invocation.stdin()) + (invocation.stdinStaysOpen() ? " open" : ""),
                sizes + " seed " + seed,
                "within " + timeout.toMillis());
    }
}
