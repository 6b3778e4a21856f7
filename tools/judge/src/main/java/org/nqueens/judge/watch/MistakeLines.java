package org.nqueens.judge.watch;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.engine.steps.Recording;
import org.nqueens.engine.steps.Snapshot;
import org.nqueens.engine.steps.Step;
import org.nqueens.engine.steps.Stretch;
import org.nqueens.programs.Crash;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.BoardShape;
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

    private final Recording recording;
    private final BoardHistory history;
    private final ProgramSteps steps;
    private final LinesRun run;
    private int marked;

    private MistakeLines(Recording recording, BoardHistory history, ProgramSteps steps, LinesRun run) {
        this.recording = recording;
        this.history = history;
        this.steps = steps;
        this.run = run;
    }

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
        MistakeLines lines =
                new MistakeLines(recording, history, steps, rerun.between(callOf(history, from), callOf(history, to)));
        lines.seen(mistake).ifPresent(seen -> {
            recording.mark(seen);
            keep(lines.run, lines.marked, recording);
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
                    function, first.map(test -> named(test, run)).orElse(null)));
        }
        keep(run, first.map(LinesRun.Returned::returnedAt).orElse(0), recording);
    }

    private static Mistake.Test named(LinesRun.Returned test, LinesRun run) {
        return new Mistake.Test(
                test.call(),
                test.result(),
                run.lines().get(test.returnedAt()).at().line());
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

    private Optional<Mistake> seen(Mistake mistake) {
        BoardHistory.Placement placement = history.placements.get(steps.placementOf(mistake.step()));
        if (mistake instanceof Mistake.UnderAttack attack) {
            int depth = placement.call().depth() - (steps.isACall(attack.step()) ? 1 : 0);
            Mistake.Test test = testOf(attack.queen(), depth);
            if (test != null) { // it tests before it places, so what follows the call is of no interest
                IntStream.of(ownLines())
                        .filter(i -> i > marked && at(i).depth() > depth)
                        .findFirst()
                        .ifPresent(
                                i -> run.lines().subList(i, run.lines().size()).clear());
            }
            return Optional.of(new Mistake.UnderAttack(attack.step(), attack.queen(), attack.attacker(), test));
        } else if (mistake instanceof Mistake.SkippedSquare skip) {
            int depth = placement.call().depth()
                    - (placement.standing().size() - skip.standing().size());
            return Optional.of(
                    !skip.isPast() && staysWhileALoopGoesOn(placement)
                            ? new Mistake.LeftBehind(skip.step(), steps.turned(placement.queen()))
                            : new Mistake.SkippedSquare(
                                    skip.step(),
                                    skip.isPast(),
                                    skip.standing(),
                                    skip.square(),
                                    skip.solution(),
                                    testOf(skip.square(), depth)));
        } else if (mistake instanceof Mistake.ReportedTooEarly) { // one that goes on to test squares has not stopped
            int size = recording.puzzle().size();
            int depth = placement.call().depth();
            return Optional.of(mistake)
                    .filter(early -> IntStream.range(0, size)
                            .allMatch(line -> testOf(
                                            steps.turned(
                                                    fillsColumns()
                                                            ? new Square(line, size - 1)
                                                            : new Square(size - 1, line)),
                                            depth)
                                    == null));
        }
        return storedBoardChanged(mistake.step())
                .or(() -> Optional.of(mistake).filter(other -> !(other instanceof Mistake.StoredBoardChanged)));
    }

    private boolean fillsColumns() {
        return history.shape.kind().compareTo(BoardShape.Kind.SQUARES) <= 0
                && history.placements.stream()
                        .allMatch(
                                each -> each.queen().column() == each.standing().size() - 1);
    }

    /** Lists the indexes of the lines that the search itself ran. */
    private int[] ownLines() {
        return IntStream.range(0, run.lines().size())
                .filter(i -> history.function.startsWith(run.lines().get(i).function() + "/"))
                .toArray();
    }

    private Call at(int index) {
        return run.lines().get(index).at();
    }

    /**
     * Returns the one test that the search made at a depth while a variable of its loop stood at a square. It was given no
     * number but the square's and n.
     */
    private Mistake.@Nullable Test testOf(Square square, int depth) {

        long origin = history.shape.origin();
        long row = origin + steps.turned(square).row();
        long column = origin + steps.turned(square).column();
        Long number = fillsColumns() ? row : column;
        Set<String> givenOnEntry = history.placements.get(0).call().variables().keySet();
        Set<Integer> own = IntStream.of(ownLines()).boxed().collect(toSet());
        IntPredicate isItsTurn = line -> own.contains(line)
                && at(line).depth() == depth
                && at(line).variables().keySet().stream()
                        .anyMatch(name -> !givenOnEntry.contains(name) && number.equals(at(line).value(name)));
        List<LinesRun.Returned> tests = run.returns().stream()
                .filter(test -> {
                    List<Long> others = new ArrayList<>(test.numbers());
                    others.remove((Long) row);
                    // A loop over the entries to swap stands at an index, which is not the column that is tested.
                    boolean knowsColumn = others.remove((Long) column)
                            || history.shape.mayHold(steps.turned(square), at(test.calledAt()));
                    others.remove((Long) (long) recording.puzzle().size());
                    return knowsColumn && others.isEmpty() && isItsTurn.test(test.calledAt());
                })
                .toList();
        if (tests.size() != 1) { // the page opens at its turn of the loop, or else where the loop ended without one
            int last = IntStream.of(ownLines())
                    .filter(line -> at(line).depth() == depth)
                    .max()
                    .orElse(marked);
            marked = IntStream.of(ownLines()).filter(isItsTurn).findFirst().orElse(last);
            return null;
        }
        marked = tests.get(0).returnedAt();
        Mistake.Test test = named(tests.get(0), run);
        // Its own numbers for the square would stand beside ours, which count from 0.
        return origin == 0 ? test : new Mistake.Test(test.call().replaceFirst("\\(.*", ""), test.result(), test.line());
    }

    /** Queens that are never taken off may block every other square, so that no later call shows them. */
    private boolean staysWhileALoopGoesOn(BoardHistory.Placement placement) {
        List<Call> own = IntStream.of(ownLines()).mapToObj(this::at).toList();
        int size = recording.puzzle().size();
        return history.shape.kind().needsUndoing()
                && own.stream()
                        .map(line -> history.shape.queens().apply(line, size))
                        .allMatch(queens -> queens != null && queens.contains(placement.queen()))
                && IntStream.range(1, own.size())
                        .anyMatch(i -> own.get(i).depth() < placement.call().depth()
                                && own.get(i).depth() == own.get(i - 1).depth()
                                && own.get(i).line() < own.get(i - 1).line());
    }

    /** Looks for a list whose last item is the board both before and after a line that changes the board. */
    private Optional<Mistake> storedBoardChanged(int step) {
        String board = history.shape.variable();
        int[] own = ownLines();
        for (int i = 1; i < own.length; i++) {
            Call before = at(own[i - 1]);
            Call after = at(own[i]);
            for (String store : before.value(board).equals(after.value(board))
                    ? Set.<String>of()
                    : before.variables().keySet()) {
                if (Stream.of(before, after)
                        .allMatch(line -> line.value(store) instanceof List<?> items
                                && !items.isEmpty()
                                && items.get(items.size() - 1).equals(line.value(board)))) {
                    marked = own[i - 1];
                    return Optional.of(new Mistake.StoredBoardChanged(step, store, before.line()));
                }
            }
        }
        return Optional.empty();
    }
}
