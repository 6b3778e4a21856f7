package org.nqueens.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.read.Drawn;
import org.nqueens.check.read.Layout;
import org.nqueens.check.read.Reading;
import org.nqueens.check.run.Program;
import org.nqueens.check.run.Reply;
import org.nqueens.check.run.Sandbox;
import org.nqueens.runner.Question;

/** One way of calling a submission: learns how it writes its answers, and assesses them one at a time. */
public final class Judge {

    static final List<Integer> LEARNING_SIZES = List.of(4, 5, 6);
    private static final Pattern REFUSAL = Pattern.compile(
            "(?i)must be|should be|at least|at most|greater than|larger than|bigger than|less than|too (small|large|big)|invalid|minimum|maximum|not (supported|allowed)|between \\d|[<>]=? ?\\d|IllegalArgument");

    private final Program program;
    private final Sandbox sandbox;
    private final Map<Integer, Reply> replies = new HashMap<>();
    private final List<Reply> samples = new ArrayList<>();
    private final @Nullable Integer onlySize;
    private final Reading reading;

    /** Runs the program on a few sizes, to learn how it writes its answer. */
    Judge(Program program, Sandbox sandbox) throws IOException {
        this.program = program;
        this.sandbox = sandbox;
        onlySize = null;
        for (int size : LEARNING_SIZES) {
            if (samples.stream().noneMatch(Crashes::hitALimit)) {
                replies.put(size, program.ask(sandbox, size));
                samples.add(replies.get(size));
            }
        }
        reading = Reading.learn(samples, Truth::count);
    }

    /** Takes the output of a program that is about one size, whatever it is asked. */
    Judge(Judge probe, int size) {
        program = probe.program;
        sandbox = probe.sandbox;
        onlySize = size;
        Reply any = probe.samples.get(0);
        samples.add(new Reply(size, any.printed(), any.returned(), any.execution()));
        replies.put(size, samples.get(0));
        reading = Reading.learn(samples, Truth::count);
    }

    public Program program() {
        return program;
    }

    /** Returns the size that is hard-coded in the program, if one is. */
    public Optional<Integer> onlySize() {
        return Optional.ofNullable(onlySize);
    }

    /** Counts the samples that hold a solution of their size, or its true count. Two show that it follows n. */
    long recognised() {
        return samples.stream()
                .filter(sample -> reading.count(sample).equals(Optional.of(Truth.count(sample.size())))
                        || reading.boards(sample.answer(), sample.size()).stream()
                                .anyMatch(board -> board.fault().isEmpty()))
                .count();
    }

    long solutionsSeen() {
        return samples.stream()
                .flatMap(sample -> reading.boards(sample.answer(), sample.size()).stream())
                .filter(board -> board.fault().isEmpty())
                .count();
    }

    /** Tells whether the answer changes with n, timings aside. */
    boolean varies() {
        return samples.stream()
                        .map(sample -> sample.answer()
                                .replaceAll("(?im)\\d+\\.\\d+|\\d+\\h*[mn]?s\\b|^.*\\b(time|elapsed|took)\\b.*$", ""))
                        .distinct()
                        .count()
                > 1;
    }

    boolean ranCleanly() {
        return samples.stream().anyMatch(sample -> sample.execution().succeeded());
    }

    boolean hitALimit() {
        return samples.stream().anyMatch(Crashes::hitALimit);
    }

    Reply reply(int size) throws IOException {
        if (!replies.containsKey(size)) {
            replies.put(size, program.ask(sandbox, size));
        }
        return replies.get(size);
    }

    /** Infers what the program sets out to do. One that returns a list of boards must return them all. */
    Question inferTask(boolean mustListAll) {
        boolean returnsList = samples.stream()
                .anyMatch(sample -> sample.hasValue() && sample.answer().startsWith("["));
        if (reading.layout() == null) {
            return reading.countPlace() < 0 ? Question.SOLVE : Question.COUNT;
        }
        List<Long> shown = samples.stream()
                .map(sample -> reading.boards(sample.answer(), sample.size()).stream()
                        .filter(board -> sample.hasValue() || !board.isPartial())
                        .count())
                .toList();
        boolean showsAll = IntStream.range(0, shown.size())
                .allMatch(i -> shown.get(i) >= Truth.count(samples.get(i).size()));
        boolean showsSome = samples.stream()
                .anyMatch(sample -> reading.boards(sample.answer(), sample.size()).stream()
                        .anyMatch(board -> board.fault().isEmpty()));
        if (reading.countPlace() >= 0 && !showsAll && showsSome && Collections.max(shown) <= 5) {
            return Question.COUNT;
        }
        boolean listOfBoards = returnsList
                && samples.stream().anyMatch(sample -> sample.answer().matches("(?s)\\[(\\[\\[|\\[\"[^\"]{2}).*"));
        return Collections.max(shown) <= 1
                        && Collections.max(shown) + solutionsSeen() > 0
                        && !listOfBoards
                        && !(returnsList && mustListAll)
                ? Question.FIND
                : Question.SOLVE;
    }

    Reading reading() {
        return reading;
    }

    /** Says how the program is called, and how its answer is read. */
    String method() {
        String called = onlySize == null ? program.description() : "n hard-coded as " + onlySize;
        return reading.isEmpty()
                ? called
                : called + "; " + (samples.get(0).hasValue() ? "result" : "output") + " read as "
                        + reading.description();
    }

    Sandbox sandbox() {
        return sandbox;
    }

    /** Tells whether a reply declines its size, in so many words or by its exit code. */
    public boolean isRefusal(Reply reply) {
        int size = reply.size();
        String said = reply.printed()
                + Crashes.tidy(reply.execution().err()).stream()
                        .filter(line -> !line.startsWith(" "))
                        .collect(joining("\n"));
        boolean quits = size < 4
                && reply.execution().exitCode() > 0
                && Crashes.of(reply, sandbox.timeout()).isEmpty();
        return (size < 4 || size > Examination.MUST_FINISH)
                && !reply.hasValue()
                && boards(reply).isEmpty()
                && (REFUSAL.matcher(said).find() || said.contains("AssertionError") || quits);
    }

    /** Says what is wrong with one reply, and adds any remarks to {@code notes}. */
    public Optional<Finding> assess(Reply reply, Question task, Set<String> notes) throws IOException {
        Optional<Finding> crash = Crashes.of(reply, sandbox.timeout());
        if (crash.isPresent()) {
            return crash;
        }
        boolean endedEarly = reply.execution().exitCode() != 0 || (program.isFunction() && reply.returned() == null);
        if (reading.isEmpty() && !endedEarly) {
            Optional<Reply> puzzling =
                    samples.stream().filter(sample -> !saysNone(sample)).findFirst();
            if (puzzling.isPresent()) {
                return Optional.of(
                        Finding.unreadable(puzzling.get(), "no boards and no count could be told from its output"));
            }
        }
        Optional<Finding> finding = new Answers(reading, task).judge(reply, boards(reply), notes);
        if (finding.isPresent() && reading.isEmpty() && reply.size() == 1 && !saysNone(reply) && !endedEarly) {
            return Optional.empty(); // with nothing learned from larger boards, this may well be the right one
        }
        return finding.isPresent()
                        && endedEarly
                        && (reply.execution().exitCode() != 0 || boards(reply).isEmpty())
                ? Optional.of(Crashes.crash(reply))
                : finding;
    }

    private static boolean saysNone(Reply reply) {
        return reply.answer()
                .matches("(?is)[\\s\\[\\]]*|\\s*-1\\s*|.{0,200}\\b(no|not|none|cannot|impossible)\\b.{0,200}");
    }

    /** Reads the boards. At n = 1 a total or a heading can look like one, so lines that n = 2 also prints are dropped. */
    List<Drawn> boards(Reply reply) {
        Layout layout = reading.layout();
        if (reply.size() > 1 || layout == null || reply.hasValue()) {
            return reading.boards(reply.answer(), reply.size());
        }
        List<String> lines = new ArrayList<>(reply.printed().lines().toList());
        if (layout.isNumeric()) {
            for (String noise : noiseOfSizeTwo()) {
                List<String> shapes =
                        lines.stream().map(line -> line.replaceAll("\\d+", "0")).toList();
                int last = shapes.lastIndexOf(noise.replaceAll("\\d+", "0"));
                if (last >= 0 && (reading.countPlace() >= 0 || !noise.matches("[\\d\\s]*"))) {
                    lines.remove(last);
                }
            }
        }
        List<Drawn> solutions = layout.read(String.join("\n", lines), 1).stream()
                .filter(board -> board.fault().isEmpty())
                .toList();
        return layout.isNumeric() ? solutions.stream().limit(1).toList() : solutions;
    }

    private List<String> noiseOfSizeTwo() {
        try {
            return reply(2).printed().lines().limit(20).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
