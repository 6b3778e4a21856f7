package org.nqueens.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.nqueens.judge.answers.Answer;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.SourceHints;
import org.nqueens.programs.process.Execution;

/** A submission while it is being checked: calls it, remembers its answers, and keeps to the time for one check. */
final class Program {
    /** Runs one process. Tests put a function in its place. */
    interface Caller {
        List<Reply> call(Invocation invocation, Duration timeout, List<Integer> sizes, int seed) throws IOException;
    }

    /** What one process is asked. */
    record Call(Invocation invocation, List<Integer> sizes, int seed) {}

    /** The time for this check is used up. */
    static final class OutOfTime extends IOException {}

    /** However short the timeout, there is time to start a few dozen processes. */
    private static final double LEAST_SECONDS = 6;

    final SourceHints hints;
    final Requirements requirements;
    private final Caller caller;
    private final Map<Call, Answer> answers = new HashMap<>();
    private final Map<Call, List<Reply>> replies;
    private double secondsUsed;

    /** The replies are those of earlier checks of the same build. This one adds to them. */
    Program(SourceHints hints, Requirements requirements, Caller caller, Map<Call, List<Reply>> replies) {
        this.replies = replies;
        this.hints = hints;
        this.requirements = requirements;
        this.caller = caller;
    }

    Answer answer(Invocation invocation, int size) throws IOException {
        return answer(invocation, size, 0, 1);
    }

    /** Returns the answer for a seed, in a run that gets one in so many {@code parts} of the timeout. */
    Answer answer(Invocation invocation, int size, int seed, int parts) throws IOException {
        boolean ignoresSize = invocation.way() == Invocation.Way.NOT_AT_ALL;
        Answer known = answers.get(new Call(invocation, List.of(size), seed));
        Answer unsized = ignoresSize && size != 0 ? answer(invocation, 0, seed, parts) : null;
        if (known == null || (unsized == null && known.reply().ending().isLimit())) {
            known = new Answer(
                    unsized != null
                            ? unsized.reply()
                            : call(invocation, List.of(size), seed, parts).get(0),
                    size);
            answers.put(new Call(invocation, List.of(size), seed), known);
        }
        return known;
    }

    /** Returns the sizes of an earlier process that answered for all of these, or else these. */
    List<Integer> sizesThatCover(Invocation invocation, List<Integer> sizes) {
        return replies.entrySet().stream()
                .filter(run -> run.getKey().invocation.equals(invocation)
                        && run.getKey().sizes.containsAll(sizes)
                        && run.getValue().stream().allMatch(Reply::hasValue))
                .map(run -> run.getKey().sizes)
                .findFirst()
                .orElse(sizes);
    }

    /** Calls a function for several sizes in one process. The answers end at the first call that did not return. */
    List<Answer> answersOfOneProcess(Invocation invocation, List<Integer> sizes) throws IOException {
        List<Answer> together = new ArrayList<>();
        for (Reply reply : call(invocation, sizes, 0, 2)) {
            together.add(new Answer(reply, sizes.get(together.size())));
        }
        return together;
    }

    boolean hasRun(Invocation invocation, int size, int seed) {
        return replies.containsKey(
                new Call(invocation, List.of(invocation.way() == Invocation.Way.NOT_AT_ALL ? 0 : size), seed));
    }

    void remember(Invocation invocation, Answer answer) {
        answers.put(new Call(invocation, List.of(answer.size()), 0), answer);
    }

    private List<Reply> call(Invocation invocation, List<Integer> sizes, int seed, int parts) throws IOException {
        Duration timeout = requirements.timeout().dividedBy(parts);
        Call key = new Call(invocation, sizes, seed);
        List<Reply> known = replies.get(key);
        Reply last = known == null ? null : known.get(known.size() - 1);
        // A run that was stopped is made again only if it now gets clearly more time.
        if (known != null
                && last != null
                && (last.ending() != Execution.Ending.OUT_OF_TIME
                        || last.ownSeconds() > 0.8 * timeout.toMillis() / 1e3)) {
            return known;
        }
        if (!hasTime(2)) {
            throw new OutOfTime();
        }
        List<Reply> fresh = caller.call(invocation, timeout, sizes, seed);
        secondsUsed += fresh.stream().mapToDouble(Reply::ownSeconds).sum();
        replies.put(key, fresh);
        return fresh;
    }

    /** Tells whether less than so many timeouts have been used. No run starts after two, so a check ends by three. */
    boolean hasTime(double timeouts) {
        return secondsUsed
                < timeouts * Math.max(LEAST_SECONDS / 2, requirements.timeout().toMillis() / 1e3);
    }
}
