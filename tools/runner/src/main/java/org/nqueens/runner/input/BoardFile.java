package org.nqueens.runner.input;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.runner.BadInput;

/** Reads boards one at a time, in any of the text formats that {@code solve} writes. */
public abstract class BoardFile {

    /** A board as it was written: either a board with a queen in each row, or what keeps it from being one. */
    public record Entry(@Nullable Board board, String defect) {

        static Entry of(int[] columns) {
            return new Entry(Board.of(columns), "");
        }

        static Entry broken(String defect) {
            return new Entry(null, defect);
        }
    }

    private static final int LOOK_AHEAD = 1 << 15;

    /** Tells the format from the first line that is no title or comment. */
    public static BoardFile open(InputStream in) throws IOException {
        BufferedReader reader = TextInput.reader(in);
        while (true) {
            reader.mark(LOOK_AHEAD + 1);
            StringBuilder line = new StringBuilder();
            int next = reader.read();
            for (; next >= 0 && next != '\n' && next != '\r' && line.length() < LOOK_AHEAD; next = reader.read()) {
                line.append((char) next);
            }
            String signs = line.chars()
                    .filter(c -> !TextInput.isSeparator(c))
                    .mapToObj(Character::toString)
                    .collect(joining());
            if (signs.matches("\\[[\\[\\]Qq.].*|\\[")) {
                reader.reset();
                return new JsonBoards(reader);
            }
            if (signs.matches("[-\\[\\]()]*\\d[-\\d\\[\\]()]*")) {
                reader.reset();
                return new ColumnBoards(reader);
            }
            if (next < 0 || GridRows.isMeantAsRow(signs)) {
                reader.reset();
                return new GridBoards(reader);
            }
            if (line.length() == LOOK_AHEAD || signs.startsWith("<svg")) {
                throw new BadInput("the input is not boards in the format grid, json or columns");
            }
        }
    }

    /** Returns the next board, or null at the end. A board that is cut short is {@link BadInput}. */
    public abstract @Nullable Entry next() throws IOException;

    /** Says how the input has been read. */
    public abstract String reading();

    static BadInput cut(long board, String evidence) {
        return new BadInput("board " + board + " is cut short: " + evidence);
    }
}
