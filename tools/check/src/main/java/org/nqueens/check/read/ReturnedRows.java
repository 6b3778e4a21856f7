package org.nqueens.check.read;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nqueens.api.Square;
import org.nqueens.runner.Text;

/** LeetCode's list of lists of strings. It has no noise, so whatever is not a board is a fault. */
record ReturnedRows() implements Layout {

    @Override
    public List<Drawn> read(String text, int size) {
        if (!text.matches("(?s)\\[(\\[],)*+\\[(\"|]|null).*")) {
            return List.of();
        }
        try {
            return Stream.of(new Gson().fromJson(text, String[][].class))
                    .map(rows -> board(rows == null ? new String[0] : rows, size))
                    .toList();
        } catch (JsonParseException otherShape) {
            return List.of();
        }
    }

    private static Drawn board(String[] rows, int size) {
        List<Square> queens = new ArrayList<>();
        String defect = rows.length == size ? "" : "it has " + Text.plural(rows.length, "row") + " instead of " + size;
        for (int row = 0; row < rows.length; row++) {
            String text = String.valueOf(rows[row]);
            if (defect.isEmpty() && text.length() != size) {
                defect = "row " + row + " is " + Text.quote(text) + ", not " + size + " squares";
            }
            for (int column = text.indexOf('Q'); column >= 0; column = text.indexOf('Q', column + 1)) {
                queens.add(new Square(row, column));
            }
        }
        return new Drawn(size, queens, defect, false);
    }

    @Override
    public boolean isNumeric() {
        return false;
    }

    @Override
    public String description() {
        return "a list of boards, each a list of rows";
    }
}
