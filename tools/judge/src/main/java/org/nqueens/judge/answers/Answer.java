package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardListener.Place;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;
import org.nqueens.formats.reading.StatedNumber;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Printed;

/** The boards and the numbers in the output of one run. A {@link Reading} says which of them count. */
public final class Answer {
    /** The forms in which a board is written. A wrong list need not show where its columns start, so lists are one form. */
    static final List<Notation> FORMS = List.of(Notation.GRID, Notation.COLUMNS_FROM_0, Notation.SQUARES);

    private static final int MOST_TALLIES = 100;

    /** The board of n = 1 as a grid of 0 and 1, which the reader takes for a list. */
    private static final Pattern GRID_OF_ONE = Pattern.compile("(?m)^[\\h\\[|]*1[\\h\\]|]*$");

    record Group(int size, Notation form) {}

    private final Reply reply;
    private final Puzzle puzzle;
    private final String text;
    final Map<Group, BoardTally> tallies = new LinkedHashMap<>();
    final Set<Notation> fragments = EnumSet.noneOf(Notation.class);
    final List<StatedNumber> numbers;
    final long lines;

    /** Reads a reply that is about a size, or about one that is not known, which is 0. */
    public Answer(Reply reply, int size) {
        this(reply, Puzzle.of(size));
    }

    public Answer(Reply reply, Puzzle puzzle) {
        this.reply = reply;
        this.puzzle = puzzle;
        Printed given = reply.hasValue() ? Printed.of(requireNonNull(reply.returned())) : reply.printed();
        text = given.ends();
        // A run that was cut may have printed without end, and the start is enough to show a wrong board.
        try (LineNumberReader reader = new LineNumberReader(wasCut() ? new StringReader(given.head()) : given.open())) {
            BoardReader.read(reader, size(), new Tallier());
            lines = reader.getLineNumber();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        numbers = outsideBoards(StatedNumber.in(text));
    }

    private final class Tallier implements BoardListener {
        @Override
        public void board(WrittenBoard board, Notation notation, Place place) {
            Group group = new Group(board.size(), formOf(notation));
            boolean isOwn = group.size == size();
            // Two or three short lines of a title make a damaged board too easily.
            boolean mayBeText = board.size() < 4 && board.defect() != null && !reply.hasValue();
            if (!mayBeText && (isOwn || tallies.size() < MOST_TALLIES || tallies.containsKey(group))) {
                tallies.computeIfAbsent(group, same -> new BoardTally(isOwn ? puzzle : Puzzle.of(group.size)))
                        .add(board, place.line());
            }
        }

        @Override
        public void fragment(@Nullable Notation notation, Place place) {
            if (notation != null) {
                fragments.add(formOf(notation));
            }
        }

        private static Notation formOf(Notation notation) {
            return notation.isColumns() ? Notation.COLUMNS_FROM_0 : notation;
        }
    }

    /** Leaves out the lines on which three numbers stand with no word beside them, as those of a board do. */
    private List<StatedNumber> outsideBoards(List<StatedNumber> all) {
        boolean hasBoards = ownBoards().findAny().isPresent();
        Map<String, Long> bare = all.stream()
                .filter(number -> hasBoards && number.label().chars().noneMatch(Character::isLetter))
                .collect(groupingBy(StatedNumber::line, counting()));
        return all.stream()
                .filter(number -> bare.getOrDefault(number.line(), 0L) < 3)
                .toList();
    }

    static boolean isTheCount(long value, int size) {
        return size <= ExpectedAnswers.LARGEST_PUBLISHED && value == ExpectedAnswers.count(size);
    }

    public Reply reply() {
        return reply;
    }

    public int size() {
        return puzzle.size();
    }

    /** Tells whether the answer at the next size, some ten times as long, could still be read in a moment. */
    public boolean isShort() {
        return lines < 20_000 && ownBoards().allMatch(boards -> boards.full() < 1000);
    }

    /** Tells whether it was stopped at a limit. */
    public boolean wasCut() {
        return reply.ending().isLimit();
    }

    public boolean isOneNumber() {
        return text.strip().matches("\\D*\\d+\\D*") && !text.contains("[");
    }

    /** Returns what it gave, or both ends of that if it is long. */
    public String text() {
        return text;
    }

    /** Returns its boards of its own size in a form. */
    BoardTally boards(@Nullable Notation form) {
        BoardTally tally = form == null ? null : tallies.get(new Group(size(), form));
        if (tally == null
                && size() == 1
                && form == Notation.GRID
                && GRID_OF_ONE.matcher(text).find()) {
            tally = new BoardTally(puzzle);
            tally.add(WrittenBoard.of(Board.of(0)), lines);
        }
        return tally == null ? new BoardTally(puzzle) : tally;
    }

    /** Tells whether it shows a board of its own size. A list with gaps may be any array, and an empty grid is no answer. */
    boolean showsABoard(Notation form) {
        BoardTally boards = boards(form);
        return boards.full() > 0
                || (boards.boards() > 0 && boards.isOneBoardForEachSolution())
                || ((form == Notation.GRID || reply.hasValue()) && !boards.areAllEmpty());
    }

    public boolean showsABoard() {
        return FORMS.stream().anyMatch(this::showsABoard);
    }

    public boolean showsASolution() {
        return ownBoards().anyMatch(boards -> boards.distinct() > 0);
    }

    /** Returns its boards of its own size in each form, or those of all sizes from 4 up if it has none. */
    Stream<BoardTally> ownBoards() {
        return tallies.entrySet().stream()
                .filter(each -> size() == 0 ? each.getKey().size >= 4 : each.getKey().size == size())
                .map(Map.Entry::getValue);
    }

    /**
     * Rule 3, a fixed n: lists the sizes from 4 up at which it shows a true solution, or a square grid with a queen.
     * So {@code [1, 3, 0, 2]} shows n = 4, and {@code [3, 3, 0, 2]} alone shows nothing.
     */
    public NavigableSet<Integer> sizesShown() {
        NavigableSet<Integer> sizes = new TreeSet<>();
        tallies.forEach((group, boards) -> {
            boolean isGrid = group.form == Notation.GRID
                    && (boards.full() > 0
                            || boards.isOneBoardForEachSolution()
                            || boards.inOrder.stream()
                                    .anyMatch(board -> !board.queens().isEmpty()));
            if (group.size >= 4 && (isGrid || boards.distinct() > 0)) {
                sizes.add(group.size);
            }
        });
        return sizes;
    }

    /** Tells whether there is enough in it for a board, in some form that is not read here. */
    boolean mayHoldABoard() {
        long signs = text.chars()
                .filter(sign -> sign == 'Q' || Character.isDigit(sign))
                .count();
        return !fragments.isEmpty()
                || (reply.hasValue() ? !isOneNumber() && signs >= size() : lines >= size() || signs >= size());
    }
}
