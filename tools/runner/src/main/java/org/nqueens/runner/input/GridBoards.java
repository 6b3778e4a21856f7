package org.nqueens.runner.input;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.nqueens.runner.BadInput;
import org.nqueens.runner.Text;

/** Boards as rows of {@code Q} and {@code .}, with or without blank lines or headings between them. */
final class GridBoards extends BoardFile {

    private static final int LONGEST_LINE = 1 << 20;

    private final Reader reader;
    private boolean atEnd;
    private boolean afterReturn;
    private long boards;
    private long skipped;

    GridBoards(Reader reader) {
        this.reader = reader;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        GridRows rows = new GridRows();
        while (!atEnd && (rows.count() == 0 || !rows.isFull())) {
            String line = readLine();
            boolean blank = line.chars().allMatch(TextInput::isSeparator);
            if (GridRows.isMeantAsRow(line)
                    || (rows.count() > 0 && !blank && !line.strip().startsWith("#"))) {
                rows.add(line);
            } else if (!blank) {
                skipped++;
            } else if (rows.count() > 0) {
                break;
            }
        }
        if (rows.count() == 0) {
            return null;
        }
        boards++;
        if (rows.count() < rows.width()) {
            throw cut(boards, "it has " + rows.count() + " of its " + rows.width() + " rows");
        }
        if (atEnd && rows.lastWidth() < rows.width()) {
            throw cut(boards, "the input ends within its last row");
        }
        return rows.toEntry();
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next = reader.read();
        next = afterReturn && next == '\n' ? reader.read() : next;
        for (; next >= 0 && next != '\n' && next != '\r'; next = reader.read()) {
            if (line.append((char) next).length() > LONGEST_LINE) {
                throw new BadInput("a line is too long to be a row of a grid");
            }
        }
        afterReturn = next == '\r';
        atEnd = next < 0;
        return line.toString();
    }

    @Override
    public String reading() {
        return "grids" + (skipped == 0 ? "" : ", skipping " + Text.plural(skipped, "other line"));
    }
}
