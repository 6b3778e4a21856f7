package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Causes;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Cause;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Note;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;

/** Takes one way of calling a submission through its sizes, once that way is known to work. */
final class SizeSweep {
    private static final int LEETCODE_LIMIT = 9;

    /** Many textbook programs have arrays for this many queens, and never promised more. */
    private static final int ROUND_CAPACITY = 10;

    /** A program that shows no more boards than this at n = 8, where there are 92, does not mean to show them all. */
    private static final int A_FEW = 12;

    private final Program program;
    private final Invocation invocation;
    private final Judge judge;
    private final boolean isExercise;
    private final List<Answer> judged = new ArrayList<>();
    private final Set<Note> notes = new LinkedHashSet<>();

    private SizeSweep(Program program, Invocation invocation, Judge judge, boolean isExercise) {
        this.program = program;
        this.invocation = invocation;
        this.judge = judge;
        this.isExercise = isExercise;
    }

    /** Checks a program that follows n. An exercise is a function that LeetCode or its like asks for by name. */
    static CheckResult check(Program program, Samples samples, boolean isExercise) throws IOException {
        Requirements required = program.requirements;
        Task done = isExercise && Tasks.returnsAllBoards(samples) ? Task.SOLVE : Tasks.infer(samples);
        if (done != Task.COUNT && !Tasks.showsAll(samples) && !isExercise && LocalSearch.isOne(program, samples)) {
            return requireTask(program, LocalSearch.check(program, samples.invocation(), required.sizes(), List.of()));
        }
        List<Note> notes = new ArrayList<>();
        if (done == Task.SOLVE
                && required.task() == null
                && !isExercise
                && !Tasks.showsAll(samples)
                && samples.showARightAnswer()) {
            Answer eight = program.answer(samples.invocation(), 8);
            long shown = samples.reading().solutionsIn(eight);
            if (shown > 0
                    && samples.reading().showsOnlySolutions(eight)
                    && (shown <= A_FEW
                            || shown == samples.reading().solutionsIn(program.answer(samples.invocation(), 7)))) {
                done = samples.reading().statesATotal(eight) ? Task.COUNT : Task.FIND;
                notes.add(new Note.ShowsOnlySome(8, shown, ExpectedAnswers.count(8)));
            }
        }
        Task task = requireNonNullElse(required.task(), done);
        List<Integer> sizes = requireNonNullElse(
                required.sizes(),
                IntStream.rangeClosed(1, task == Task.SOLVE ? 11 : 12).boxed().toList());
        SizeSweep sweep =
                new SizeSweep(program, samples.invocation(), new Judge(samples.reading(), task, false), isExercise);
        sweep.notes.addAll(notes);
        return sweep.run(samples, sizes, required.sizes() == null, List.of());
    }

    /** Checks a program at one of the sizes that it works on whatever it is given. */
    static CheckResult checkOneSize(Program program, Invocation invocation, int size, List<Integer> fixedSizes)
            throws IOException {
        Answer answer = program.answer(invocation, size);
        Samples samples = Samples.of(invocation, List.of(answer));
        Task done = size > Reading.LARGEST_COUNTED ? Task.FIND : Tasks.infer(samples);
        if (!samples.reading().hasRightCount(answer) && !Tasks.showsAll(samples) && program.hints.isLocalSearch()) {
            return requireTask(program, LocalSearch.check(program, invocation, List.of(size), fixedSizes));
        }
        long shown = samples.reading().solutionsIn(answer);
        boolean few = done == Task.SOLVE
                && shown > 0
                && samples.reading().showsOnlySolutions(answer)
                && 2 * shown < ExpectedAnswers.count(size)
                && (shown <= A_FEW || shown % 10 == 0);
        Task task = requireNonNullElse(
                program.requirements.task(),
                !few ? done : samples.reading().statesATotal(answer) && shown != A_FEW ? Task.COUNT : Task.FIND);
        if (size > Reading.LARGEST_COUNTED && (task != Task.FIND || !answer.showsABoard())) {
            return CheckResult.of(new Finding.Unreadable(size, false, answer.text()));
        }
        SizeSweep sweep = new SizeSweep(program, invocation, new Judge(samples.reading(), task, false), false);
        if (few && task != Task.SOLVE) {
            sweep.notes.add(new Note.ShowsOnlySome(size, shown, ExpectedAnswers.count(size)));
        }
        return sweep.run(samples, List.of(size), false, fixedSizes);
    }

    private static CheckResult requireTask(Program program, CheckResult result) {
        Task asked = requireNonNullElse(program.requirements.task(), Task.FIND);
        return asked == Task.FIND || result.finding() != null
                ? result
                : result.with(new Finding.OtherTask(result.sizes().get(0), Task.FIND, asked), null);
    }

    /** Reports a run that crashed or reached a limit before it gave any answer. */
    static CheckResult failureOf(Program program, Reply reply, int size) {
        Crash crash = reply.crash();
        if (reply.ending().isLimit()) {
            return CheckResult.of(
                    program.hints.isLocalSearch()
                            ? new Finding.TooSlowToJudge(size, reply.ending())
                            : new Finding.LimitReached(size, reply.ending(), false));
        } else if (crash != null && crash.isObstacle()) {
            return CheckResult.of(Judge.obstacle(crash));
        }
        return new CheckResult(
                null,
                List.of(),
                new Finding.Crashed(size, crash, reply.exitCode()),
                crash != null && crash.kind() == Crash.Kind.TEXT_AS_NUMBER ? Cause.TEXT_AS_NUMBER : null,
                List.of());
    }

    /** Tries the sizes in order, and goes on a little past the first wrong one, since the pattern shows the cause. */
    private CheckResult run(Samples samples, List<Integer> sizes, boolean open, List<Integer> fixedSizes)
            throws IOException {
        Finding first = beforeAnySize(samples, sizes.get(0)).orElse(null);
        Finding clearer = null;
        List<Finding> faults = new ArrayList<>();
        for (int size : first == null ? sizes : List.<Integer>of()) {
            boolean optional = first != null || (open && size > Requirements.MUST_FINISH);
            if (optional
                    && (!program.hasTime(1)
                            || (first != null && size > Math.max(6, first.size() + 1))
                            || (size > 10 && lastWasSlow()))) {
                break;
            }
            Answer answer = program.answer(invocation, size, 0, optional ? 3 : 1);
            boolean startsLater = size < 4 && judged.isEmpty();
            if (open
                    && (size < 4 || size > Requirements.MUST_FINISH)
                    && answer.isRefusal(samples.first())
                    && (startsLater || judge.judge(answer, notes).isPresent())
                    && !judge.reading().hasRightCount(answer)) {
                notes.add(startsLater ? Note.Plain.REFUSES_BELOW_FOUR : new Note.Refuses(size));
                if (size < 4) {
                    continue;
                }
                break;
            }
            Finding finding = judge(answer).orElse(null);
            if (finding != null && first == null && optional && isExcused(finding)) {
                break;
            } else if (first != null && finding != null && finding.verdict() != Verdict.WRONG) {
                break;
            }
            judged.add(answer);
            if (finding != null) {
                if (first == null) {
                    first = finding;
                } else if (clearer == null && tellsLittle(first) && !tellsLittle(finding)) {
                    clearer = finding;
                    notes.add(new Note.ClearerFault(finding));
                }
                faults.add(finding);
                if (finding.verdict() != Verdict.WRONG) {
                    break;
                }
            }
        }
        BoardsAndTotal.note(judge, samples, judged, faults).ifPresent(notes::add);
        if (first == null && program.hints.usesThreads() && !judged.isEmpty()) {
            first = LocalSearch.raceIn(
                            program,
                            invocation,
                            judge,
                            judged.stream()
                                    .map(Answer::size)
                                    .filter(size -> size <= 9)
                                    .max(Integer::compare)
                                    .orElse(sizes.get(0)))
                    .orElse(null);
        }
        Cause cause = first == null
                ? null
                : Causes.of(
                                requireNonNullElse(clearer, first),
                                judge,
                                judged,
                                faults.stream().map(Finding::size).collect(toSet()))
                        .orElse(null);
        return new CheckResult(
                new CheckResult.Called(invocation, judge, fixedSizes, false),
                judged.stream().map(Answer::size).toList(),
                first,
                cause,
                List.copyOf(notes));
    }

    /** Below n = 4, most faults show as a missing board or a wrong count, and look the same. */
    private static boolean tellsLittle(Finding finding) {
        return finding.size() < 4
                && (finding instanceof Finding.MissingBoard
                        || finding instanceof Finding.NoSolutionGiven
                        || finding instanceof Finding.WrongCount);
    }

    private Optional<Finding> beforeAnySize(Samples samples, int size) {
        Reading reading = judge.reading();
        if (program.requirements.task() == null && reading.countsUpToSymmetry(samples.answers())) {
            return Optional.of(new Finding.NotJudged(Finding.Obstacle.COUNTS_UP_TO_SYMMETRY, ""));
        } else if (judge.task() != Task.COUNT
                && reading.notation() == null
                && (samples.showARightAnswer() || (isExercise && reading.countKey() != null))) {
            return Optional.of(
                    samples.first().hasNoFragments()
                                    && samples.answers().stream()
                                            .allMatch(answer ->
                                                    answer.text().lines().count() <= 2L * answer.size())
                            ? new Finding.OtherTask(size, Task.COUNT, judge.task())
                            : new Finding.Unreadable(
                                    samples.first().size(),
                                    true,
                                    samples.first().text()));
        }
        return samples.answers().stream()
                .filter(answer -> reading.isEmpty()
                        && answer.reply().exitCode() == 0
                        && !answer.reply().ending().isLimit()
                        && !answer.saysNone()
                        && !isExercise)
                .findFirst()
                .map(answer -> new Finding.Unreadable(answer.size(), !answer.hasNoFragments(), answer.text()));
    }

    private boolean lastWasSlow() {
        return !judged.isEmpty() && judged.get(judged.size() - 1).reply().ownSeconds() > 0.6;
    }

    private Optional<Finding> judge(Answer answer) throws IOException {
        Finding finding = judge.judge(answer, notes).orElse(null);
        if (finding instanceof Finding.LimitReached limit) {
            return Optional.of(new Finding.LimitReached(
                    limit.size(), limit.ending(), judged.stream().anyMatch(below -> below.size() >= 4)));
        } else if (finding instanceof Finding.Wrong
                && invocation.function() != null
                && answer.reply().returned() == null
                && !answer.showsABoard()) {
            return Optional.of(
                    new Finding.Crashed(answer.size(), null, answer.reply().exitCode()));
        } else if ((finding instanceof Finding.Wrong || finding instanceof Finding.Unreadable)
                && answer.size() == 1
                && !answer.reply().hasValue()
                && !judge.confirmsAtSizeOne(finding, answer, program.answer(invocation, 2))) {
            return Optional.empty();
        }
        return Optional.ofNullable(finding);
    }

    /** Above 8, where nobody has said what is required, only a confirmed wrong answer or a crash counts. */
    private boolean isExcused(Finding finding) {
        boolean tooDeep = finding instanceof Finding.Crashed crashed
                && crashed.crash() != null
                && crashed.crash().kind() == Crash.Kind.STACK_OVERFLOW;
        if (finding instanceof Finding.LimitReached
                || finding instanceof Finding.Unreadable
                || finding instanceof Finding.Skipped
                || tooDeep
                || (finding instanceof Finding.Crashed && !isExercise && finding.size() > ROUND_CAPACITY)) {
            notes.add(new Note.ProbingEnded(finding));
            return true;
        } else if (isExercise && finding.size() > LEETCODE_LIMIT) {
            notes.add(new Note.BeyondLeetCode(finding));
            return true;
        }
        return false;
    }
}
