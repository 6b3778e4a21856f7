package org.nqueens.check;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.read.Drawn;
import org.nqueens.check.read.Layout;
import org.nqueens.check.read.Reading;
import org.nqueens.check.run.Program;
import org.nqueens.check.run.Reply;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.Question;
import org.nqueens.runner.Sizes;
import org.nqueens.runner.Text;

/** Judges one way of calling a submission, over a range of sizes. */
public final class Judge {

    private static final List<Integer> LEARNING_SIZES = List.of(4, 5, 6);
    private static final int MUST_FINISH = 8;
    private static final Pattern REFUSAL = Pattern.compile(
            "(?i)must be|should be|at least|at most|greater than|larger than|bigger than|less than|too (small|large|big)|invalid|minimum|maximum|not (supported|allowed)|between \\d|[<>]=? ?\\d|IllegalArgument");

    private final Program program;
    private final Sandbox sandbox;
    private final Map<Integer, Reply> replies = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Reply> samples = new ArrayList<>();
    private final @Nullable Integer onlySize;
    private final Reading reading;
    private boolean repeatable;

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

    /** Tells whether the program has been seen to answer rightly when called again and again in one process. */
    public boolean isRepeatable() {
        return repeatable;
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

    private Reply reply(int size) throws IOException {
        if (!replies.containsKey(size)) {
            replies.put(size, program.ask(sandbox, size));
        }
        return replies.get(size);
    }

    /** Infers what the program sets out to do. One that returns a list of boards must return them all. */
    private Question inferTask(boolean mustListAll) {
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

    /** Judges the program. If {@code wellKnown}, it is a function that its exercise would call again and again. */
    Judgement judge(Submission submission, Rules rules, boolean wellKnown) throws IOException {
        Question task = requireNonNullElse(rules.task(), inferTask(wellKnown));
        NavigableSet<Integer> judged = new TreeSet<>();
        Optional<Finding> finding = fallsShort(rules, task);
        if (finding.isEmpty()) {
            finding = sweep(rules, task, judged);
        }
        if (finding.isEmpty() && wellKnown && onlySize == null) {
            finding = repeat(task, judged);
            repeatable = finding.isEmpty();
        }
        if (finding.isEmpty() && judged.size() == 1) {
            notes.add("It passed at a single size, which shows little: some wrong programs are right at n = "
                    + judged.first() + ".");
        }
        String called = onlySize == null ? program.description() : "n hard-coded as " + onlySize;
        String method =
                called + "; " + (samples.get(0).hasValue() ? "result" : "output") + " read as " + reading.description();
        method = reading.isEmpty() ? called : method;
        return new Judgement(
                submission, task, List.copyOf(judged), method, finding.orElse(null), List.copyOf(notes), this);
    }

    private Optional<Finding> fallsShort(Rules rules, Question task) {
        List<Integer> sizes = rules.sizes();
        if (onlySize != null && sizes != null && !sizes.equals(List.of(onlySize))) {
            int unmet = sizes.stream()
                    .filter(size -> !size.equals(onlySize))
                    .findFirst()
                    .orElseThrow();
            return Optional.of(Finding.wrong(
                    unmet,
                    "n is hard-coded as " + onlySize + ", but the sizes asked for are " + Sizes.describe(sizes),
                    ""));
        }
        return task != Question.COUNT && reading.layout() == null && recognised() > 0
                ? Optional.of(Finding.wrong(
                        sizes == null ? samples.get(0).size() : sizes.get(0),
                        "it gives only a count, but the task is to " + Text.id(task) + " and show boards",
                        ""))
                : Optional.empty();
    }

    /** Tries the sizes in order, and goes on a little past the first wrong one, since the pattern shows the cause. */
    private Optional<Finding> sweep(Rules rules, Question task, NavigableSet<Integer> judged) throws IOException {
        boolean open = rules.sizes() == null && onlySize == null;
        List<Integer> sizes = onlySize != null
                ? List.of(onlySize)
                : requireNonNullElse(
                        rules.sizes(),
                        IntStream.rangeClosed(1, task == Question.SOLVE ? 11 : 12)
                                .boxed()
                                .toList());
        Finding first = null;
        List<Causes.Evidence> wrong = new ArrayList<>();
        for (int size : sizes) {
            if (size > MUST_FINISH
                    && (first != null
                            || (open && size > 10 && reply(size - 1).execution().seconds() > 0.6))) {
                break;
            }
            Reply reply = reply(size);
            Optional<Finding> finding = assess(reply, task);
            if (finding.isPresent() && open && isExcused(reply, finding.get())) {
                if (size > MUST_FINISH) {
                    break;
                }
                continue;
            }
            judged.add(size);
            first = first == null ? finding.orElse(null) : first;
            if (finding.isPresent() && finding.get().verdict() != Verdict.WRONG) {
                break;
            }
            if (finding.isPresent()) {
                wrong.add(new Causes.Evidence(size, boards(reply), reading.count(reply)));
            }
        }
        if (first == null) {
            return Optional.empty();
        }
        boolean rightUpToEight =
                judged.last() > MUST_FINISH && judged.contains(MUST_FINISH) && first.verdict() != Verdict.TIMED_OUT;
        if (first.verdict() == Verdict.WRONG) {
            return Optional.of(first.because(Causes.of(wrong, task, rightUpToEight)));
        }
        return Optional.of(rightUpToEight ? first.because(Causes.CAPACITY) : first);
    }

    /** Outside 4 to 8, where nobody has said what is required, it may refuse; above, it may also reach a limit. */
    private boolean isExcused(Reply reply, Finding finding) {
        int size = reply.size();
        if (size > MUST_FINISH && Crashes.hitALimit(reply)) {
            notes.add("Probing ended at n = " + size + ": " + finding.summary() + ".");
            return true;
        }
        boolean refuses = isRefusal(reply);
        if (refuses) {
            notes.add(size < 4 ? "It refuses n below 4." : "It refuses n = " + size + ".");
        }
        return refuses;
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
        return (size < 4 || size > MUST_FINISH)
                && !reply.hasValue()
                && boards(reply).isEmpty()
                && (REFUSAL.matcher(said).find() || said.contains("AssertionError") || quits);
    }

    /** Says what is wrong with one reply. */
    public Optional<Finding> assess(Reply reply, Question task) throws IOException {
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
    private List<Drawn> boards(Reply reply) {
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

    /** Calls it several times in one process. Each answer was right in a process of its own. */
    private Optional<Finding> repeat(Question task, NavigableSet<Integer> judged) throws IOException {
        List<Integer> quick =
                judged.stream().filter(size -> size >= 4 && size <= 6).toList();
        List<Integer> sizes = new ArrayList<>(quick.isEmpty() ? List.of(judged.first()) : quick);
        sizes.add(sizes.get(0));
        Sandbox patient = sandbox.withTimeout(sandbox.timeout().multipliedBy(sizes.size()));
        for (Reply reply : program.askInOneProcess(patient, sizes)) {
            Optional<Finding> finding = assess(reply, task);
            if (finding.isPresent()) {
                String summary =
                        "it is right on a first call, but not when called again in the same process, as LeetCode would: "
                                + finding.get().summary();
                return Optional.of(
                        Finding.wrong(reply.size(), summary, finding.get().evidence())
                                .because(Causes.SHARED_STATE));
            }
        }
        return Optional.empty();
    }
}
