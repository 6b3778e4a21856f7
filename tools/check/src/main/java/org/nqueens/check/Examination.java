package org.nqueens.check;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.run.Reply;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.Question;
import org.nqueens.runner.Sizes;
import org.nqueens.runner.Text;

/** Takes one way of calling a submission through a range of sizes, to a judgement. */
final class Examination {

    /** Where the assignment names no sizes, every program must answer up to this one. */
    static final int MUST_FINISH = 8;

    private final Judge judge;
    private final Rules rules;
    private final Question task;
    private final @Nullable Integer onlySize;
    private final NavigableSet<Integer> judged = new TreeSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private Examination(Judge judge, Rules rules, Question task) {
        this.judge = judge;
        this.rules = rules;
        this.task = task;
        onlySize = judge.onlySize().orElse(null);
    }

    /** Examines a program. If {@code wellKnown}, it is a function that its exercise would call again and again. */
    static Judgement of(Judge judge, Submission submission, Rules rules, boolean wellKnown) throws IOException {
        Question task = requireNonNullElse(rules.task(), judge.inferTask(wellKnown));
        return new Examination(judge, rules, task)
                .judgement(submission, wellKnown && judge.onlySize().isEmpty());
    }

    private Judgement judgement(Submission submission, boolean repeated) throws IOException {
        Optional<Finding> finding = fallsShort();
        if (finding.isEmpty()) {
            finding = sweep();
        }
        if (finding.isEmpty() && repeated) {
            finding = repeat();
        }
        if (finding.isEmpty() && judged.size() == 1) {
            notes.add("It passed at a single size, which shows little: some wrong programs are right at n = "
                    + judged.first() + ".");
        }
        return new Judgement(
                submission,
                task,
                List.copyOf(judged),
                judge.method(),
                finding.orElse(null),
                List.copyOf(notes),
                new Judgement.Subject(judge, repeated));
    }

    private Optional<Finding> fallsShort() {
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
        return task != Question.COUNT && judge.reading().layout() == null && judge.recognised() > 0
                ? Optional.of(Finding.wrong(
                        sizes == null ? requireNonNullElse(onlySize, Judge.LEARNING_SIZES.get(0)) : sizes.get(0),
                        "it gives only a count, but the task is to " + Text.id(task) + " and show boards",
                        ""))
                : Optional.empty();
    }

    /** Tries the sizes in order, and goes on a little past the first wrong one, since the pattern shows the cause. */
    private Optional<Finding> sweep() throws IOException {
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
                            || (open
                                    && size > 10
                                    && judge.reply(size - 1).execution().seconds() > 0.6))) {
                break;
            }
            Reply reply = judge.reply(size);
            Optional<Finding> finding = judge.assess(reply, task, notes);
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
                wrong.add(new Causes.Evidence(
                        size, judge.boards(reply), judge.reading().count(reply)));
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
        boolean refuses = judge.isRefusal(reply);
        if (refuses) {
            notes.add(size < 4 ? "It refuses n below 4." : "It refuses n = " + size + ".");
        }
        return refuses;
    }

    /** Calls it several times in one process. Each answer was right in a process of its own. */
    private Optional<Finding> repeat() throws IOException {
        List<Integer> quick =
                judged.stream().filter(size -> size >= 4 && size <= 6).toList();
        List<Integer> sizes = new ArrayList<>(quick.isEmpty() ? List.of(judged.first()) : quick);
        sizes.add(sizes.get(0));
        Sandbox patient = judge.sandbox().withTimeout(judge.sandbox().timeout().multipliedBy(sizes.size()));
        for (Reply reply : judge.program().askInOneProcess(patient, sizes)) {
            Optional<Finding> finding = judge.assess(reply, task, notes);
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
