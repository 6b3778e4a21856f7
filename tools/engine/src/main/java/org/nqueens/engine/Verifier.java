package org.nqueens.engine;

import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.Text;
import org.nqueens.formats.WrongAnswer;
import org.nqueens.formats.boards.WrittenBoard;

/** Holds what a plug-in gives to all that can be known without a search, and throws {@link WrongAnswer}. A built-in algorithm is trusted. */
public final class Verifier {

    /** Repeats are looked for among so many boards, so that a long run still needs little memory. */
    private static final int MOST_KEPT = 100_000;

    private final String name;
    private final boolean isTrusted;
    private final SolutionSet given;

    public Verifier(String name, boolean isTrusted, Puzzle puzzle) {
        this.name = name;
        this.isTrusted = isTrusted;
        given = new SolutionSet(puzzle, MOST_KEPT);
    }

    Board board(Board board) {
        SolutionSet.Misfit misfit =
                isTrusted ? null : given.add(WrittenBoard.of(board)).orElse(null);
        if (misfit != null) {
            throw new WrongAnswer(
                    name,
                    "it gave " + Text.shorten(board.toString(), 100)
                            + (misfit instanceof SolutionSet.NoSolution wrong
                                    ? ", where " + wrong.fault().text()
                                    : " twice"));
        }
        return board;
    }

    /** Takes the number of all solutions, or only whether there are any. */
    public void total(long solutions, boolean isExact) {
        int size = given.puzzle().size();
        if (isTrusted || !given.puzzle().isPlain()) {
            return;
        } else if (isExact && size <= ExpectedAnswers.LARGEST_PUBLISHED && solutions != ExpectedAnswers.count(size)) {
            throw new WrongAnswer(
                    name,
                    Text.format(
                            "it gave %s, but n = %d has %,d",
                            Text.plural(solutions, "solution"), size, ExpectedAnswers.count(size)));
        } else if (solutions <= 0 && size != 2 && size != 3) {
            throw new WrongAnswer(name, "it gave no solution, but every plain board has one except n = 2 and 3");
        }
    }
}
