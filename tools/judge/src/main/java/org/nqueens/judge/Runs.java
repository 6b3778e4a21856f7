package org.nqueens.judge;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.answers.Answer;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** Makes the runs of one check of a program, within the time that an {@link Effort} allows. */
final class Runs {
    final Program program;
    final Requirements requirements;
    private final IdentityHashMap<Reply, Answer> decoded = new IdentityHashMap<>();
    private double secondsUsed;

    /** Whether a run that might have shown an answer was left out or cut short. */
    boolean wereCutShort;

    Runs(Program program, Requirements requirements) {
        this.program = program;
        this.requirements = requirements;
    }

    /** Returns nothing if there is no time left for such a run. A program that takes no n is given 0. */
    Optional<Answer> answer(Invocation invocation, int size, int seed, Effort effort) throws IOException {
        return answers(invocation, List.of(size), seed, effort).stream().findFirst();
    }

    /** Calls a function for several sizes in one process. The answers end at the first call that did not return. */
    List<Answer> answers(Invocation invocation, List<Integer> sizes, int seed, Effort effort) throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (Reply reply : replies(new Program.Call(invocation, sizes, seed), effort)) {
            answers.add(decoded.computeIfAbsent(reply, same -> new Answer(reply, sizes.get(answers.size()))));
        }
        wereCutShort |= effort == Effort.TRIAL && answers.stream().allMatch(Answer::wasStopped);
        return answers;
    }

    private List<Reply> replies(Program.Call call, Effort effort) throws IOException {
        Duration limit = effort.limit(requirements.timeout());
        List<Reply> known = program.replies().getOrDefault(call, List.of());
        // A run that was stopped is made again only if it now gets clearly more time.
        boolean needsMoreTime = known.stream()
                .anyMatch(reply -> reply.ending() == Execution.Ending.OUT_OF_TIME
                        && 1e3 * reply.ownSeconds() < 0.8 * limit.toMillis());
        if (!known.isEmpty() && !needsMoreTime) {
            return known;
        } else if (!hasTimeFor(effort)) {
            return List.of();
        }
        List<Reply> fresh = program.caller().call(call, limit);
        secondsUsed += fresh.stream().mapToDouble(Reply::ownSeconds).sum();
        program.replies().put(call, fresh);
        return fresh;
    }

    boolean hasTimeFor(Effort effort) {
        return effort.mayStart(secondsUsed, requirements.timeout());
    }
}
