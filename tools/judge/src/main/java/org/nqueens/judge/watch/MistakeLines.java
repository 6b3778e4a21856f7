package org.nqueens.judge.watch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nqueens.api.Board;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.programs.Crash;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.Call;
import org.nqueens.programs.recording.LinesRun;

/** Runs the stretch of a search that holds a mistake again, line by line, and adds what those lines show. */
final class MistakeLines {
    static final int TO_THE_END = Integer.MAX_VALUE;
    private static final int MOST_SHOWN = 1000;
    private static final int CALLS_AT_THE_START = 3;

    /** Runs the program again, from one recursive call to another. */
    interface Rerun {
        LinesRun between(int after, int until) throws IOException;
    }

    private MistakeLines() {}

    /** Marks a mistake in a recording, with its lines. They may show it to be another one, or none. */
    static void mark(Mistake mistake, Recording recording, BoardHistory history, ProgramSteps steps, Rerun rerun)
            throws IOException {
        boolean leadsToStep = mistake instanceof Mistake.SkippedSquare skipped
                ? skipped.isPast()
                : mistake instanceof Mistake.UnderAttack
                        || mistake instanceof Mistake.LeftBehind
                        || mistake instanceof Mistake.TakenOff;
        int from = steps.placementOf(mistake.step()) - (leadsToStep && steps.isACall(mistake.step()) ? 1 : 0);
        int to = from + 1;
        if (mistake instanceof Mistake.UnderAttack && testsAfterPlacing(history)) {
            to = steps.placementOf(nextReport(recording, mistake.step())) + 1;
        }
        LinesRun run = rerun.between(callOf(history, from), callOf(history, to));
        LineEvidence lines = new LineEvidence(recording.puzzle().size(), history, steps, run);
        lines.seen(mistake).ifPresent(seen -> {
            recording.mark(seen);
            keep(run, lines.marked(), recording);
        });
    }

    /** Looks at what becomes of the first solution of a program whose steps show no mistake. */
    static void markLostSolution(
            boolean isSilent, Recording recording, BoardHistory history, ProgramSteps steps, Rerun rerun)
            throws IOException {
        int step = nextReport(recording, 0);
        Board solution = step < 0 ? null : recording.steps().get(step).board();
        if (solution != null) {
            mark(
                    isSilent ? new Mistake.NotReported(step, solution) : new Mistake.StoredBoardChanged(step, "", 0),
                    recording,
                    history,
                    steps,
                    rerun);
        }
    }

    /** Marks a queen off the board, at the call that was made with her. */
    static void markOffTheBoard(BoardHistory.Placement off, BoardHistory history, Recording recording, Rerun rerun)
            throws IOException {
        LinesRun run = rerun.between(
                callOf(history, history.placements.size() - 1), off.call().number());
        recording.mark(new Mistake.OffTheBoard(recording.steps().size() - 1, off.queen()));
        keep(run, run.lines().size() - 1, recording);
    }

    /** Marks the line that threw, if it is among those that were run after the last step. */
    static void markCrash(Crash crash, LinesRun run, Recording recording) {
        int last = run.lines().size() - 1;
        while (last >= 0 && run.lines().get(last).at().line() != crash.line()) {
            last--;
        }
        if (last >= 0 && run.lines().size() < ChildProcess.MOST_LINES) {
            recording.mark(new Mistake.Threw(recording.steps().size() - 1, crash.line()));
            keep(new LinesRun(run.lines().subList(0, last + 1), List.of()), last, recording);
        }
    }

    /** Keeps the start of a wrong program in which no board was found. */
    static void keepStart(Call.Log log, Recording recording, Rerun rerun) throws IOException {
        LinesRun run = rerun.between(0, CALLS_AT_THE_START);
        Optional<LinesRun.Returned> first = Optional.empty();
        if (log.byFunction().size() == 1 && log.calls() == 1) {
            String function = log.byFunction().keySet().iterator().next().replaceFirst("/.*", "");
            first = run.returns().stream()
                    .filter(test -> run.lines().get(test.calledAt()).function().equals(function))
                    .findFirst();
            recording.mark(new Mistake.NeverRecursed(
                    function, first.map(test -> LineEvidence.named(test, run)).orElse(null)));
        }
        keep(run, first.map(LinesRun.Returned::returnedAt).orElse(0), recording);
    }

    /** Keeps as many lines as a page shows: the last ones, unless the marked line or the harness's limit comes before them. */
    private static void keep(LinesRun run, int marked, Recording recording) {
        int all = run.lines().size();
        int start = all == ChildProcess.MOST_LINES ? 0 : Math.max(0, all - MOST_SHOWN);
        List<Snapshot> shown = run.lines().stream()
                .skip(start)
                .limit(MOST_SHOWN)
                .map(line -> line.at().snapshot())
                .toList();
        Stretch.Cut cut = start > 0 ? Stretch.Cut.START : all > MOST_SHOWN ? Stretch.Cut.END : Stretch.Cut.NONE;
        if (all > 0) {
            recording.keep(new Stretch(shown, Math.max(0, Math.min(marked - start, shown.size() - 1)), cut));
        }
    }

    static int callOf(BoardHistory history, int placement) {
        return placement < 0
                ? 0
                : placement < history.placements.size()
                        ? history.placements.get(placement).call().number()
                        : TO_THE_END;
    }

    private static int nextReport(Recording recording, int from) {
        List<Step> all = recording.steps();
        return IntStream.range(from, all.size())
                .filter(step -> all.get(step).kind() == Step.Kind.FOUND)
                .findFirst()
                .orElse(-1);
    }

    /** A search whose second queen is attacked may test her in the next call, or only when the board is full. */
    private static boolean testsAfterPlacing(BoardHistory history) {
        return history.placements.stream()
                .filter(placement -> placement.standing().size() == 2)
                .limit(1)
                .anyMatch(second -> second.queen().attacks(second.standing().get(0)));
    }
}
