package org.nqueens.check.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nqueens.api.Square;
import org.nqueens.check.run.Reply;

/**
 * Boards as a pair of coordinates for each queen.
 *
 * @param pair matches one queen, with the row and the column as its groups
 */
record PairLayout(Pattern pair, int origin, String example) implements Layout {

    private static final Pattern BRACKETED = Pattern.compile("[\\[({<]\\h*(\\d{1,9})[\\h,;]+(\\d{1,9})\\h*[\\])}>]");
    private static final Pattern CHESS = Pattern.compile("\\bQ?([a-zA-P])(\\d{1,2})\\b");

    /** Guesses brackets, chess notation, and the commonest sentence with two numbers, like "row 1, column 3". */
    static List<Layout> guesses(List<Reply> samples) {
        List<Layout> guesses = new ArrayList<>(List.of(
                new PairLayout(BRACKETED, 0, "(0, 1)"),
                new PairLayout(BRACKETED, 1, "(1, 2)"),
                new PairLayout(CHESS, 1, "b1")));
        Map<String, Long> shapes = samples.stream()
                .flatMap(sample -> sample.answer().lines().limit(5000))
                .filter(line -> line.length() < 80 && List.of(2, 3).contains(ListLayout.numbers(line).length))
                .collect(Collectors.groupingBy(
                        line -> line.strip().replaceAll("\\d+", "0"), TreeMap::new, Collectors.counting()));
        shapes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .ifPresent(shape -> {
                    List<String> words =
                            Stream.of(shape.split("0", -1)).map(Pattern::quote).toList();
                    int last = words.size() - 1;
                    Pattern sentence = Pattern.compile("(?m)" + String.join("\\d+", words.subList(0, last - 1))
                            + "(\\d{1,9})" + words.get(last - 1) + "(\\d{1,9})" + words.get(last) + "\\h*$");
                    guesses.addAll(List.of(new PairLayout(sentence, 0, shape), new PairLayout(sentence, 1, shape)));
                });
        return guesses;
    }

    @Override
    public List<Drawn> read(String text, int size) {
        List<Square> queens = pair.matcher(text)
                .results()
                .map(found -> new Square(coordinate(found.group(1)), coordinate(found.group(2))))
                .toList();
        List<Drawn> boards = new ArrayList<>();
        for (int from = 0; from < queens.size(); from += size) {
            boards.add(
                    from + size <= queens.size()
                            ? Drawn.of(size, queens.subList(from, from + size))
                            : new Drawn(size, List.of(), "", true));
        }
        return boards;
    }

    private int coordinate(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text) - origin
                : Character.toLowerCase(text.charAt(0)) - 'a';
    }

    @Override
    public boolean isNumeric() {
        return false;
    }

    @Override
    public String description() {
        return (origin == 0 ? "zero" : "one") + "-based coordinates, like " + example;
    }
}
