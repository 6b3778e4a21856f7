package org.nqueens.check;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.check.run.Execution;
import org.nqueens.check.run.Reply;
import org.nqueens.runner.Text;

/** Explains a run that ended badly, in the author's own files and lines. */
final class Crashes {

    private static final Pattern TRACE =
            Pattern.compile("\\w(Exception|Error)\\b|Sanitizer|runtime error|terminate called|Error: attempt");
    private static final Pattern END_OF_INPUT = Pattern.compile("EOFError|java.util.Scanner");
    private static final Pattern FOREIGN_FRAME = Pattern.compile(
            "\\s*(at (java\\.base/|jdk\\.|java\\.|net\\.jqwik|org\\.junit|org\\.nqueens\\.(api|check|conformance|runner)\\.).*|\\.\\.\\. \\d+ more|Picked up .*)");
    private static final Pattern NATIVE_CAUSE = Pattern.compile(
            "(?<=AddressSanitizer: )[\\w-]+|[^/\\s]*: runtime error: .*|(?<=Error: )attempt[^.]*|what\\(\\): .*");
    private static final Pattern NATIVE_FRAME =
            Pattern.compile("#\\d+ \\S+ in ([\\w:~]+).* \\S*/\\.build\\d+/(?:\\./)?(?!harness|\\.harness)(.+:\\d+)");

    private Crashes() {}

    /** Returns the failure if the run hit a limit or threw. A program that only ran out of input has not failed yet. */
    static Optional<Finding> of(Reply reply, Duration timeout) {
        Execution run = reply.execution();
        String endless =
                "A loop or a recursion that never ends, or a search that tries every arrangement before testing any.";
        return switch (run.ending()) {
            case OUT_OF_TIME ->
                Optional.of(new Finding(
                        Verdict.TIMED_OUT,
                        reply.size(),
                        Text.format("it did not finish within %s s", timeout.toMillis() / 1000.0),
                        "",
                        endless));
            case TOO_MUCH_OUTPUT ->
                Optional.of(new Finding(
                        Verdict.TIMED_OUT,
                        reply.size(),
                        "it kept printing, and was stopped after 128 MB",
                        Finding.excerpt(reply.printed()),
                        "A loop that prints and never ends."));
            case OUT_OF_MEMORY ->
                Optional.of(new Finding(Verdict.CRASHED, reply.size(), "it ran out of memory, at 2 GB", "", endless));
            case EXITED ->
                run.exitCode() != 0
                                && (TRACE.matcher(run.err()).find() || (run.exitCode() > 128 && run.exitCode() < 160))
                                && !END_OF_INPUT.matcher(run.err()).find()
                        ? Optional.of(crash(reply))
                        : Optional.empty();
        };
    }

    static boolean hitALimit(Reply reply) {
        return reply.execution().ending() != Execution.Ending.EXITED
                || reply.execution().err().matches("(?s).*MemoryError.*");
    }

    static Finding crash(Reply reply) {
        String err = reply.execution().err();
        List<String> lines = tidy(err);
        String summary = lines.stream()
                .filter(line -> !line.startsWith(" ") && !line.startsWith("\t"))
                .findFirst()
                .orElse(
                        reply.execution().exitCode() == 0
                                ? "it exited before it returned an answer"
                                : "it exited with code " + reply.execution().exitCode());
        String frames = lines.stream()
                .filter(line -> !line.equals(summary))
                .limit(8)
                .map(line -> "  " + Text.shorten(line.strip(), 140) + "\n")
                .collect(joining());
        return new Finding(Verdict.CRASHED, reply.size(), Text.shorten(summary, 200), frames, cause(err));
    }

    /** Keeps the error and the author's frames. */
    static List<String> tidy(String err) {
        if (err.contains("Sanitizer") || err.contains(": runtime error")) {
            String what = NATIVE_CAUSE
                    .matcher(err.replace("AddressSanitizer:DEADLYSIGNAL", ""))
                    .results()
                    .findFirst()
                    .map(found -> found.group().replaceAll("\\s+", " "))
                    .orElse("it crashed");
            return Stream.concat(
                            Stream.of(what),
                            NATIVE_FRAME
                                    .matcher(err)
                                    .results()
                                    .map(frame -> "  at " + frame.group(1) + " (" + frame.group(2) + ")")
                                    .distinct()
                                    .limit(3))
                    .toList();
        }
        List<String> lines = err.replaceFirst("Exception in thread \"[^\"]*\" ", "")
                .lines()
                .filter(line -> !line.isBlank()
                        && !line.matches("[\\s^~]+")
                        && !FOREIGN_FRAME.matcher(line).matches())
                .distinct()
                .toList();
        int error = IntStream.range(0, lines.size())
                .filter(i -> TRACE.matcher(lines.get(i)).find() || lines.get(i).startsWith("  File "))
                .findFirst()
                .orElse(0);
        return lines.subList(error, lines.size());
    }

    static String cause(String err) {
        if (Pattern.compile("OutOfBounds|IndexError|buffer-overflow|out.of.bounds|out_of_range")
                .matcher(err)
                .find()) {
            return "An index is out of range, often a diagonal's by one: row + column runs from 0 to 2n - 2, and so does row - column + n - 1.";
        }
        return Pattern.compile("StackOverflow|RecursionError|stack-overflow")
                        .matcher(err)
                        .find()
                ? "The recursion never ends; look at its base case."
                : "";
    }
}
