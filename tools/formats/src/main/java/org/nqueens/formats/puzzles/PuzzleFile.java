package org.nqueens.formats.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;
import org.nqueens.formats.TextInput;

/** A puzzle as a text grid or a CSPLib parameter file. docs/puzzles.md gives the formats. */
public final class PuzzleFile {

    static final int MOST_CONSTRAINTS = 1_000_000;
    private static final int MOST_CHARACTERS = 32_000_000;
    private static final int MOST_LINES = 2_000_000;

    /** What a file says. The puzzle is built from this once the text, which may be large, has been let go. */
    record Contents(int size, List<Square> queens, List<Square> blocked) {}

    private final String name;
    private final Consumer<String> notes;

    private PuzzleFile(String name, Consumer<String> notes) {
        this.name = name;
        this.notes = notes;
    }

    /** Reads a puzzle, with a note if its author may have meant another. */
    public static Puzzle read(Path file, Consumer<String> notes) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), notes);
        } catch (IOException e) {
            throw BadInput.cannot("read", file, e);
        }
    }

    public static Puzzle read(InputStream in, String name, Consumer<String> notes) {
        Contents contents = new PuzzleFile(name, notes).contents(in);
        return Puzzle.of(contents.size).withQueens(contents.queens).withBlocked(contents.blocked);
    }

    private Contents contents(InputStream in) {
        String text = readText(in).replace("\r\n", "\n").replace('\r', '\n');
        if (text.lines().limit(MOST_LINES + 1).count() > MOST_LINES) {
            throw error(MOST_LINES + 1, 1, "there are too many lines");
        }
        return ParamFile.isOne(text) ? new ParamFile(this, text).read() : new GridFile(this, text).read();
    }

    private String readText(InputStream in) {
        StringJoiner text = new StringJoiner(""); // unlike a StringBuilder, it takes no more room than the text needs
        try {
            Reader reader = TextInput.sheet(in, name);
            char[] buffer = new char[1 << 16];
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                if (text.add(new String(buffer, 0, count)).length() > MOST_CHARACTERS) {
                    throw new BadInput(Text.format(
                            "%s is too large: a puzzle file holds up to %,d characters", name, MOST_CHARACTERS));
                }
            }
        } catch (IOException e) {
            throw BadInput.cannot("read", name, e);
        }
        return text.toString();
    }

    /** Reads what {@link #text} wrote. */
    public static Puzzle parse(String text) {
        return read(new ByteArrayInputStream(text.getBytes(UTF_8)), "the puzzle", note -> {});
    }

    /** Writes a puzzle as a parameter file, whose length does not depend on the size of the board. */
    public static String text(Puzzle puzzle) {
        return "n = " + puzzle.size() + "\ninit = " + pairs(puzzle.fixedQueens(), 0) + "\nblocks = "
                + pairs(puzzle.blockedSquares(), 1) + "\n";
    }

    /** Writes a puzzle as a grid of {@code .}, {@code Q} and {@code x}. A fixed queen hides a block under her. */
    public static String grid(Puzzle puzzle) {
        int width = puzzle.size() + 1;
        StringBuilder grid = new StringBuilder((".".repeat(puzzle.size()) + "\n").repeat(puzzle.size()));
        puzzle.blockedSquares().forEach(square -> grid.setCharAt(square.row() * width + square.column(), 'x'));
        puzzle.fixedQueens().forEach(square -> grid.setCharAt(square.row() * width + square.column(), 'Q'));
        return grid.toString();
    }

    private static String pairs(List<Square> squares, int origin) {
        return squares.stream()
                .map(square -> "[" + (square.row() + origin) + "," + (square.column() + origin) + "]")
                .collect(joining(",", "[", "]"));
    }

    void note(String remark) {
        notes.accept(name + ": " + remark);
    }

    /** Reports a fault at a line and a column, both counted from 1. */
    BadInput error(int line, int column, String cause) {
        return new BadInput(name + ", line " + line + ", column " + column + ": " + cause);
    }

    /** Reports a fault at a position in the text. */
    BadInput error(String text, int position, String cause) {
        long before = text.chars().limit(position).filter(sign -> sign == '\n').count();
        return error((int) before + 1, position - text.lastIndexOf('\n', position - 1), cause);
    }

    /** Adds a fixed queen or a blocked square, unless there are too many. */
    static void add(List<Square> squares, Square square, Function<String, BadInput> error) {
        if (squares.size() == MOST_CONSTRAINTS) {
            throw error.apply(
                    Text.format("a puzzle file holds up to %,d queens and as many blocked squares", MOST_CONSTRAINTS));
        }
        squares.add(square);
    }
}
