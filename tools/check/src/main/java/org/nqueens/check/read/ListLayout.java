package org.nqueens.check.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nqueens.api.Square;

/** Boards as the column of each row's queen: in any brackets, or bare at the end of a line. */
record ListLayout(int origin) implements Layout {

    static final Pattern BRACKETED = Pattern.compile("[\\[({<]([-\\d\\h,;'\"]*+)[\\])}>]");
    private static final Pattern LABEL = Pattern.compile("^.*(?:[\\p{L}:=>?!]|\\d[.)]\\h)");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)-?\\d{1,9}");

    static int[] numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group()))
                .toArray();
    }

    @Override
    public List<Drawn> read(String text, int size) {
        List<Drawn> boards = new ArrayList<>();
        for (String line : text.lines().toList()) {
            List<int[]> lists = BRACKETED
                    .matcher(line)
                    .results()
                    .map(found -> numbers(found.group(1)))
                    .toList();
            if (!lists.isEmpty()) {
                lists.stream().filter(list -> list.length == size).forEach(list -> boards.add(board(list, 0, size)));
                continue;
            }
            int[] bare = numbers(LABEL.matcher(line).replaceFirst(""));
            int first = bare.length == size + 1 && LABEL.matcher(line).find() ? 1 : 0; // as in "Solution 3  1 3 0 2"
            for (int from = first; (bare.length - first) % size == 0 && from < bare.length; from += size) {
                boards.add(board(bare, from, size));
            }
        }
        return boards;
    }

    private Drawn board(int[] columns, int from, int size) {
        return Drawn.of(
                size,
                IntStream.range(0, size)
                        .mapToObj(row -> new Square(row, columns[from + row] - origin))
                        .toList());
    }

    @Override
    public boolean isNumeric() {
        return true;
    }

    @Override
    public String description() {
        return "lists of " + (origin == 0 ? "zero" : "one") + "-based columns";
    }
}
