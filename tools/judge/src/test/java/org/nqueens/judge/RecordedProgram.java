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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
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
            boolean wroteAFile,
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
                        reply.wroteAFile(),
                        Math.round(100 * reply.ownSeconds()) / 100.0);
            }
        }

        Reply reply() {
            return reply(printed);
        }

        Reply reply(String output) {
            return new Reply(
                    ending,
                    exitCode,
                    crash,
                    Printed.of(output),
                    stderr,
                    returned,
                    List.of(),
                    wroteAFile,
                    seconds,
                    seconds);
        }
    }

    /** One build, with the results of each process under a description of its call. */
    record Built(
            SourceHints hints, boolean hasMain, List<String> functions, int constant, Map<String, List<Result>> runs) {
        Program program(SourceHints itsHints, Program.Caller caller) {
            List<Build.Entry> entries = functions.stream()
                    .map(name -> new Build.Entry(name, List.of(), null))
                    .toList();
            return new Program(
                    itsHints, hasMain ? List.of("main") : List.of(), entries, constant, caller, new LinkedHashMap<>());
        }

        Program replayed() {
            return program(hints, (call, timeout) -> {
                assertThat(runs.keySet()).as("the recorded calls").contains(describe(call, timeout));
                return runs.get(describe(call, timeout)).stream()
                        .map(Result::reply)
                        .toList();
            });
        }

        /**
         * Returns a program that prints something else. It may be called in ways that were not recorded, so it has
         * the first seed's reply for any other, and else none, as if the time had run out. Above n = 8 and after a few seeds it has none.
         */
        Program changed(SourceHints itsHints, BiFunction<Integer, String, String> change) {
            return program(
                    itsHints,
                    (call, timeout) -> Stream.of(call, new Program.Call(call.invocation(), call.sizes(), 0))
                            .flatMap(each -> runs.keySet().stream().filter(key -> key.startsWith(describe(each))))
                            .findFirst()
                            .filter(key -> call.sizes().get(0) <= 8 && call.seed() < 6)
                            .map(runs::get)
                            .orElse(List.of())
                            .stream()
                            .map(result ->
                                    result.reply(change.apply(call.sizes().get(0), result.printed)))
                            .toList());
        }
    }

    /** One of the programs in the submission. */
    record Part(String name, BuildFailure.Reason failure, List<Built> builds) {}

    /** A hash of the files, which tells a recording that is out of date. */
    int source;

    final List<Part> parts = new ArrayList<>();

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

    /** Builds a submission and judges it, and keeps all that it did. */
    static RecordedProgram record(Submission submission, Requirements requirements) throws IOException {
        RecordedProgram recorded = new RecordedProgram();
        recorded.source = hashOf(submission);
        try (ScratchFolder scratch = new ScratchFolder()) {
            ChildProcess child = new ChildProcess(scratch.newFolder(), requirements.timeout(), () -> false);
            for (List<Source> sources : SeveralPrograms.in(Languages.read(submission))) {
                List<Built> builds = new ArrayList<>();
                BuildFailure.Reason failure = null;
                try {
                    for (Build build : Languages.build(submission, sources, child, new Language.Options(null, false))) {
                        builds.add(record(Program.of(build, sources), requirements));
                    }
                } catch (BuildFailure e) {
                    failure = e.reason();
                }
                recorded.parts.add(
                        new Part(sources.isEmpty() ? "" : sources.get(0).name(), failure, builds));
            }
        } catch (BuildFailure e) {
            recorded.parts.add(new Part(submission.name(), e.reason(), List.of()));
        }
        return recorded;
    }

    private static Built record(Program real, Requirements requirements) throws IOException {
        Built built = new Built(
                real.hints(),
                !real.main().isEmpty(),
                real.functions().stream().map(Build.Entry::name).toList(),
                real.constant(),
                new LinkedHashMap<>());
        Program.Caller recorder = (call, timeout) -> {
            List<Result> results = new ArrayList<>();
            for (Reply reply : real.caller().call(call, timeout)) {
                results.add(Result.of(reply));
            }
            built.runs.put(describe(call, timeout), results);
            return results.stream().map(Result::reply).toList();
        };
        EntryChoice.judge(new Runs(
                new Program(real.hints(), real.main(), real.functions(), real.constant(), recorder, real.replies()),
                requirements));
        return built;
    }

    List<Built> builds() {
        return parts.stream().flatMap(part -> part.builds.stream()).toList();
    }

    /** Judges it again, and starts nothing. */
    CheckResult judge(Requirements requirements) throws IOException {
        List<CombinedVerdict.Built> programs = parts.stream()
                .map(part -> new CombinedVerdict.Built(
                        part.name,
                        part.builds.stream().map(Built::replayed).toList(),
                        part.failure == null ? null : new Finding.NotBuilt(part.failure, "")))
                .toList();
        return CombinedVerdict.judge(programs, requirements).result();
    }

    private static String describe(Program.Call call, Duration timeout) {
        return describe(call) + timeout.toMillis();
    }

    private static String describe(Program.Call call) {
        Invocation invocation = call.invocation();
        return String.join(
                " ",
                invocation.function() == null
                        ? Text.id(invocation.way())
                        : invocation.function().name(),
                Text.quote(invocation.stdin()) + (invocation.stdinStaysOpen() ? " open" : ""),
                call.sizes() + " seed " + call.seed(),
                "within ");
    }
}
