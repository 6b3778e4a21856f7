package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Proof;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** Makes the runs of one check. It looks at what runs print and how long they take, and never at whether they are right. */
final class Schedule {
    private static final List<Integer> FIRST_SIZES = List.of(4, 5, 6);
    private static final List<Integer> USUAL_SIZES = List.of(4, 5, 6, 7, 8, 9, 10);
    private static final List<Integer> LEETCODE_SIZES = List.of(1, 2, 3, 4, 5, 6, 7, 8, 9);

    /** A search that succeeds once in twenty times fails this often in a row about once in 170 checks. */
    static final int RUNS_TO_SAY_NEVER = 100;

    private static final int RUNS_FOR_A_RATE = 40;
    private static final int RUNS_TO_FIND_A_RACE = 12;
    private static final int RUNS_TO_SEE_CHANCE = 6;

    private final Program program;
    private final @Nullable List<Integer> asked;
    private final Duration timeout;

    /** Only a search for one solution has a rate. Under another stated task, a few seeds show whether runs differ. */
    private final boolean mayHaveARate;

    /** The limit of a run that the verdict can do without. However short the timeout, a process has time to start. */
    private final Duration brief;

    private final IdentityHashMap<Reply, Answer> read = new IdentityHashMap<>();
    private double secondsUsed;

    Schedule(Program program, Requirements requirements) {
        this.program = program;
        asked = requirements.sizes();
        timeout = requirements.timeout();
        mayHaveARate = requirements.task() == null || requirements.task() == Task.FIND;
        brief = Duration.ofMillis(Math.min(timeout.toMillis(), Math.max(500, timeout.toMillis() / 4)));
    }

    /** Tries the first sizes, until a run is cut or prints the same as the one before. */
    Runs first(Invocation way) throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (int size : way.way() == Invocation.Way.NOT_AT_ALL ? List.of(0) : FIRST_SIZES) {
            Answer answer = run(way, size, 0, size == 0 ? timeout : brief);
            answers.add(answer);
            if (answer.wasCut()
                    || (answers.size() > 1
                            && answer.text().equals(answers.get(0).text()))) {
                break;
            }
        }
        return new Runs(way, answers, List.of());
    }

    /** Tries each size, and then other seeds. */
    Runs all(Invocation way) throws IOException {
        boolean isLeetCodes = way.function() != null && way.function().isLeetCodes();
        List<Answer> together = isLeetCodes ? inOneProcess(way) : List.of();
        List<Integer> sizes = way.way() == Invocation.Way.NOT_AT_ALL
                ? List.of(0)
                : requireNonNullElse(asked, isLeetCodes ? LEETCODE_SIZES : USUAL_SIZES);
        boolean isSteady = isSteady(way, together);
        List<Answer> answers = eachSize(way, sizes, isSteady ? together : List.of());
        if (!isSteady || program.hints().looksRandom() || program.hints().usesThreads()) {
            repeat(way, answers);
        }
        if (asked != null && !sizes.contains(0)) { // rule 2 needs two sizes, and may not have been asked for them
            (isSteady ? together : first(way).answers())
                    .stream().filter(answer -> !sizes.contains(answer.size())).forEach(answers::add);
        }
        return new Runs(way, answers, together);
    }

    private List<Answer> inOneProcess(Invocation function) throws IOException {
        List<Integer> sizes = LEETCODE_SIZES.stream()
                .filter(size -> size <= 6 || asked == null || asked.contains(size))
                .toList();
        return run(function, sizes, 0, brief);
    }

    /** A function that returns the same for n = 6 after five other calls as in a process of its own needs no more processes. */
    private boolean isSteady(Invocation function, List<Answer> together) throws IOException {
        return together.size() >= 6
                && together.get(5).reply().hasValue()
                && together.get(5).text().equals(run(function, 6, 0, brief).text());
    }

    /** Goes beyond the textbook's size only while the program stays quick. Only a search that needs luck gets past a cut. */
    private List<Answer> eachSize(Invocation way, List<Integer> sizes, List<Answer> known) throws IOException {
        List<Answer> answers = new ArrayList<>();
        boolean isQuick = true;
        for (int size : sizes) {
            boolean wasCut = answers.stream().anyMatch(Answer::wasCut);
            boolean isOptional = asked == null && size > Requirements.MUST_FINISH;
            if ((wasCut && !(program.hints().looksRandom() && hasUsedLessThan(2))) || (isOptional && !isQuick)) {
                break;
            }
            Answer returned = known.stream()
                    .filter(answer -> answer.size() == size && answer.reply().hasValue())
                    .findFirst()
                    .orElse(null);
            Answer answer = returned != null ? returned : run(way, size, 0, wasCut || isOptional ? brief : timeout);
            answers.add(answer);
            isQuick = 10e3 * answer.reply().ownSeconds() < timeout.toMillis() && answer.isShort();
        }
        return answers;
    }

    /** Repeats one size to see whether runs differ. If they do, each size that was asked for gets its share of the seeds. */
    private void repeat(Invocation way, List<Answer> answers) throws IOException {
        Answer one = answers.stream()
                .filter(answer -> answer.size() <= Requirements.MUST_FINISH && !answer.wasCut())
                .reduce((smaller, larger) -> larger)
                .orElse(answers.get(0));
        boolean mayDiffer = program.hints().looksRandom() || program.hints().usesThreads();
        boolean isQuick = 1e3 * one.reply().ownSeconds() < brief.toMillis();
        int runsAtAnyCost = isQuick ? RUNS_TO_SEE_CHANCE : program.hints().looksRandom() ? 2 : 1;
        boolean isRandom = false;
        for (int seed = 1; seed < RUNS_TO_SAY_NEVER && (mayDiffer || isQuick); seed++) {
            for (int size : isRandom && asked != null && one.size() > 0 ? asked : List.of(one.size())) {
                List<Answer> soFar =
                        answers.stream().filter(answer -> answer.size() == size).toList();
                boolean isSolved = soFar.stream().anyMatch(Answer::showsASolution) || size == 2 || size == 3;
                int wanted =
                        isRandom ? (isSolved ? RUNS_FOR_A_RATE : RUNS_TO_SAY_NEVER) : runsToSeeChance(one, answers);
                if (soFar.size() < wanted
                        && (hasUsedLessThan(timeoutsForSeeds(isSolved))
                                || (seed < runsAtAnyCost && size == one.size()))) {
                    answers.add(run(way, size, seed, asked == null && size > 0 ? brief : timeout));
                    isRandom = isRandom || (mayHaveARate && Proof.isRandom(answers));
                }
            }
        }
    }

    /** The source says only how long to look. A search that shows nothing may just have been unlucky so far. */
    private int runsToSeeChance(Answer one, List<Answer> answers) {
        if (!program.hints().looksRandom()) {
            return program.hints().usesThreads() ? RUNS_TO_FIND_A_RACE : 2;
        }
        boolean showsNothing = !one.showsABoard() && one.sizesShown().isEmpty() && !Proof.givesCounts(answers);
        return mayHaveARate
                        && showsNothing
                        && one.reply().crash() == null
                        && !one.reply().wantsInput()
                ? RUNS_TO_SAY_NEVER
                : RUNS_TO_SEE_CHANCE;
    }

    /** Unless sizes are stated, a rate is only a note and no success is no fault, so neither is worth a long wait. */
    private double timeoutsForSeeds(boolean isSolved) {
        return asked != null ? (isSolved ? 1 : 2) : (isSolved ? 0.25 : 1);
    }

    /** However short the timeout, there is time to start a few dozen processes. */
    private boolean hasUsedLessThan(double timeouts) {
        return secondsUsed < Math.max(3, timeout.toMillis() / 1e3) * timeouts;
    }

    Answer run(Invocation way, int size, int seed, Duration limit) throws IOException {
        return run(way, List.of(size), seed, limit).get(0);
    }

    /** Runs one process, unless it has been run. One that was cut is run again if it now gets clearly more time. */
    private List<Answer> run(Invocation way, List<Integer> sizes, int seed, Duration limit) throws IOException {
        Program.Call call = new Program.Call(way, sizes, seed);
        List<Reply> replies = program.replies().get(call);
        if (replies == null
                || replies.stream()
                        .anyMatch(reply -> reply.ending() == Execution.Ending.OUT_OF_TIME
                                && 1e3 * reply.ownSeconds() < 0.8 * limit.toMillis())) {
            replies = program.caller().call(call, limit);
            secondsUsed += replies.stream().mapToDouble(Reply::ownSeconds).sum();
            program.replies().put(call, replies);
        }
        List<Answer> answers = new ArrayList<>();
        for (Reply reply : replies) {
            if (asked == null
                    && sizes.get(answers.size()) > Requirements.MUST_FINISH
                    && !answers.stream().allMatch(Answer::isShort)) {
                break;
            }
            answers.add(read.computeIfAbsent(reply, same -> new Answer(reply, sizes.get(answers.size()))));
        }
        return answers;
    }
}
