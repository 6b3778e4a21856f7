package org.nqueens.judge;

import java.util.List;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Causes;
import org.nqueens.judge.answers.Evidence;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/** Says why no reading fits a program's runs. */
final class NoAnswer {
    private NoAnswer() {}

    static CheckResult why(Evidence evidence) {
        if (evidence.answers().isEmpty()) {
            return CheckResult.of(new Finding.NotJudged(Finding.Obstacle.OUT_OF_TIME, ""));
        }
        Answer first = evidence.answers().get(0);
        Answer worst = evidence.answers().stream()
                .filter(answer ->
                        answer.reply().crash() != null || answer.reply().hasCrashed())
                .findFirst()
                .orElse(first);
        Reply reply = worst.reply();
        // A number that was typed to it is not known to be its n.
        int size = evidence.takesSize() && !evidence.invocation().way().isSureToGiveSize() ? 0 : worst.size();
        if (worst.wasStopped()) {
            return CheckResult.of(
                    isEndless(worst, evidence)
                            ? new Finding.LimitReached(size, reply.ending(), false)
                            : new Finding.TooSlowToJudge(size, reply.ending()));
        }
        // Before any size is known, a program that throws on purpose or exits may only be saying how to use it.
        boolean turnsAway = reply.crash() == null
                ? !reply.wasKilled()
                        && reply.exitCode() != 0
                        && evidence.invocation().stdin().isEmpty()
                : reply.crash().kind() == Crash.Kind.DELIBERATE;
        if (turnsAway && size == 0) {
            return CheckResult.of(new Finding.NotJudged(
                    Finding.Obstacle.WANTS_OTHER_INPUT,
                    worst.text()
                            + (reply.crash() == null
                                    ? reply.stderr()
                                    : reply.crash().message())));
        } else if (reply.wantsInput()
                || reply.crash() != null
                || reply.wasKilled()
                || (reply.exitCode() != 0 && worst.text().isBlank())) {
            Finding failure = Reading.failure(reply, size);
            return CheckResult.of(failure)
                    .with(failure, Causes.ofCrash(failure, false).orElse(null));
        }
        return CheckResult.of(
                worst.text().isBlank()
                        ? new Finding.NotJudged(Finding.Obstacle.PRINTS_NOTHING, reply.stderr())
                        : new Finding.Unreadable(evidence.takesSize() ? size : 0, worst.hasFragments(), worst.text()));
    }

    /** A board of the textbook's size needs far less time. Where the size is unknown, only a line that repeats shows a fault. */
    private static boolean isEndless(Answer stopped, Evidence evidence) {
        List<String> last = stopped.reply().printed().tail().lines().toList();
        return stopped.size() == 0
                ? last.size() > 100 && last.stream().distinct().count() <= 3
                : stopped.size() <= Requirements.MUST_FINISH && !evidence.isRandom();
    }
}
