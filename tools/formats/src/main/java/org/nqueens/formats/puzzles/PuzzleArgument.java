package org.nqueens.formats.puzzles;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.CommandWords;
import org.nqueens.formats.Text;

/** A puzzle as a command line gives it. */
public final class PuzzleArgument {

    private PuzzleArgument() {}

    /** Reads a size or a file. A number wins over a file of that name, which is then {@code ./8}. */
    public static Puzzle read(String source, InputStream stdin, Consumer<String> notes) {
        if (source.equals("-")) {
            return PuzzleFile.read(stdin, "stdin", notes);
        }
        if (isNumber(source)) {
            return Puzzle.of((int) CommandWords.number("a size", source, 0, Puzzle.MAX_SIZE));
        }
        if (!Files.exists(CommandWords.path(source))) {
            throw new BadInput(
                    Text.quote(source) + " is neither a size, from 0 to " + Puzzle.MAX_SIZE + ", nor a file");
        }
        return PuzzleFile.read(CommandWords.path(source), notes);
    }

    private static boolean isNumber(String source) {
        return source.matches("[+-]?[0-9]+");
    }

    /** Returns the file that is read, if there is one. The shell may have connected stdin to a file. */
    public static List<Path> files(String source) {
        if (source.equals("-")) {
            return Stream.of(Path.of("/dev/stdin")).filter(Files::exists).toList();
        }
        return isNumber(source) ? List.of() : List.of(CommandWords.path(source));
    }

    /** Adds fixed queens and blocked squares, each written like {@code 0,3}. */
    public static Puzzle constrain(Puzzle puzzle, List<String> queens, List<String> blocks) {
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
