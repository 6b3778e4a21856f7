package org.nqueens.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Evidence;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.answers.Words;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/** A printed answer at a size that a program may refuse, seen beside its answers at other sizes. */
record SmallBoards(Answer answer, Evidence evidence) {
    private Answer usual() {
        return evidence.from(4).get(0);
    }

    /** Returns what it says after the prompt, which is what its usual answer starts with too. */
    private String said() {
        String text = answer.steadyText();
        int prompt = Arrays.mismatch(text.toCharArray(), usual().steadyText().toCharArray());
        return (prompt < 0 ? "" : text.substring(text.lastIndexOf(' ', prompt - 1) + 1)) + " "
                + answer.reply().stderr();
    }

    private boolean hasWordsOfItsOwn() {
        return !Words.in(usual().text() + " " + usual().reply().stderr()).containsAll(Words.in(said()));
    }

    /** Tells whether it turns the size down by what it does: it asks again, throws on purpose, or exits otherwise. */
    private boolean turnsAway() {
        Reply reply = answer.reply();
        return (reply.crash() != null && !reply.wantsInput())
                ? reply.crash().kind() == Crash.Kind.DELIBERATE
                : !reply.hasCrashed()
                        && !answer.wasStopped()
                        && !reply.endedWell()
                        && usual().reply().endedWell();
    }

    /** Tells whether it refuses a size below 4. To name 3 or 4 in words of its own is to say so, in any language. */
    boolean isRefused() {
        boolean saysSo = hasWordsOfItsOwn() && (said().matches("(?s).*\\b[34]\\b.*") || Words.refuse(said()));
        return !answer.reply().hasValue()
                && (turnsAway() || (saysSo && !answer.reply().hasCrashed() && !answer.showsABoard()));
    }

    /** Tells whether it has words for a large size in place of an answer. */
    boolean givesOnlyWords(Reading reading) {
        boolean answers = answer.reply().hasValue()
                || answer.showsABoard()
                || reading.decoder().totalIn(answer).isPresent();
        return !answers && (turnsAway() || (answer.reply().endedWell() && hasWordsOfItsOwn()));
    }

    /**
     * At n = 1, a printed 0 or 1 may be a board, a count or a heading. So a fault there is confirmed only if the program
     * shows its queen twice, states a wrong total, or prints nothing that it does not also print at n = 2.
     */
    Optional<Finding> confirm(Finding finding, boolean mayRefuse) {
        boolean isAboutOutput = finding instanceof Finding.Wrong || finding instanceof Finding.Unreadable;
        boolean isPlain = finding instanceof Finding.WrongCount count
                ? count.given() != null
                : finding instanceof Finding.RepeatedBoard && answer.text().contains("Q");
        if (answer.size() > 1 || !isAboutOutput || isPlain || (answer.reply().hasValue() && !answer.showsASolution())) {
            return Optional.of(finding);
        }
        boolean isLikeTwo = evidence.at(2).isEmpty()
                ? Words.sayNone(said()) || isRefused()
                : lines(evidence.at(2).get(0)).containsAll(lines(answer));
        if (!isLikeTwo
                || !(finding instanceof Finding.Wrong)
                || finding instanceof Finding.WrongBoard
                || finding instanceof Finding.RepeatedBoard) {
            return Optional.empty();
        }
        boolean mayBeARefusal = mayRefuse && hasWordsOfItsOwn() && !Words.sayNone(said());
        return Optional.of(
                mayBeARefusal ? new Finding.NotJudged(Finding.Obstacle.UNCLEAR_AT_ONE, said().strip()) : finding);
    }

    private static List<String> lines(Answer answer) {
        return answer.steadyText().replaceAll("\\d+", "0").lines().toList();
    }
}
