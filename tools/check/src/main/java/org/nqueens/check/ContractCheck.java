package org.nqueens.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Puzzle;
import org.nqueens.check.run.Execution;
import org.nqueens.check.run.Reply;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.conformance.Conformance;
import org.nqueens.conformance.Rule;
import org.nqueens.conformance.Violation;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.plugins.Javac;
import org.nqueens.runner.plugins.Plugins;

/** Holds a submission that implements the API to the whole contract, in a child process of which this is the main class. */
public final class ContractCheck {

    private static final String MARK = "@@nqueens-contract ";

    /** What the child reports. The finding's fields are empty if every algorithm conforms. */
    private record Result(
            String names, Question task, List<Integer> sizes, int size, String message, String trace, int rule) {}

    private ContractCheck() {}

    static Judgement judge(Submission submission, Path classes, Rules rules, Sandbox sandbox) throws IOException {
        Duration timeout = rules.timeout().multipliedBy(6); // the contract is some thousands of calls
        List<String> command = new ArrayList<>(Sandbox.java(Javac.ownClassPath()));
        command.addAll(List.of(ContractCheck.class.getName(), classes.toString()));
        Execution run = sandbox.withTimeout(timeout).run(command, "");
        String json = run.out()
                .lines()
                .filter(line -> line.startsWith(MARK))
                .findFirst()
                .orElse(null);
        if (json == null) {
            Reply reply = new Reply(0, run.out(), null, run);
            Finding failure = Crashes.of(reply, timeout).orElseGet(() -> Crashes.crash(reply));
            return Judgement.unrun(submission, failure.verdict(), failure.summary() + "\n" + failure.evidence());
        }
        Result result = new Gson().fromJson(json.substring(MARK.length()), Result.class);
        Question task = requireNonNullElse(rules.task(), result.task);
        Finding finding = result.message.isEmpty() ? fallsShort(result, task, rules) : finding(result);
        List<Integer> sizes = result.sizes.stream().filter(size -> size <= 12).toList();
        return new Judgement(
                submission,
                task,
                sizes,
                result.names + ", through the API; held to the whole contract",
                finding,
                List.of(),
                null);
    }

    private static @Nullable Finding fallsShort(Result result, Question task, Rules rules) {
        if (result.task != task && result.task != Question.SOLVE) {
            return Finding.unrun(
                    Verdict.WRONG, "it can only " + Text.id(result.task) + ", but the task is to " + Text.id(task));
        }
        List<Integer> wanted = requireNonNullElse(rules.sizes(), List.of());
        return wanted.stream()
                .filter(size -> !result.sizes.contains(size))
                .findFirst()
                .map(size -> Finding.wrong(size, "it refuses this size", ""))
                .orElse(null);
    }

    private static Finding finding(Result result) {
        Finding text = Finding.unrun(Verdict.WRONG, result.message);
        String frames = Crashes.tidy(result.trace).stream()
                .skip(1)
                .limit(5)
                .map(line -> "  " + line.strip() + "\n")
                .collect(joining());
        String cause = result.rule == Rule.INDEPENDENT.number()
                ? "It keeps state in a field. Keep it in locals and arguments."
                : result.message.matches("(?s).*(fixed queen|blocked square).*")
                        ? "It must ask puzzle.allows(row, column) about each square where it places a queen."
                        : Crashes.cause(result.trace);
        return new Finding(
                result.trace.isEmpty() ? Verdict.WRONG : Verdict.CRASHED,
                result.size,
                text.summary(),
                text.evidence() + (text.evidence().isEmpty() ? "" : "\n") + frames,
                cause);
    }

    public static void main(String[] args) {
        PrintStream out = System.out;
        System.setOut(
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8)); // debugging output, times thousands
        List<Algorithm> algorithms = Plugins.load(Path.of(args[0]));
        Algorithm first = algorithms.get(0);
        Question task = Stream.of(Question.values())
                .filter(question -> question.isAnsweredBy(first))
                .findFirst()
                .orElseThrow();
        List<Integer> sizes = IntStream.rangeClosed(0, Truth.largestFor(Question.FIND))
                .filter(size -> first.refusal(Puzzle.of(size)).isEmpty())
                .boxed()
                .toList();
        String names = algorithms.stream().map(Algorithm::name).collect(joining(" and "));
        Result result = algorithms.stream()
                .flatMap(algorithm -> Conformance.check(algorithm).stream())
                .findFirst()
                .map(violation -> new Result(
                        names,
                        task,
                        sizes,
                        violation.puzzle().size(),
                        String.valueOf(violation.getMessage()),
                        trace(violation),
                        violation.rule().number()))
                .orElse(new Result(names, task, sizes, 0, "", "", 0));
        out.println(MARK + new Gson().toJson(result));
        System.exit(0);
    }

    private static String trace(Violation violation) {
        StringWriter trace = new StringWriter();
        Optional.ofNullable(violation.getCause()).ifPresent(cause -> cause.printStackTrace(new PrintWriter(trace)));
        return trace.toString();
    }
}
