package org.nqueens.judge;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.commons.io.IOUtils;
import org.nqueens.formats.Text;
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

/**
 * What a program did when it was built and run, kept as text so that it can be judged again with no compiler. The first
 * line describes the build. Each reply is a line with its call, a line on how it ended, and its output.
 */
final class RecordedProgram {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    /** The hash is that of its files, and tells a recording that is out of date. */
    record Built(int hash, SourceHints hints, boolean hasMain, List<String> functions, List<String> notBuilt) {}

    record End(
            Execution.Ending ending, int exitCode, Crash crash, String stderr, String returned, boolean wroteAFile) {}

    record Result(End end, String printed) {}

    final Built built;
    final Map<String, List<Result>> runs = new LinkedHashMap<>();

    private RecordedProgram(Built built) {
        this.built = built;
    }

    static RecordedProgram parse(String text) {
        String[] parts = text.split("\n\\$ ", -1);
        RecordedProgram recorded = new RecordedProgram(GSON.fromJson(parts[0], Built.class));
        for (String part : List.of(parts).subList(1, parts.length)) {
            List<String> lines = part.lines().toList();
            String printed =
                    lines.stream().skip(2).map(line -> line.substring(1)).collect(joining("\n"));
            recorded.runs
                    .computeIfAbsent(lines.get(0), call -> new ArrayList<>())
                    .add(new Result(GSON.fromJson(lines.get(1), End.class), printed));
        }
        return recorded;
    }

    String text() {
        StringBuilder text = new StringBuilder(GSON.toJson(built));
        runs.forEach((call, results) -> results.forEach(result -> text.append(
                "\n$ " + call + "\n" + GSON.toJson(result.end) + "\n|" + result.printed.replace("\n", "\n|"))));
        return text + "\n";
    }

    static int hashOf(Submission submission) throws IOException {
        int hash = 0;
        for (Path file : submission.files()) {
            hash = 31 * hash + Arrays.hashCode(Files.readAllBytes(file));
        }
        return hash;
    }

    /** Builds a submission and judges it, and keeps each run that differs from that of the first seed. */
    static RecordedProgram record(Submission submission, Requirements requirements) throws IOException, BuildFailure {
        try (ScratchFolder scratch = new ScratchFolder()) {
            ChildProcess child = new ChildProcess(scratch.newFolder(), requirements.timeout(), () -> false);
            List<Source> sources = SeveralPrograms.only(SeveralPrograms.in(Languages.read(submission)));
            Program real = Program.of(Languages.build(submission, sources, child, new Language.Options(null, false)));
            RecordedProgram recorded = new RecordedProgram(new Built(
                    hashOf(submission),
                    real.hints(),
                    !real.main().isEmpty(),
                    real.functions().stream().map(Build.Entry::name).toList(),
                    real.functions().stream()
                            .filter(entry -> entry.harness().isEmpty())
                            .map(Build.Entry::name)
                            .toList()));
            Program.Caller recorder = (call, limit) -> {
                List<Result> results = new ArrayList<>();
                for (Reply reply : real.caller().call(call, limit)) {
                    results.add(resultOf(reply));
                }
                if (!results.equals(recorded.runs.get(describe(call, 0)))) {
                    recorded.runs.put(describe(call, call.seed()), results);
                }
                return replies(results, call, limit, (n, output) -> output);
            };
            Calling.judge(
                    new Program(real.hints(), real.main(), real.functions(), recorder, real.replies()), requirements);
            return recorded;
        }
    }

    /** Of a run that was cut, only the start is read. */
    private static Result resultOf(Reply reply) throws IOException {
        try (Reader in = reply.printed().open()) {
            String printed = reply.ending().isLimit() ? reply.printed().head() : IOUtils.toString(in);
            String stderr = reply.crash() == null ? reply.stderr() : "";
            return new Result(
                    new End(
                            reply.ending(),
                            reply.exitCode(),
                            reply.crash(),
                            stderr,
                            reply.returned(),
                            reply.wroteAFile()),
                    printed.replace("\r", ""));
        }
    }

    /** No time is recorded. A run that was cut took its limit, and the first at n = 8 takes long enough to be the largest. */
    private static List<Reply> replies(
            List<Result> results, Program.Call call, Duration limit, BiFunction<Integer, String, String> change) {
        double part = call.sizes().equals(List.of(8)) && call.seed() == 0 ? 0.2 : 0.001;
        return results.stream()
                .map(result -> {
                    End end = result.end;
                    double seconds = limit.toMillis() / 1e3 * (end.ending.isLimit() ? 1 : part);
                    Printed printed = Printed.of(change.apply(call.sizes().get(0), result.printed));
                    return new Reply(
                            end.ending,
                            end.exitCode,
                            end.crash,
                            printed,
                            end.stderr,
                            end.returned,
                            List.of(),
                            end.wroteAFile,
                            seconds,
                            seconds);
                })
                .toList();
    }

    /** Judges it again, with a change to its output at each n, and starts nothing. A call that was not recorded is cut. */
    CheckResult judge(Requirements requirements, BiFunction<Integer, String, String> change) throws IOException {
        List<Result> cut = List.of(new Result(new End(Execution.Ending.OUT_OF_TIME, 0, null, "", null, false), ""));
        Program.Caller caller = (call, limit) -> replies(
                runs.getOrDefault(describe(call, call.seed()), runs.getOrDefault(describe(call, 0), cut)),
                call,
                limit,
                change);
        List<Build.Entry> functions = built.functions.stream()
                .map(name -> new Build.Entry(name, built.notBuilt.contains(name) ? List.of() : List.of(name), null))
                .toList();
        return Calling.judge(
                new Program(
                        built.hints,
                        built.hasMain ? List.of("main") : List.of(),
                        functions,
                        caller,
                        new LinkedHashMap<>()),
                requirements);
    }

    private static String describe(Program.Call call, int seed) {
        Invocation way = call.invocation();
        return (way.function() == null ? Text.id(way.way()) : way.function().name())
                + (way.stdinStaysOpen() ? ", stdin open, n = " : ", n = ") + call.sizes() + ", seed " + seed;
    }
}
