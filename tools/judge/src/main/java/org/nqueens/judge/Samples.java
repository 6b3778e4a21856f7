package org.nqueens.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** The first few answers that one way of calling a program gives, and what they show. */
record Samples(Invocation invocation, List<Answer> answers, Reading reading) {
    private static final List<Integer> SIZES = List.of(4, 5, 6);
    private static final int TRIES_OF_A_LOCAL_SEARCH = 12;
    private static final Pattern ASKS_FOR_SIZE = Pattern.compile("(?is).{0,200}\\b(n|size|queens|dimensions?)\\b.*");

    /** Takes samples, each within one in so many {@code parts} of the timeout. It stops where more would show nothing. */
    static Samples take(Program program, Invocation invocation, int parts) throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (int size : SIZES) {
            Answer answer = program.answer(invocation, size, 0, parts);
            for (int seed = 1;
                    program.hints.isLocalSearch()
                            && seed < TRIES_OF_A_LOCAL_SEARCH
                            && mayHaveGivenUp(answer)
                            && program.hasTime(0.5);
                    seed++) {
                answer = program.answer(invocation, size, seed, parts);
            }
            answers.add(answer);
            Samples samples = of(invocation, answers);
            boolean ignoresSize =
                    !answer.showsABoard() && !answer.sizesShown(true).isEmpty();
            if (answer.reply().ending().isLimit()
                    || ignoresSize
                    || (program.hints.isLocalSearch() && samples.followSize())) {
                break;
            }
        }
        if (answers.get(0).isRefusal(answers.get(0))
                && !of(invocation, answers).followSize()
                && answers.size() == SIZES.size()) {
            return of(
                            invocation,
                            List.of(program.answer(invocation, 8, 0, parts), program.answer(invocation, 9, 0, parts)))
                    .orElse(of(invocation, answers));
        }
        return of(invocation, answers);
    }

    static Samples of(Invocation invocation, List<Answer> answers) {
        return new Samples(invocation, List.copyOf(answers), Reading.learn(answers));
    }

    private Samples orElse(Samples others) {
        return followSize() ? this : others;
    }

    private static boolean mayHaveGivenUp(Answer answer) {
        return answer.reply().ending() == Execution.Ending.EXITED
                && answer.reply().crash() == null
                && !answer.showsABoard()
                && answer.sizesShown(false).isEmpty();
    }

    /** Tells whether it was seen to follow n: at two sizes, it gave a board of that size or the right count. */
    boolean followSize() {
        return vary()
                && answers.stream()
                                .filter(answer -> answer.showsABoard() || reading.hasRightCount(answer))
                                .count()
                        >= 2;
    }

    boolean showARightAnswer() {
        return answers.stream().anyMatch(answer -> answer.showsASolution() || reading.hasRightCount(answer));
    }

    /** Tells whether it seems to take n although no answer is right: its count depends on n, or its prompt asks for n. */
    boolean suggestSize() {
        boolean prompts = invocation.way() != Invocation.Way.ARGUMENT
                && ASKS_FOR_SIZE.matcher(first().text()).matches();
        return answers.size() > 1
                && answers.stream()
                        .allMatch(answer -> answer.reply().ending() == Execution.Ending.EXITED
                                && answer.reply().crash() == null
                                && answer.sizesShown(false).stream().allMatch(size -> size == answer.size()))
                && (vary() ? !reading.isEmpty() || prompts : prompts && (first().saysNone() || first().states(0)));
    }

    boolean vary() {
        return answers.stream().map(Answer::steadyText).distinct().count() > 1;
    }

    Answer first() {
        return answers.get(0);
    }

    /** Returns the first reply that ended badly, or else the last. */
    Reply worst() {
        return answers.stream()
                .map(Answer::reply)
                .filter(reply -> reply.crash() != null || reply.wasKilled())
                .findFirst()
                .orElse(answers.get(answers.size() - 1).reply());
    }
}
