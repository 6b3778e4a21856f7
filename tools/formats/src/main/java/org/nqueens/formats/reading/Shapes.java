package org.nqueens.formats.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.formats.reading.Phrase.Kind;
import org.nqueens.formats.reading.Phrase.Trait;

/** Tells by its shape whether a run of cells is a row, a list or a pair, or only a part of a sentence. */
final class Shapes {
    /** Fewer cells than this often occur in sentences, so they count only in brackets or at the end of a line. */
    static final int LONG_RUN = 4;

    /** A program's counters pass through shorter numbers that are solutions by chance, as in "total: 2031". */
    private static final int LONG_NUMBER = 6;

    private Shapes() {}

    /** Says what a run is, unless it is only padding or a name such as Q1. */
    static Optional<Phrase> of(Phrase run, Token lastCell, Context context) {
        Phrase phrase = run;
        Cells cells = run.cells();
        boolean isWide = lastCell.text().length() > 1 && lastCell.kind() != Token.Kind.QUEEN;
        if (cells.count(cell -> cell == Cells.EMPTY_FIELD) > 0 && (isWide || !hasEmptySquares(cells))) {
            cells = cells.only(cell -> cell != Cells.EMPTY_FIELD);
        }
        boolean isAName = cells.size() == 1 && lastCell.kind() == Token.Kind.QUEEN && context.expectedSize != 1;
        if (cells.size() == 0 || (isAName && !run.is(Trait.BRACKETED))) {
            return Optional.empty();
        } else if (isWide && isRowInOneToken(cells.size(), lastCell, run.wording() != 0, context)) {
            cells = Cells.of(lastCell.text());
            phrase = phrase.with(Trait.COMPACT);
            phrase = run.wording() != 0 && cells.areNumbers() ? phrase.with(Trait.DIGITS) : phrase;
        } else if (cells.size() == 1 && lastCell.value() >= 100 && context.lastWasDigits(run, lastCell.text())) {
            return Optional.of(run.as(Kind.DAMAGED_LIST, cells));
        }
        boolean isList =
                cells.isList() && (phrase.is(Trait.COMPACT) || context.isWholeGrid(cells) || !mayBeALabelledRow(cells));
        if (isList && !cells.areNumbers()) {
            if (!signsOnlySeparate(cells)) {
                return Optional.of(phrase.as(Kind.DAMAGED_LIST, cells));
            }
            cells = cells.only(Cells::isNumber);
        }
        if (cells.size() == 2 && cells.areNumbers() && context.expectedSize != 2) {
            return Optional.of(phrase.as(Kind.PAIR, cells));
        }
        return Optional.of(
                phrase.as(isList || (cells.size() == 1 && cells.areNumbers()) ? Kind.LIST : Kind.ROW, cells));
    }

    /** Empty fields are squares only in a row that shows nothing but its queens and perhaps a label. */
    private static boolean hasEmptySquares(Cells cells) {
        int shown = cells.count(cell -> cell != Cells.EMPTY_FIELD);
        boolean labelled = shown > 1
                && cells.size() > LONG_RUN
                && Character.isLetterOrDigit(Cells.sign(cells.get(0)))
                && !cells.isList()
                && cells.count(cell -> cell == Cells.cell('.')) == 0;
        int marks = shown - (labelled ? 1 : 0);
        return shown > 0 && (marks == 1 || marks <= cells.queens());
    }

    /** Tells a row such as .Q., 0100 or 2413 from a number such as a total. Zeros and ones may follow a label. */
    private static boolean isRowInOneToken(int cells, Token last, boolean inASentence, Context context) {
        String text = last.text();
        int size = text.length();
        if (cells > 2 || last.kind() != Token.Kind.NUMBER) {
            return cells == 1 && last.kind() == Token.Kind.SIGNS;
        } else if (cells == 2) {
            return size >= LONG_RUN && !inASentence && text.matches("[01]+");
        } else if (size < LONG_RUN) {
            return size == context.expectedSize && !inASentence && text.matches("[01.]+");
        }
        int highestDigit = '0' + (size > 10 ? 1 : size);
        boolean mayShowASize =
                context.knownSize() == 0 && (size >= LONG_NUMBER || context.source != Context.Source.OUTPUT);
        return text.chars().allMatch(digit -> digit >= '0' && digit <= highestDigit)
                && (!inASentence || mayShowASize || size == context.knownSize());
    }

    /** Tells whether it would be no list without its first cell, and without the last if that repeats it. */
    private static boolean mayBeALabelledRow(Cells cells) {
        int size = cells.size();
        return size > LONG_RUN
                && cells.count(cell -> cell > 0) <= 3
                && !cells.slice(1, cells.get(size - 1) == cells.get(0) ? size - 1 : size)
                        .isList();
    }

    /** Tells "- 1 3 0 2" and "0 -> 1, 1 -> 3" from a list in which a sign has taken the place of a number. */
    private static boolean signsOnlySeparate(Cells cells) {
        int numbers = cells.count(Cells::isNumber);
        boolean hasBullet = !Cells.isNumber(cells.get(0));
        int last = cells.get(cells.size() - 1);
        boolean hasEndMark = !Cells.isNumber(last) && !Character.isLetterOrDigit(Cells.sign(last));
        int inner = cells.size() - numbers - (hasBullet ? 1 : 0) - (hasEndMark ? 1 : 0);
        boolean regular = inner == numbers - 1 || 2 * inner == numbers || inner == numbers / 2 - 1;
        return inner == 0 || (regular && (inner > 1 || numbers == 2));
    }

    /** Keeps the phrases that stand out on a line. Its words, and the loose cells among them, are summed up in one. */
    static List<Phrase> select(List<Phrase> line, Context context) {
        List<Phrase> kept = new ArrayList<>();
        List<Phrase> loose = new ArrayList<>();
        boolean used = false;
        for (int i = 0; i < line.size(); i++) {
            Phrase phrase = i == 0 ? line.get(0) : withGluedSign(line.get(i - 1), line.get(i), context);
            int size = phrase.cells().size();
            boolean isLast = i == line.size() - 1 || line.get(i + 1).kind() == Kind.END_OF_LIST;
            if (!standsOut(phrase, isLast && (i == 0 || (!used && size == context.expectedSize)), context)) {
                loose.add(phrase);
                continue;
            }
            used |= phrase.kind() != Kind.END_OF_LIST;
            if (phrase.kind() == Kind.ROW && context.isWholeGrid(phrase.cells())) {
                for (int from = 0; from < size; from += context.expectedSize) {
                    kept.add(phrase.as(Kind.ROW, phrase.cells().slice(from, from + context.expectedSize)));
                }
            } else {
                kept.add(phrase);
            }
        }
        return loose.isEmpty() ? kept : Sentences.add(loose, kept, used, context);
    }

    /** The sign at the end of a prompt may be the first cell of a row. */
    private static Phrase withGluedSign(Phrase prompt, Phrase row, Context context) {
        if (prompt.kind() != Kind.WORDS
                || prompt.cells().size() != 1
                || row.kind() != Kind.ROW
                || row.cells().size() + 1 != context.expectedSize
                || Cells.isNumber(row.cells().get(0))) {
            return row;
        }
        Cells cells = Cells.of(prompt.cells().get(0));
        row.cells().forEach(any -> true, (index, cell) -> cells.add(cell));
        return row.as(Kind.ROW, cells);
    }

    private static boolean standsOut(Phrase phrase, boolean mayBeShort, Context context) {
        boolean isLong = mayBeShort || phrase.cells().size() >= LONG_RUN || phrase.is(Trait.BRACKETED);
        return switch (phrase.kind()) {
            case WORDS -> false;
            case PAIR -> isLong;
            case ROW -> isLong && !Row.of(phrase).isText();
            case LIST -> isLong && (phrase.wording() == 0 || Columns.arePlausible(phrase.cells(), context));
            default -> true;
        };
    }
}
