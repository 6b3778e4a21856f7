package org.nqueens.runner.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;

/** A board a line, as the column of each row's queen. The first board that shows it decides whether they start at 1. */
final class ColumnBoards extends BoardFile {

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private int position;
    private int filled;
    private int next;
    private int origin = -1; // not yet known
    private int firstSize;
    private long boards;

    ColumnBoards(Reader reader) throws IOException {
        this.reader = reader;
        advance();
    }

    @Override
    public @Nullable Entry next() throws IOException {
        skipBlanksAndComments();
        if (next < 0) {
            return null;
        }
        boards++;
        int[] columns = readLine();
        int size = columns.length;
        int highest = IntStream.of(columns).max().orElse(0);
        boolean unterminated = next < 0;
        skipBlanksAndComments();
        if (next < 0 && (size < firstSize || (unterminated && boards == 1 && highest > size))) {
            throw cut(boards, "the input ends after " + size + " of its columns");
        }
        firstSize = boards == 1 ? size : firstSize;
        if (origin < 0 && IntStream.of(columns).anyMatch(column -> column == 0 || column == size)) {
            origin = IntStream.of(columns).anyMatch(column -> column == 0) ? 0 : 1;
        }
        int first = Math.max(origin, 0);
        for (int row = 0; row < size; row++) {
            if (columns[row] < first || columns[row] - first >= size) {
                return Entry.broken("row " + row + " has its queen in column " + columns[row]
                        + ", but columns run from " + first + " to " + (size - 1 + first));
            }
            columns[row] -= first;
        }
        return Entry.of(columns);
    }

    private int[] readLine() throws IOException {
        int[] columns = new int[Math.max(16, firstSize)];
        int size = 0;
        while (!atEndOfLine() && next != '#') {
            if (isSeparator()) {
                advance();
                continue;
            }
            if (size == Puzzle.MAX_SIZE) {
                throw new BadInput("board " + boards + " has more than " + Puzzle.MAX_SIZE + " columns");
            }
            columns = size < columns.length ? columns : Arrays.copyOf(columns, 2 * size);
            columns[size++] = readNumber();
        }
        return Arrays.copyOf(columns, size);
    }

    private int readNumber() throws IOException {
        int sign = next == '-' ? -1 : 1;
        if (sign < 0) {
            advance();
        }
        if (next < '0' || next > '9') {
            throw new BadInput("board " + boards + " has " + Text.quote(atEndOfLine() ? "-" : Character.toString(next))
                    + " where a column number should be");
        }
        long value = 0;
        for (; next >= '0' && next <= '9'; advance()) {
            value = Math.min(Integer.MAX_VALUE, 10 * value + next - '0');
        }
        return sign * (int) value;
    }

    private void skipBlanksAndComments() throws IOException {
        for (boolean inComment = false; next >= 0; advance()) {
            inComment = next == '#' || (inComment && !atEndOfLine());
            if (!inComment && !atEndOfLine() && !isSeparator()) {
                return;
            }
        }
    }

    private boolean atEndOfLine() {
        return next < 0 || next == '\n' || next == '\r';
    }

    private boolean isSeparator() {
        return TextInput.isSeparator(next) || "[]()".indexOf(next) >= 0;
    }

    private void advance() throws IOException {
        if (position >= filled) {
            filled = reader.read(buffer);
            position = 0;
        }
        next = filled < 0 ? -1 : buffer[position++];
    }

    @Override
    public String reading() {
        return origin == 1 ? "one-based columns" : "zero-based columns";
    }
}
