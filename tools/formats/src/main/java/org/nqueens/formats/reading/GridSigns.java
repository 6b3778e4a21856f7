package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Square;
import org.nqueens.formats.boards.Fault;
import org.nqueens.formats.boards.WrittenBoard;

/** Makes a board of the rows of a grid, by working out which sign is the queen. */
final class GridSigns {
    /** A grid with more kinds of sign has a stray one among these. */
    private static final int MOST_KINDS = 16;

    private record Sign(int character, long count, int firstRow) {}

    private GridSigns() {}

    static Sighting read(List<Row> rows, int queenBefore) {
        List<Sign> signs = signs(rows);
        int queen = queen(signs, rows.size(), queenBefore);
        long lastLine = rows.get(rows.size() - 1).line();
        return new Sighting(
                board(rows, signs, queen), Notation.GRID, rows.get(0).phrase(), lastLine, queen, Sighting.Doubt.NONE);
    }

    private static List<Sign> signs(List<Row> rows) {
        List<Sign> signs = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int index = i;
            add(signs, new Sign(row.usual(), row.count(row.usual()), i));
            row.cells()
                    .forEach(
                            cell -> Cells.sign(cell) != row.usual(),
                            (column, cell) -> add(signs, new Sign(Cells.sign(cell), 1, index)));
        }
        return signs;
    }

    private static void add(List<Sign> signs, Sign more) {
        for (int i = 0; i < signs.size(); i++) {
            Sign sign = signs.get(i);
            if (sign.character == more.character) {
                signs.set(i, new Sign(sign.character, sign.count + more.count, sign.firstRow));
                return;
            }
        }
        if (signs.size() < MOST_KINDS) {
            signs.add(more);
        }
    }

    /** Prefers a sign that can only be a queen, then the one that was before, and then one that stands once a row. */
    private static int queen(List<Sign> signs, int size, int before) {
        Sign nearest = signs.get(0);
        long asBefore = 0;
        for (Sign sign : signs) {
            if (Cells.isQueen(sign.character)) {
                return sign.character;
            }
            nearest = Math.abs(sign.count - size) < Math.abs(nearest.count - size) ? sign : nearest;
            asBefore += sign.character == before ? sign.count : 0;
        }
        boolean nowEmpty = size > 2 && 2 * asBefore > (long) size * size && nearest.count == size;
        return signs.size() > 1 && (asBefore == 0 || nowEmpty) ? nearest.character : before;
    }

    private static WrittenBoard board(List<Row> rows, List<Sign> signs, int queen) {
        int size = rows.size();
        List<Square> queens = new ArrayList<>(size);
        int[] marks = new int[size];
        for (int i = 0; i < size; i++) {
            int row = i;
            if (rows.get(row).width() != size) {
                return WrittenBoard.broken(
                        size, List.of(), new Fault.RowWidth(row, rows.get(row).width(), size));
            }
            rows.get(row).cells().forEach(cell -> Cells.sign(cell) == queen, (column, cell) -> {
                queens.add(new Square(row, column));
                marks[row] = cell;
            });
        }
        for (Sign sign : signs) {
            // Dark squares may have a sign of their own, but a rare third sign is a slip.
            if (signs.size() > 2 && sign.character != queen && (sign.count < size || signs.size() == MOST_KINDS)) {
                return WrittenBoard.broken(size, List.of(), new Fault.StraySign(sign.firstRow, sign.character));
            }
        }
        WrittenBoard board = WrittenBoard.of(size, queens);
        return queen == '1' && board.board() != null ? checkNumbering(marks, board) : board;
    }

    /** Queens are all the same number, or each has its own. So a 2 among ones is a slip. */
    private static WrittenBoard checkNumbering(int[] marks, WrittenBoard board) {
        int usual = IntStream.of(marks).sorted().toArray()[marks.length / 2];
        int odd = IntStream.range(0, marks.length)
                .filter(row -> marks[row] != usual)
                .findFirst()
                .orElse(-1);
        if (odd < 0 || IntStream.of(marks).distinct().count() == marks.length) {
            return board;
        }
        return WrittenBoard.broken(
                marks.length,
                List.of(),
                new Fault.StraySign(odd, Integer.toString(marks[odd]).charAt(0)));
    }
}
