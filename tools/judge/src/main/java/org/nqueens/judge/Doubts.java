package org.nqueens.judge;

import java.util.stream.Stream;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Reply;

/** Rule 7: the cases that are left to a person, because the author may have meant them and nobody has said otherwise. */
final class Doubts {
    private final Facts facts;
    private final Answer answer;

    private Doubts(Facts facts, Answer answer) {
        this.facts = facts;
        this.answer = answer;
    }

    /** With no proven answer, only a crash in every run, or no end to a small board, is held against it. */
    static Finding whyUnproven(Runs runs) {
        Answer first = runs.answers().stream()
                .filter(answer -> answer.size() == 0 || answer.size() >= 4)
                .findFirst()
                .orElse(runs.answers().get(0));
        Reply reply = first.reply();
        // A number that was typed to it is not known to be its n.
        int size = runs.invocation().way().isSureToGiveSize() ? first.size() : 0;
        boolean alwaysCrashes =
                runs.answers().stream().allMatch(answer -> answer.reply().hasCrashed());
        Crash crash = reply.crash();
        if (first.wasCut()) {
            boolean neverEnds = size > 0 && runs.answers().stream().allMatch(Answer::wasCut);
            return neverEnds ? Reading.failure(reply, size) : new Finding.TooSlowToJudge(size, reply.ending());
        } else if (reply.hasCrashed()
                ? alwaysCrashes && (size > 0 || !isDeliberate(reply))
                : reply.wantsInput() || crash != null) {
            return Reading.failure(reply, size);
        }
        return Stream.concat(Stream.of(first), runs.answers().stream())
                .filter(answer -> !said(answer).isBlank())
                .<Finding>map(answer -> new Finding.ForAPerson(
                        size == 0 ? 0 : answer.size(), Finding.Doubt.NO_PROVEN_ANSWER, said(answer)))
                .findFirst()
                .orElse(new Finding.NotJudged(Finding.Obstacle.PRINTS_NOTHING, reply.stderr()));
    }

    private static String said(Answer answer) {
        Crash crash = answer.reply().crash();
        return answer.text() + (crash == null ? "" : crash.message());
    }

    private static boolean isDeliberate(Reply reply) {
        return reply.crash() != null && reply.crash().kind() == Crash.Kind.DELIBERATE;
    }

    /** Returns a fault as it is, unless it is one of those cases. */
    static Finding unlessForAPerson(Finding fault, Answer answer, Facts facts) {
        Doubts doubts = new Doubts(facts, answer);
        Finding.Doubt doubt = null;
        if (doubts.declinesALargerSize()) {
            doubt = Finding.Doubt.NO_ANSWER_AT_LARGER_SIZE;
        } else if (doubts.mayShowOneSquare(fault) || doubts.mayBeRowsOfGrids(fault)) {
            doubt = Finding.Doubt.UNREAD_LINES;
        } else if (doubts.showsOnlySome(fault)) {
            doubt = Finding.Doubt.SOME_SOLUTIONS;
        } else if (doubts.startsAgain(fault)) {
            doubt = Finding.Doubt.STARTS_AGAIN;
        } else if (doubts.mayBeSteps(fault)) {
            doubt = Finding.Doubt.STEPS_OR_ANSWERS;
        }
        return doubt == null ? fault : new Finding.ForAPerson(answer.size(), doubt, answer.text());
    }

    /** It prints "n is too large" at n = 10, a size that nobody asked for. */
    private boolean declinesALargerSize() {
        return !facts.areSizesStated()
                && answer.size() > Requirements.MUST_FINISH
                && facts.runs().isGivenSize()
                && givesNoAnswer()
                && (!answer.reply().hasCrashed() || isDeliberate(answer.reply()));
    }

    /** A board of one square cannot be told from text, unless that text is what it also prints at n = 2 or 3. */
    private boolean mayShowOneSquare(Finding fault) {
        if (answer.size() != 1 || !givesNoAnswer() || !(fault instanceof Finding.Wrong)) {
            return false;
        }
        String words = withoutDigits(answer);
        return !words.isBlank()
                && Stream.concat(facts.at(2).stream(), facts.at(3).stream())
                        .noneMatch(unsolvable -> withoutDigits(unsolvable).equals(words));
    }

    /** It prints five solutions of a fixed n = 8, or the first three at each size that has more. */
    private boolean showsOnlySome(Finding fault) {
        if (facts.isTaskStated() || !(fault instanceof Finding.MissingBoard some) || some.given() != some.distinct()) {
            return false;
        }
        return !facts.runs().isGivenSize()
                || (some.given() > 1
                        && facts.answers().stream()
                                .allMatch(each -> facts.reading().solutionsIn(each)
                                        == Math.min(some.given(), ExpectedAnswers.count(each.size()))));
    }

    /** It prints every solution, and then its first again as an example. */
    private boolean startsAgain(Finding fault) {
        return !facts.isTaskStated()
                && fault instanceof Finding.RepeatedBoard
                && !answer.reply().hasValue()
                && facts.reading().startsAgain(answer);
    }

    /** It prints "2 1 2 2" and three such lines, which are four wrong lists or one grid with a 1 for each queen. */
    private boolean mayBeRowsOfGrids(Finding fault) {
        return fault instanceof Finding.WrongBoard && facts.reading().mayBeRowsOfGrids(answer);
    }

    /** It draws each square that it tries, so every solution is there among boards that are partial, wrong or repeated. */
    private boolean mayBeSteps(Finding fault) {
        return !facts.isTaskStated()
                && (fault instanceof Finding.WrongBoard || fault instanceof Finding.RepeatedBoard)
                && !answer.reply().hasValue()
                && facts.reading().showsAllAmongSteps(answer);
    }

    private boolean givesNoAnswer() {
        return !answer.showsABoard()
                && facts.reading().countIn(answer).isEmpty()
                && !answer.reply().hasValue();
    }

    private static String withoutDigits(Answer answer) {
        return answer.text().replaceAll("\\d", "");
    }
}
