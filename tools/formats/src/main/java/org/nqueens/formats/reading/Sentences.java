package org.nqueens.formats.reading;

import java.util.List;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/** Sums up the words of a line and the loose cells among them. What the words say makes no difference. */
final class Sentences {
    private Sentences() {}

    /**
     * Adds to the phrases that stand out on a line what the rest is: a pair, a damaged board, or only words.
     *
     * @param used whether any of those phrases has a part of a board
     */
    static List<Phrase> add(List<Phrase> loose, List<Phrase> kept, boolean used, Context context) {
        Cells cells = new Cells();
        int words = 0; // after the first cell
        boolean fit = false; // some cells stand together as those of a board do
        for (Phrase phrase : loose) {
            Cells some = phrase.cells();
            if (phrase.kind() == Kind.WORDS) {
                words += cells.size() > 0 ? 1 : 0;
            } else if (some.size() < Shapes.LONG_RUN) {
                some.forEach(any -> true, (index, cell) -> cells.add(cell));
                fit |= some.queens() > 0 || (some.count(Cells::isNumber) > 1 && context.mayBeColumns(some));
            }
        }
        boolean damaged = fit && cells.size() > 2 && cells.size() > 2 * words;
        boolean suspect = fit || words > 0;
        kept.replaceAll(each -> suspect && each.kind() == Kind.PAIR && context.mayBeColumns(each.cells())
                ? each.with(Trait.SUSPECT)
                : each);
        Phrase last = loose.get(loose.size() - 1);
        int count = cells.count(Cells::isNumber);
        if (!used && (count == 2 || count == 3)) {
            Phrase pair =
                    last.as(Kind.SENTENCE_PAIR, cells.only(Cells::isNumber).slice(count - 2, count));
            kept.add(damaged ? pair.with(Trait.SUSPECT) : pair);
        } else if (damaged
                && (!used || kept.stream().noneMatch(each -> each.kind() == Kind.ROW || Pairs.starts(each)))) {
            kept.add(last.as(count == 0 && !used ? Kind.UNKNOWN_FORM : Kind.DAMAGED_LIST, cells));
        } else if (!used && last.wording() != 0) {
            kept.add(last.as(Kind.WORDS, cells));
        }
        return kept;
    }
}
