package org.nqueens.runner.input;

import java.util.ArrayList;
import java.util.List;
import org.nqueens.runner.Text;

/** Gathers the rows of one board, keeping a few numbers for each rather than its text. */
final class GridRows {

    private record Row(int width, int queens, int column, String stray) {}

    private final List<Row> rows = new ArrayList<>();
    private int widest;

    /** Tells a row, even a mistyped one, from a title or a comment. */
    static boolean isMeantAsRow(String line) {
        long signs = line.chars().filter(c -> !TextInput.isSeparator(c)).count();
        return 2 * line.chars().filter(c -> c == '.' || c == 'Q' || c == 'q').count() > signs
                && !line.strip().startsWith("#");
    }

    void add(String text) {
        int width = 0;
        int queens = 0;
        int column = 0;
        String stray = "";
        for (int i = 0; i < text.length(); i++) {
            char sign = text.charAt(i);
            if (sign == 'Q' || sign == 'q') {
                queens++;
                column = width++;
            } else if (sign == '.' || !TextInput.isSeparator(sign)) {
                stray = sign == '.' ? stray : String.valueOf(sign);
                width++;
            }
        }
        rows.add(new Row(width, queens, column, stray));
        widest = Math.max(widest, width);
    }

    int count() {
        return rows.size();
    }

    boolean isFull() {
        return count() >= widest;
    }

    /** Returns the width that most rows have, which a broken one does not change. */
    int width() {
        return rows.stream()
                .mapToInt(Row::width)
                .sorted()
                .skip(count() / 2)
                .findFirst()
                .orElse(0);
    }

    int lastWidth() {
        return rows.get(count() - 1).width;
    }

    BoardFile.Entry toEntry() {
        for (int i = 0; i < count(); i++) {
            Row row = rows.get(i);
            if (!row.stray.isEmpty()) {
                return BoardFile.Entry.broken(
                        "row " + i + " has " + Text.quote(row.stray) + ", which is neither Q nor .");
            }
            if (row.width != count()) {
                return BoardFile.Entry.broken("row " + i + " has " + Text.plural(row.width, "square")
                        + ", but there are " + count() + " rows");
            }
            if (row.queens != 1) {
                return BoardFile.Entry.broken(
                        "row " + i + " has " + (row.queens == 0 ? "no queen" : row.queens + " queens"));
            }
        }
        return BoardFile.Entry.of(rows.stream().mapToInt(Row::column).toArray());
    }
}
