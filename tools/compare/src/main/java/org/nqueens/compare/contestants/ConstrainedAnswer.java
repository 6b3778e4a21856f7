package org.nqueens.compare.contestants;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Judge;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.programs.Reply;

/** What a command printed for a puzzle with constraints, read in the way that its check learned on plain boards. */
final class ConstrainedAnswer implements BoardListener {

    private static final int MOST_KEPT = 400_000;

    private final Judge judge;
    private final SolutionSet set;
    private SolutionSet.@Nullable Misfit misfit; // for find, of the last board; otherwise the first

    private ConstrainedAnswer(Puzzle puzzle, Judge judge) {
        this.judge = judge;
        set = new SolutionSet(puzzle, judge.task() == Task.FIND ? 0 : MOST_KEPT);
    }

    /** Verifies the boards, and returns how many solutions the command says there are; for find, 1 or 0. */
    static long solutionsIn(Reply reply, Puzzle puzzle, Judge judge) throws Contestant.FailedRun, IOException {
        int size = puzzle.size();
        boolean saysNoByExitCode = judge.task() == Task.FIND
                && reply.exitCode() == 1
                && reply.stderr().isBlank();
        if (!saysNoByExitCode) {
            ProgramContestant.requireCleanEnd(reply, size);
        }
        if (judge.task() == Task.COUNT && judge.reading().countKey() != null) {
            Answer answer = new Answer(reply, size);
            return judge.reading()
                    .countIn(answer)
                    .or(() -> answer.saysNone() || answer.states(0) ? Optional.of(0L) : Optional.empty())
                    .orElseThrow(() -> new Contestant.FailedRun(new Finding.Unreadable(size, false, answer.text())));
        }
        ConstrainedAnswer answer = new ConstrainedAnswer(puzzle, judge);
        try (Reader printed = reply.printed().open()) {
            BoardReader.read(printed, size, answer);
        }
        return answer.solutions();
    }

    private long solutions() throws Contestant.FailedRun {
        int size = set.puzzle().size();
        boolean isStuck = misfit instanceof SolutionSet.NoSolution last && last.fault() instanceof Fault.Attack;
        if (judge.mayGiveUp() && (isStuck || set.boards() == 0)) {
            throw new Contestant.FailedRun(Status.GAVE_UP, "it gave up");
        } else if (misfit instanceof SolutionSet.NoSolution wrong) {
            throw new Contestant.FailedRun(new Finding.WrongBoard(size, wrong.board(), wrong.fault(), 0, 0));
        } else if (misfit instanceof SolutionSet.Repeat repeat) {
            throw new Contestant.FailedRun(new Finding.RepeatedBoard(size, repeat.board(), 0, 0, 0));
        }
        return judge.task() == Task.FIND ? Math.min(1, set.solutions()) : set.solutions();
    }

    @Override
    public void board(WrittenBoard board, Notation notation, Place place) {
        Reading reading = judge.reading();
        Notation usual = requireNonNullElse(reading.notation(), Notation.GRID);
        if (board.isFilledIn()
                && board.size() == set.puzzle().size()
                && (notation == usual || (notation.isColumns() && usual.isColumns()))
                && (reading.heading() == null || reading.heading().equals(place.heading()))) {
            SolutionSet.Misfit latest = set.add(board).orElse(null);
            misfit = misfit == null || judge.task() == Task.FIND ? latest : misfit;
        }
    }

    @Override
    public void fragment(@Nullable Notation notation, Place place) {}
}
