package org.nqueens.compare.contestants;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Work;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.judge.CheckResult;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.Build;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/** A submission or a command that has passed its check. It does one task, on plain boards unless it reads a grid. */
public record ProgramContestant(String name, Origin origin, Build build, CheckResult.Called called, ChildProcess child)
        implements Contestant {
    /** The smallest size that every program takes; its time is nearly all start-up. */
    private static final int TRIVIAL_SIZE = 4;

    private static final int LARGEST_GRID = 5000;

    // Beyond these sizes, a textbook search makes more calls than a recording holds.
    private static final int LARGEST_RECORDED = 10;
    private static final int LARGEST_RECORDED_FIND = 25;
    private static final Duration RECORDING_TIME = Duration.ofSeconds(20);

    @Override
    public boolean answers(Task task) {
        return task == called.task();
    }

    @Override
    public UntimedRun verify(Puzzle puzzle, Task task) throws FailedRun, IOException {
        requireWilling(puzzle, task);
        Reply first = call(puzzle, 0);
        requireRight(puzzle, solutionsIn(first, puzzle));
        double seconds = requireCleanEnd(first, puzzle.size()).seconds();
        List<Long> widths = puzzle.isPlain() ? placements(puzzle.size()) : List.of();
        return new UntimedRun(
                new Work(widths.stream().reduce(0L, Long::sum), 0, 0, 0), widths, 1, seconds, !widths.isEmpty());
    }

    @Override
    public Time time(Puzzle puzzle, Task task, int threads, UntimedRun verified) throws FailedRun, IOException {
        double seconds = verified.coldSeconds();
        Build.Entry function = called.invocation().function();
        return function != null && function.javaMethod() != null && called.isRepeatable()
                ? new JmhTiming(null, function.javaMethod(), puzzle.size(), 1, 1, seconds).measure(child)
                : timeProcess(puzzle, seconds < 0.2 ? 15 : seconds < 3 ? 5 : 3);
    }

    /** Records its search, and returns the placements at each depth; none if it has no search to see, or too long a one. */
    private List<Long> placements(int size) throws IOException {
        if (size > (called.task() == Task.FIND ? LARGEST_RECORDED_FIND : LARGEST_RECORDED)
                || called.reading().mayGiveUp()) {
            return List.of();
        }
        try {
            return new ProgramRecorder(build, called.invocation(), called.reading(), RECORDING_TIME).placements(size);
        } catch (ProgramRecorder.NotRecorded e) {
            return List.of();
        }
    }

    public void requireWilling(Puzzle puzzle, Task task) throws FailedRun {
        boolean readsGrid = Invocation.takesPuzzle(build.main());
        if (!answers(task)) {
            throw new FailedRun(
                    Status.REFUSED, "its task is to " + Text.id(called.task()) + ", which is different work");
        } else if (puzzle.size() == 0 || (readsGrid && puzzle.size() > LARGEST_GRID)) {
            throw new FailedRun(
                    Status.REFUSED, Text.format("programs get sizes from 1, and grids up to %,d", LARGEST_GRID));
        } else if (!puzzle.isPlain() && !readsGrid) {
            throw new FailedRun(Status.REFUSED, "it takes only plain boards; a --run command can take {puzzle}");
        } else if (puzzle.fixedQueens().stream().anyMatch(puzzle.blockedSquares()::contains)) {
            throw new FailedRun(Status.REFUSED, "a grid cannot show a fixed queen on a blocked square");
        } else if (!called.fixedSizes().isEmpty() && !called.fixedSizes().equals(List.of(puzzle.size()))) {
            throw new FailedRun(
                    Status.REFUSED, "it takes no n, and answers for " + Sizes.describe(called.fixedSizes()));
        }
    }

    /**
     * Verifies the boards of a reply, and returns how many solutions it says there are; for find, 1 or 0. On a plain board
     * that number has been verified too.
     */
    public long solutionsIn(Reply reply, Puzzle puzzle) throws FailedRun, IOException {
        int size = puzzle.size();
        if (reply.ending() == Execution.Ending.TOO_MUCH_OUTPUT) {
            throw new FailedRun(Status.UNVERIFIED, "its output is too large to verify");
        } else if (!puzzle.isPlain()) {
            return solutionsOfPuzzleIn(reply, puzzle);
        }
        Answer answer = new Answer(reply, size);
        Finding finding = called.reading().fault(answer).orElse(null);
        if (finding != null && called.reading().mayGiveUp() && reply.endedWell()) {
            throw new FailedRun(Status.GAVE_UP, "it gave up");
        } else if (finding != null) {
            throw new FailedRun(finding);
        }
        return called.task() == Task.FIND ? (answer.showsASolution() ? 1 : 0) : ExpectedAnswers.count(size);
    }

    private long solutionsOfPuzzleIn(Reply reply, Puzzle puzzle) throws FailedRun {
        Reading reading = called.reading();
        boolean saysNoByExitCode = reading.task() == Task.FIND
                && reply.exitCode() == 1
                && reply.stderr().isBlank();
        Answer answer = new Answer(saysNoByExitCode ? reply : requireCleanEnd(reply, puzzle.size()), puzzle);
        if (reading.count() != null) {
            return reading.countIn(answer)
                    .orElseThrow(() -> new FailedRun(
                            new Finding.ForAPerson(puzzle.size(), Finding.Doubt.NO_PROVEN_ANSWER, answer.text())));
        }
        Optional<Finding> misfit = reading.misfit(answer);
        long solutions = reading.solutionsIn(answer);
        if (misfit.isPresent()) {
            throw new FailedRun(misfit.get());
        } else if (solutions == 0 && reading.mayGiveUp()) {
            throw new FailedRun(Status.GAVE_UP, "it gave up");
        }
        return reading.task() == Task.FIND ? Math.min(1, solutions) : solutions;
    }

    private void requireRight(Puzzle puzzle, long solutions) throws FailedRun {
        if (puzzle.isPlain() || (called.task() == Task.FIND && solutions > 0)) {
            return;
        }
        long expected = ExpectedAnswers.solutions(puzzle, called.task(), child.timeout(), child.cancelled())
                .orElseThrow(FailedRun::unverified);
        if (solutions != expected) {
            throw new FailedRun(Status.WRONG, Contestant.mistake(called.task(), solutions, expected));
        }
    }

    private Time timeProcess(Puzzle puzzle, int runs) throws IOException, FailedRun {
        Timing whole = Timing.of("process", samples(puzzle, runs), null);
        return called.fixedSizes().isEmpty()
                ? whole.less(Timing.of("process", samples(Puzzle.of(TRIVIAL_SIZE), 10), null))
                : whole;
    }

    private double[] samples(Puzzle puzzle, int runs) throws IOException, FailedRun {
        double[] samples = new double[runs];
        for (int i = 0; i < runs; i++) {
            samples[i] = requireCleanEnd(call(puzzle, i), puzzle.size()).seconds();
        }
        return samples;
    }

    /** A run that failed may have done less work, so its time says nothing. */
    private static Reply requireCleanEnd(Reply reply, int size) throws FailedRun {
        if (reply.ending().isLimit()) {
            throw new FailedRun(new Finding.LimitReached(size, reply.ending()));
        } else if (reply.exitCode() != 0) {
            throw new FailedRun(new Finding.Crashed(size, reply.crash(), reply.exitCode()));
        }
        return reply;
    }

    /** Runs it once, in a process of its own. */
    public Reply call(Puzzle puzzle, int seed) throws IOException {
        return called.invocation().call(build, child.timeout(), puzzle, seed);
    }
}
