package org.nqueens.formats.reading;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.nqueens.api.Puzzle;
import org.nqueens.formats.BadInput;
import org.nqueens.formats.Text;

/** Numbers and signs that stand together. Equal neighbours are stored once, so a wide row takes little room. */
final class Cells {
    /** A cell is a number, or this plus the code point of a sign. */
    private static final int SIGN = Integer.MIN_VALUE;

    /** Nothing, between commas or tabs. It may be an empty square, or only padding. */
    static final int EMPTY_FIELD = SIGN;

    private int[] cells = new int[4];
    private byte[] repeats = new byte[4];
    private int stored;
    private int size;

    static Cells of(int... cells) {
        Cells all = new Cells();
        for (int cell : cells) {
            all.add(cell);
        }
        return all;
    }

    /** Takes each character for a cell. */
    static Cells of(String word) {
        Cells all = new Cells();
        for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
            all.add(cell(word.codePointAt(i)));
        }
        return all;
    }

    static int cell(int character) {
        return character >= '0' && character <= '9' ? character - '0' : SIGN + (character == 'q' ? 'Q' : character);
    }

    /** Returns the character that a cell stands for in a grid, where queens may be numbered. */
    static int sign(int cell) {
        if (isNumber(cell)) {
            return cell > 0 ? '1' : cell == 0 ? '0' : '-';
        }
        return cell == EMPTY_FIELD ? ' ' : cell - SIGN;
    }

    static boolean isNumber(int cell) {
        return cell > SIGN + Character.MAX_CODE_POINT;
    }

    /** Tells whether a character can only mean a queen. */
    static boolean isQueen(int sign) {
        return sign == 'Q' || sign == 'q' || sign == '\u2655' || sign == '\u265B' || sign == 0x1F451;
    }

    /** Tells whether a character is one that borders are drawn with. */
    static boolean isStroke(int sign) {
        return sign == '-' || sign == '+' || (sign >= '\u2500' && sign <= '\u257F');
    }

    void add(int cell) {
        if (++size > Puzzle.MAX_SIZE + 1) {
            throw new BadInput(Text.format("a board has more than %,d columns", Puzzle.MAX_SIZE));
        } else if (stored == 0 || cells[stored - 1] != cell || repeats[stored - 1] == Byte.MAX_VALUE) {
            if (stored == cells.length) {
                cells = Arrays.copyOf(cells, stored + stored / 2 + 8);
                repeats = Arrays.copyOf(repeats, cells.length);
            }
            cells[stored++] = cell;
        }
        repeats[stored - 1]++;
    }

    int size() {
        return size;
    }

    /** Takes time in proportion to the index. */
    int get(int index) {
        int i = 0;
        for (int end = repeats[0]; end <= index; end += repeats[i]) {
            i++;
        }
        return cells[i];
    }

    int count(IntPredicate wanted) {
        int count = 0;
        for (int i = 0; i < stored; i++) {
            count += wanted.test(cells[i]) ? repeats[i] : 0;
        }
        return count;
    }

    int queens() {
        return count(cell -> isQueen(sign(cell)));
    }

    boolean areNumbers() {
        return count(Cells::isNumber) == size;
    }

    /** Tells whether its numbers are more than one queen's mark among zeros, and more than zeros and ones. */
    boolean isList() {
        return count(cell -> cell > 1) > 0 && count(cell -> cell > 0) > 1;
    }

    interface Visitor {
        void visit(int index, int cell);
    }

    void forEach(IntPredicate wanted, Visitor visitor) {
        for (int i = 0, start = 0; i < stored; start += repeats[i++]) {
            for (int index = start; index < start + repeats[i] && wanted.test(cells[i]); index++) {
                visitor.visit(index, cells[i]);
            }
        }
    }

    Cells only(IntPredicate wanted) {
        Cells kept = new Cells();
        forEach(wanted, (index, cell) -> kept.add(cell));
        return kept;
    }

    Cells slice(int from, int to) {
        Cells kept = new Cells();
        forEach(any -> true, (index, cell) -> {
            if (index >= from && index < to) {
                kept.add(cell);
            }
        });
        return kept;
    }

    int[] toArray() {
        int[] all = new int[size];
        forEach(any -> true, (index, cell) -> all[index] = cell);
        return all;
    }
}
