package org.nqueens.runner;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.runner.boards.Drawing;
import org.nqueens.runner.boards.Fault;
import org.nqueens.runner.input.BoardFile;

/** The verdict on a list of boards. It keeps each distinct solution in memory, to find duplicates. */
public final class Validation {

    private static final int MOST_SHOWN = 10;

    private final Map<Board, Long> numbers = new HashMap<>(); // of the solutions, counted from 1
    private final StringBuilder findings = new StringBuilder();
    private final String reading;
    private @Nullable Puzzle puzzle;
    private long boards;
    private long faults;
    private String completeness = "";
    private boolean incomplete;

    /** Reads all the boards. With no puzzle, they are held to the plain board of the first one's size. */
    public Validation(BoardFile file, @Nullable Puzzle puzzle, Runnable poll) throws IOException {
        this.puzzle = puzzle;
        for (BoardFile.Entry entry = file.next(); entry != null; entry = file.next()) {
            poll.run();
            boards++;
            Board board = entry.board();
            if (board == null) {
                note(entry.defect(), () -> "");
            } else {
                check(board);
            }
        }
        if (boards == 0) {
            throw new BadInput("there are no boards in the input; expected the format grid, json or columns");
        }
        reading = file.reading();
    }

    private void check(Board board) {
        puzzle = puzzle == null ? Puzzle.of(board.size()) : puzzle;
        Fault fault = Fault.find(puzzle, board).orElse(null);
        Long earlier = fault == null ? numbers.putIfAbsent(board, boards) : null;
        if (fault != null) {
            note(fault.text(), () -> Drawing.of(board, fault.squares()));
        } else if (earlier != null) {
            note("it is a duplicate of board " + earlier, () -> Drawing.of(board, List.of()));
        }
    }

    private void note(String fault, Supplier<String> drawing) {
        if (++faults <= MOST_SHOWN) {
            findings.append("Board " + boards + ": " + fault + ".\n" + (faults == 1 ? drawing.get() : ""));
        }
    }

    /** Returns the puzzle that the boards were held to; nothing if none was given and every board was broken. */
    public Optional<Puzzle> puzzle() {
        return Optional.ofNullable(puzzle);
    }

    /** Looks for a solution that is not among the boards. Of any one more than there are boards, one must be. */
    public void checkComplete(Run run, Solver solver) {
        List<Board> missing = new ArrayList<>();
        Outcome<Long> outcome = run.limit(numbers.size() + 1L).forEach(solver, board -> {
            if (missing.isEmpty() && !numbers.containsKey(board)) {
                missing.add(board);
            }
        });
        incomplete = !missing.isEmpty();
        if (!incomplete && !outcome.isAnswered()) {
            throw Unfinished.because(outcome.status(), "it is not known whether a solution is missing");
        }
        completeness = incomplete
                ? "A solution is missing: " + Text.shorten(missing.get(0).toString(), 200) + "\n"
                        + Drawing.of(missing.get(0), List.of())
                : "No solution is missing.\n";
    }

    public boolean foundFault() {
        return faults > 0 || incomplete;
    }

    public String report() {
        String verdict = faults == 0
                ? (boards == 1 ? "It is a solution" : "All are distinct solutions") + " for n = "
                        + requireNonNull(puzzle).size() + ".\n"
                : Text.format(
                        "Faulty boards: %,d of %,d%s. Rows and columns count from 0.\n",
                        faults, boards, faults > MOST_SHOWN ? "; the first " + MOST_SHOWN + " are shown" : "");
        return "Read " + Text.plural(boards, "board") + " as " + reading + ".\n" + findings + verdict + completeness;
    }
}
