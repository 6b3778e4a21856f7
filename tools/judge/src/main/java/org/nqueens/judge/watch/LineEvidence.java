package org.nqueens.judge.watch;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Square;
import org.nqueens.engine.steps.Mistake;
import org.nqueens.programs.recording.BoardHistory;
import org.nqueens.programs.recording.BoardShape;
import org.nqueens.programs.recording.Call;
import org.nqueens.programs.recording.LinesRun;

/** What the lines that were run around a mistake show of it. */
final class LineEvidence {
    private final int size;
    private final BoardHistory history;
    private final ProgramSteps steps;
    private final LinesRun run;
    private int marked;

    LineEvidence(int size, BoardHistory history, ProgramSteps steps, LinesRun run) {
        this.size = size;
        this.history = history;
        this.steps = steps;
        this.run = run;
    }

    /** Returns the index of the line that matters most, once a mistake has been {@link #seen}. */
    int marked() {
        return marked;
    }

    static Mistake.Test named(LinesRun.Returned test, LinesRun run) {
        return new Mistake.Test(
                test.call(),
                test.result(),
                run.lines().get(test.returnedAt()).at().line());
    }

    /** Returns the mistake with the test that let it happen. The lines may show it to be another one, or none. */
    Optional<Mistake> seen(Mistake mistake) {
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
                    others.remove((Long) (long) size);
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
