package org.nqueens.check.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nqueens.api.Square;
import org.nqueens.check.run.Reply;

/**
 * Boards drawn cell by cell, in whatever signs the program uses. A line is read from its end, so that a prompt or a
 * label before the cells does no harm, and it may hold any whole number of rows.
 *
 * @param words whether a cell is a word, like {@code 10}, {@code Q3} or {@code True}, rather than one character
 */
record GridLayout(boolean words, String queen, Set<String> empty) implements Layout {

    private static final Pattern SEPARATORS = Pattern.compile("[\\h,;|\\[\\](){}\"'\\u2500-\\u257F\\uFE0F]+");
    private static final Pattern BLANK_CELL =
            Pattern.compile("(?<=[|\\u2502]) +(?=[|\\u2502])|(?<=\\[) +(?=])|(?<=['\"]) (?=['\"])");
    private static final Pattern NUMBERED = Pattern.compile("[Qq]?[1-9]\\d*");
    private static final String BLANK = "\u2423";

    /** Guesses layouts from the commonest signs, on lines that are a whole number of rows long. */
    static List<Layout> guesses(List<Reply> samples) {
        List<Layout> guesses = new ArrayList<>();
        for (boolean words : new boolean[] {false, true}) {
            Map<String, Integer> counts = new TreeMap<>();
            for (Reply sample : samples) {
                lines(sample.answer())
                        .limit(5000)
                        .map(line -> cells(line.replaceFirst(".*[:?=] *(?=.{4})", ""), words))
                        .filter(cells -> cells.size() >= sample.size()
                                && cells.size() % sample.size() <= 1
                                && cells.stream().distinct().count() <= 4)
                        .flatMap(List::stream)
                        .forEach(cell -> counts.merge(cell, 1, Integer::sum));
            }
            List<String> signs = counts.keySet().stream()
                    .sorted(Comparator.comparing(counts::get).reversed())
                    .limit(4)
                    .toList();
            List<String> empties = signs.stream()
                    .filter(sign -> !NUMBERED.matcher(sign).matches())
                    .toList();
            for (String empty : empties) {
                for (String queen : Stream.concat(signs.stream(), Stream.of("Q"))
                        .distinct()
                        .filter(sign -> !sign.equals(empty))
                        .toList()) {
                    guesses.add(new GridLayout(words, queen, Set.of(empty)));
                }
            }
            if (signs.size() >= 3 && empties.containsAll(signs.subList(0, 2))) { // light and dark squares
                guesses.add(new GridLayout(words, signs.get(2), Set.of(signs.get(0), signs.get(1))));
            }
        }
        return guesses;
    }

    private static Stream<String> lines(String text) {
        return text.replace("\\n", "\n").lines();
    }

    private static List<String> cells(String line, boolean words) {
        Stream<String> tokens = SEPARATORS
                .splitAsStream(BLANK_CELL.matcher(line).replaceAll(BLANK))
                .filter(token -> !token.isEmpty());
        return words
                ? tokens.map(token -> NUMBERED.matcher(token).matches() ? "1" : token)
                        .toList()
                : tokens.flatMap(token -> token.codePoints().mapToObj(Character::toString))
                        .toList();
    }

    @Override
    public List<Drawn> read(String text, int size) {
        List<List<List<String>>> runs = new ArrayList<>(List.of(new ArrayList<>())); // of rows with nothing between
        for (String line : lines(text).toList()) {
            List<String> cells = cells(line, words);
            int start = cells.size();
            while (start > 0 && (queen.equals(cells.get(start - 1)) || empty.contains(cells.get(start - 1)))) {
                start--;
            }
            start += (cells.size() - start) % size;
            boolean hasRows = start < cells.size()
                    && (start == 0 || cells.subList(start, cells.size()).contains(queen));
            if (!hasRows || start > 1) {
                runs.add(new ArrayList<>());
            }
            for (int from = start; hasRows && from < cells.size(); from += size) {
                runs.get(runs.size() - 1).add(cells.subList(from, from + size));
            }
        }
        return boards(runs, size);
    }

    /** Cuts runs into boards. Short runs are joined, as when rows are ruled apart, and rules that look like rows go. */
    private List<Drawn> boards(List<List<List<String>>> runs, int size) {
        List<Drawn> boards = new ArrayList<>();
        List<List<String>> rows = new ArrayList<>();
        for (List<List<String>> run : runs) {
            if (run.size() >= size) {
                cut(rows, size, boards);
            }
            rows.addAll(run);
            if (rows.size() >= size) {
                cut(rows, size, boards);
            }
        }
        cut(rows, size, boards);
        return boards;
    }

    private void cut(List<List<String>> rows, int size, List<Drawn> boards) {
        long withQueens = rows.stream().filter(row -> row.contains(queen)).count();
        if (rows.size() % size != 0 || (withQueens > 0 && withQueens % size == 0)) {
            rows.removeIf(row -> !row.contains(queen));
        }
        for (int first = 0; first < rows.size(); first += size) {
            List<Square> queens = new ArrayList<>();
            for (int row = 0; row < size && first + row < rows.size(); row++) {
                for (int column = 0; column < size; column++) {
                    if (rows.get(first + row).get(column).equals(queen)) {
                        queens.add(new Square(row, column));
                    }
                }
            }
            boards.add(new Drawn(size, queens, "", first + size > rows.size()));
        }
        rows.clear();
    }

    @Override
    public boolean isNumeric() {
        return queen.matches("\\d") || empty.contains("0");
    }

    @Override
    public String description() {
        return "grids with " + (words && queen.equals("1") ? "numbers" : queen) + " for a queen and "
                + String.join(" or ", new TreeSet<>(empty)) + " for an empty square";
    }
}
