package org.nqueens.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.TextInput;
import org.nqueens.formats.Unfinished;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardListener.Place;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;

/** The verdict on a file of boards. It keeps each distinct solution in memory, to find duplicates. */
public final class Validation implements BoardListener {
    private static final int MOST_SHOWN = 10;

    /** A queen with nothing beside her, or JSON. A lone 0 may be a count. */
    private static final Pattern ONE_SQUARE = Pattern.compile("(?s)\\D|[\\[{(].*");

    private final BooleanSupplier cancelled;
    private final StringBuilder findings = new StringBuilder();
    private final Set<Notation> notations = EnumSet.noneOf(Notation.class);
    private final Set<Notation> notationsOfLast = EnumSet.noneOf(Notation.class);
    private @Nullable SolutionSet set; // null until the puzzle is known
    private @Nullable WrittenBoard last;
    private Notation lastNotation = Notation.GRID;
    private long lastLine;
    private int firstSize;
    private long boards;
    private long faults;
    private long restated;
    private String completeness = "";
    private boolean incomplete;

    private Validation(@Nullable Puzzle puzzle, BooleanSupplier cancelled) {
        this.set = puzzle == null ? null : new SolutionSet(puzzle, Integer.MAX_VALUE);
        this.cancelled = cancelled;
    }

    /** Reads all the boards. With no puzzle, they are held to the plain board of the first whole one's size. */
    public static Validation of(InputStream in, @Nullable Puzzle puzzle, BooleanSupplier cancelled) throws IOException {
        Validation validation = new Validation(puzzle, cancelled);
        BufferedReader text = new BufferedReader(TextInput.sheet(in, "the input"));
        CharBuffer start = CharBuffer.allocate(200);
        text.mark(start.capacity());
        while (text.read(start) > 0) {}
        boolean isPlainlyOneSquare =
                ONE_SQUARE.matcher(start.flip().toString().strip()).matches();
        text.reset();
        BoardReader.readFile(text, validation);
        if (puzzle == null && validation.firstSize == 1 && validation.boards == 1 && !isPlainlyOneSquare) {
            throw new BadInput("line " + validation.lastLine
                    + " has a single sign or number, which may be no board; if it is one, add --puzzle 1");
        }
        if (validation.last == null) {
            throw new BadInput("there are no boards in the input; " + BoardReader.FORMS);
        }
        if (validation.lastNotation.isColumns() && validation.last.size() < validation.firstSize) {
            throw new BadInput("line " + validation.lastLine + ": the last board is cut short, after "
                    + Text.plural(validation.last.size(), "column"));
        }
        return validation;
    }

    @Override
    public void board(WrittenBoard board, Notation notation, Place place) {
        if (cancelled.getAsBoolean()) {
            throw Unfinished.because(Outcome.Status.CANCELLED, "there is no verdict");
        }
        if (last != null && !notationsOfLast.contains(notation) && isSameUpToTransposing(last.board(), board.board())) {
            notationsOfLast.add(notation);
            restated++;
            return;
        }
        boards++;
        notationsOfLast.clear();
        notationsOfLast.add(notation);
        firstSize = last == null ? board.size() : firstSize;
        last = board;
        lastNotation = notation;
        lastLine = place.line();
        notations.add(notation);
        if (set == null && board.defect() != null) {
            note(board.defect()::text, board, List.of());
            return;
        }
        set = set == null ? new SolutionSet(Puzzle.of(board.size()), Integer.MAX_VALUE) : set;
        SolutionSet.Misfit misfit = set.add(board).orElse(null);
        if (misfit instanceof SolutionSet.NoSolution wrong) {
            note(wrong.fault()::text, board, wrong.fault().squares());
        } else if (misfit instanceof SolutionSet.Repeat repeat) {
            long earlier = repeat.earlier() + boards - set.boards();
            note(() -> "it is a duplicate of board " + earlier, board, List.of());
        }
    }

    /** A list may give each column's row, where the grid beside it is read by rows. */
    private static boolean isSameUpToTransposing(@Nullable Board one, @Nullable Board other) {
        return one != null
                && other != null
                && one.size() == other.size()
                && (one.equals(other)
                        || IntStream.range(0, one.size()).allMatch(row -> other.column(one.column(row)) == row));
    }

    @Override
    public void fragment(@Nullable Notation notation, Place place) {
        throw new BadInput("line " + place.line()
                + " looks like part of a board that is damaged, cut short or in an unknown form; " + BoardReader.FORMS);
    }

    private void note(Supplier<String> fault, WrittenBoard board, List<Square> marked) {
        if (++faults <= MOST_SHOWN) {
            findings.append("Board " + boards + " (line " + lastLine + "): " + fault.get() + "."
                    + (faults == 1 ? board.draw(marked) : "") + "\n");
        }
    }

    /** Returns the puzzle that the boards were held to, or nothing if none was given and no board was whole. */
    public Optional<Puzzle> puzzle() {
        return Optional.ofNullable(set).map(SolutionSet::puzzle);
    }

    /** Looks for a solution of the {@link #puzzle} that is not among the boards. */
    public void checkComplete(Run run, Solver solver) {
        Optional<Board> missing = requireNonNull(set).missing(run, solver);
        incomplete = missing.isPresent();
        completeness = missing.map(board -> "A solution is missing: " + Text.shorten(board.toString(), 200)
                        + WrittenBoard.of(board).draw(List.of()) + "\n")
                .orElse("No solution is missing.\n");
    }

    public boolean foundFault() {
        return faults > 0 || incomplete;
    }

    public String report() {
        String reading = notations.stream().map(Notation::description).collect(joining(" and "))
                + (restated == 0 ? "" : Text.format(", of which %,d stood in a second form too", restated));
        String verdict = faults == 0
                ? (boards == 1 ? "It is a solution" : "All are distinct solutions") + " for n = " + firstSize + ".\n"
                : Text.format(
                        "Faulty boards: %,d of %,d%s. Rows and columns count from 0.\n",
                        faults, boards, faults > MOST_SHOWN ? "; the first " + MOST_SHOWN + " are shown" : "");
        return "Read " + Text.plural(boards, "board") + " as " + reading + ".\n" + findings + verdict + completeness;
    }
}
