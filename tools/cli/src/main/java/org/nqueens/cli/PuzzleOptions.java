package org.nqueens.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;
import org.nqueens.runner.input.PuzzleFile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The puzzle that a command is asked about. */
final class PuzzleOptions {

    @Parameters(paramLabel = "PUZZLE", description = "A board size, a puzzle file, or - for stdin.")
    String source = "";

    @Option(names = "--queen", paramLabel = "R,C", description = "Fix a queen; zero-based, row first. Repeatable.")
    List<String> queens = new ArrayList<>();

    @Option(names = "--block", paramLabel = "R,C", description = "Block a square; zero-based, row first. Repeatable.")
    List<String> blocks = new ArrayList<>();

    /** Reads a size or a file. A number wins over a file of that name, which is then {@code ./8}. */
    static Puzzle load(String source, Terminal terminal) {
        if (source.equals("-")) {
            return PuzzleFile.read(terminal.in(), "stdin");
        }
        if (isNumber(source)) {
            return Puzzle.of((int) Values.number("a size", source, 0, Puzzle.MAX_SIZE));
        }
        if (!Files.exists(Values.path(source))) {
            throw new BadInput(
                    Text.quote(source) + " is neither a size, from 0 to " + Puzzle.MAX_SIZE + ", nor a file");
        }
        return PuzzleFile.read(Values.path(source));
    }

    private static boolean isNumber(String source) {
        return source.matches("[+-]?[0-9]+");
    }

    /** Returns the file that is read, if there is one. */
    List<Path> files() {
        return source.equals("-") || isNumber(source) ? List.of() : List.of(Values.path(source));
    }

    Puzzle read(Terminal terminal) {
        Puzzle puzzle = load(source, terminal);
        try {
            return puzzle.withQueens(squares(queens)).withBlocked(squares(blocks));
        } catch (IllegalArgumentException offTheBoard) {
            throw new BadInput(String.valueOf(offTheBoard.getMessage()), offTheBoard);
        }
    }

    private static List<Square> squares(List<String> texts) {
        List<Square> squares = new ArrayList<>();
        for (String text : texts) {
            Matcher square =
                    Pattern.compile(" *(-?\\d{1,9}) *, *(-?\\d{1,9}) *").matcher(text);
            if (!square.matches()) {
                throw new BadInput(
                        Text.quote(text) + " is not a square; write the row and the column, from 0, like 0,3");
            }
            squares.add(new Square(Integer.parseInt(square.group(1)), Integer.parseInt(square.group(2))));
        }
        return squares;
    }
}
