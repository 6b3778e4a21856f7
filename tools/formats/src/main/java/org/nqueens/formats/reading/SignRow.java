package org.nqueens.formats.reading;

import static java.util.stream.Collectors.joining;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/**
 * A line of a puzzle, or a list on such a line, as it is split for a board too.
 *
 * @param signs a character for each cell, with Q for any queen and a space for an empty field
 * @param start how many signs stand before it on its line
 * @param compact whether some signs have nothing between them
 */
public record SignRow(int line, String signs, int start, boolean compact) {

    public static void forEach(String text, Consumer<SignRow> action) {
        Context context = new Context(0, Context.Source.PUZZLE_FILE);
        Lookahead<Phrase> phrases =
                new Lookahead<>(new Phrases(Tokeniser.tokens(new StringReader(text)), context)::nextLine);
        while (phrases.peek(0).kind() != Kind.END_OF_TEXT) {
            Phrase first = phrases.peek(0);
            List<Phrase> runs = new ArrayList<>();
            while (phrases.peek(0).kind() != Kind.END_OF_TEXT
                    && phrases.peek(0).place().equals(first.place())) {
                runs.add(phrases.next());
            }
            boolean compact = runs.get(runs.size() - 1).is(Trait.COMPACT);
            int start = 0;
            for (String signs : rows(runs)) {
                action.accept(new SignRow((int) first.place().line(), signs, start, compact));
                start += signs.length();
            }
        }
    }

    /** A line is one row, unless it holds nothing but lists. */
    private static List<String> rows(List<Phrase> runs) {
        List<String> lists = runs.stream()
                .filter(run -> run.is(Trait.BRACKETED))
                .map(SignRow::signs)
                .toList();
        boolean onlyLists = !lists.isEmpty()
                && runs.stream()
                        .allMatch(run -> run.is(Trait.BRACKETED) || signs(run).isBlank());
        return onlyLists ? lists : List.of(runs.stream().map(SignRow::signs).collect(joining()));
    }

    private static String signs(Phrase run) {
        StringBuilder signs = new StringBuilder();
        for (int cell : run.cells().toArray()) {
            int sign = Cells.isNumber(cell) ? '0' + cell : Cells.sign(cell);
            signs.appendCodePoint(Cells.isQueen(sign) ? 'Q' : sign);
        }
        return signs.toString();
    }
}
