package org.nqueens.engine.steps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;

/** The steps that one algorithm or program took on one puzzle. */
public final class Recording implements Steps {
    /** Later steps have no snapshot, so that a page stays small enough to open. */
    private static final int MOST_SNAPSHOTS = 100_000;

    private static final int MOST_CHARACTERS_OF_VALUES = 10_000_000;

    /** Why a recording ends. */
    public enum Ending {
        COMPLETE,
        LIMIT_REACHED,
        GAVE_UP,
        STEPS_CUT,
        CRASHED,
        TIMED_OUT
    }

    /**
     * How a program's board was found.
     *
     * @param shape completes "read as ...", as in "a grid"
     */
    public record BoardVariable(String name, String shape) {}

    private final String name;
    private final Puzzle puzzle;
    private final int mostSteps;
    private final StepList steps = new StepList();
    private final StandingQueens queens;
    private final Snapshots snapshots = new Snapshots();
    private final Map<String, String> sources = new LinkedHashMap<>();
    private final Reasons reasons;
    private String summary = "";
    private String answer = "";
    private @Nullable Snapshot current;
    private int charactersOfValues;
    private Ending ending = Ending.COMPLETE;
    private String error = "";
    private @Nullable Mistake mistake;
    private @Nullable Stretch stretch;
    private @Nullable String fault;
    private @Nullable BoardVariable boardVariable;

    public Recording(String name, Puzzle puzzle, int mostSteps) {
        this.name = name;
        this.puzzle = puzzle;
        this.mostSteps = mostSteps;
        queens = new StandingQueens(puzzle.fixedQueens());
        reasons = new Reasons(puzzle.size());
    }

    @Override
    public void placed(int depth, int row, int column) {
        Square square = new Square(row, column);
        queens.place(depth, square, current);
        add(new Step(Step.Kind.PLACED, queens.size() - 1, square, null, null));
    }

    @Override
    public void rejected(int row, int column) {
        queens.returnTo(row);
        Square square = new Square(row, column);
        Square attacker = queens.attackerOf(square, wantsSnapshots() ? current : null);
        add(new Step(Step.Kind.REJECTED, queens.size(), square, attacker, null));
    }

    @Override
    public void replaced(int[] before, int[] after) {
        add(new Step(Step.Kind.REPLACED, 0, null, null, Board.of(after)));
        queens.replace(after);
    }

    @Override
    public void because(Supplier<String> sentence) {
        if (ending != Ending.STEPS_CUT) {
            reasons.add(steps.size() - 1, sentence.get());
        }
    }

    @Override
    public void because(Supplier<String> sentence, BiFunction<Integer, Integer, ?> marks) {
        because(sentence);
        if (ending != Ending.STEPS_CUT) {
            reasons.mark(steps.size() - 1, marks);
        }
    }

    @Override
    public void moved(int row, int column) {
        add(new Step(Step.Kind.MOVED, 0, new Square(row, column), null, null));
        queens.move(new Square(row, column));
    }

    public void found(@Nullable Board board) {
        add(new Step(Step.Kind.FOUND, queens.size(), null, null, board));
    }

    private void add(Step step) {
        if (steps.size() == mostSteps) {
            ending = Ending.STEPS_CUT;
            return;
        }
        steps.add(step);
        if (wantsSnapshots()) {
            charactersOfValues += snapshots.add(requireNonNullElse(current, Snapshot.NONE));
        }
    }

    /** Counts the placements, less each attacked queen on whom nothing was built. She was only being tested. */
    public long placementsKept() {
        List<Square> standing = new ArrayList<>();
        long kept = 0;
        boolean isLastAttacked = false;
        for (Step step : steps) {
            if (step.kind() == Step.Kind.PLACED) {
                kept += isLastAttacked && step.depth() == standing.size() ? 1 : 0;
                standing.subList(step.depth(), standing.size()).clear();
                isLastAttacked = standing.stream().anyMatch(requireNonNull(step.square())::attacks);
                kept += isLastAttacked ? 0 : 1;
                standing.add(step.square());
            }
        }
        return kept;
    }

    public boolean wantsSnapshots() {
        return snapshots.places().size() < MOST_SNAPSHOTS && charactersOfValues < MOST_CHARACTERS_OF_VALUES;
    }

    /** Says where the program is, for the steps that follow. */
    public void at(@Nullable Snapshot snapshot) {
        current = snapshot;
    }

    /** Says how the search ended, and with which error. A recording that was cut stays cut. */
    public void end(Ending how, String message) {
        if (ending != Ending.STEPS_CUT) {
            ending = how;
            error = message;
        }
    }

    /** Drops the steps after so many solutions. */
    public void stopAfter(long solutions) {
        long seen = 0;
        int kept = 0;
        while (kept < steps.size() && seen < solutions) {
            seen += steps.get(kept++).kind() == Step.Kind.FOUND ? 1 : 0;
        }
        if (seen == solutions) {
            steps.cutTo(kept);
            snapshots.cutTo(kept);
            ending = Ending.LIMIT_REACHED;
            if (mistake != null && mistake.step() >= kept) {
                mistake = null;
                stretch = null;
            }
        }
    }

    public void mark(Mistake first) {
        mistake = first;
    }

    /** Keeps the lines that made the mistake, or those of a wrong program in which no board was found. */
    public void keep(Stretch lines) {
        stretch = lines;
    }

    public void readFrom(BoardVariable variable) {
        boardVariable = variable;
    }

    /** Notes what a check found wrong with its answers, or that it could not judge them. */
    public void noteFault(String sentences) {
        fault = sentences;
    }

    /** Notes a sentence on a program's answer, where that is not what its search reached. */
    public void noteAnswer(String sentence) {
        answer = sentence;
    }

    /** Returns that sentence, or an empty one. */
    public String answer() {
        return answer;
    }

    /** Tells whether only lines of a program are shown, as its board could not be read. */
    public boolean isUnread() {
        return steps.isEmpty() && boardVariable == null && summary.isEmpty() && !sources.isEmpty();
    }

    /** Returns that fault, unless a mistake or a bad ending shows it already. */
    public Optional<String> unexplainedFault() {
        return Optional.ofNullable(fault)
                .filter(any -> mistake == null && ending != Ending.CRASHED && ending != Ending.TIMED_OUT);
    }

    public void describe(String itsSummary) {
        summary = itsSummary;
    }

    /** Returns an algorithm's summary of itself; empty for a program. */
    public String summary() {
        return summary;
    }

    public Reasons reasons() {
        return reasons;
    }

    public String name() {
        return name;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    public long count(Step.Kind kind) {
        return steps(kind).count();
    }

    public Stream<Step> steps(Step.Kind kind) {
        return steps.of(kind);
    }

    public Snapshots snapshots() {
        return snapshots;
    }

    /** Returns the text of the author's files by their names, to be added to. */
    public Map<String, String> sources() {
        return sources;
    }

    public Ending ending() {
        return ending;
    }

    /** Returns the message of the error that it crashed with, or an empty one. */
    public String error() {
        return error;
    }

    public Optional<Mistake> mistake() {
        return Optional.ofNullable(mistake);
    }

    public Optional<Stretch> stretch() {
        return Optional.ofNullable(stretch);
    }

    /** Returns the variable that a program's board was read from; nothing for an algorithm, which reports its steps. */
    public Optional<BoardVariable> boardVariable() {
        return Optional.ofNullable(boardVariable);
    }
}
