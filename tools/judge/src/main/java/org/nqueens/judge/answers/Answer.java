package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Puzzle;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;
import org.nqueens.formats.reading.StatedNumber;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Printed;

/** One run, decoded: its boards by size and notation, and its numbers. Which of them are its answer is not settled here. */
public final class Answer {
    private static final int MOST_TALLIES = 100;
    private static final Pattern TIME = Pattern.compile("\\d+\\.\\d+(e-?\\d+)?|\\d+\\h*[mnu]?s\\b");

    /** The heading is null for the boards under all headings together. */
    record Group(int size, Notation notation, @Nullable String heading) {}

    private final Reply reply;
    private final Puzzle puzzle;
    private final String text;
    private final Map<Integer, Answer> atOtherSizes = new HashMap<>();
    final Map<Group, BoardTally> tallies = new LinkedHashMap<>();
    final Set<Notation> fragments = EnumSet.noneOf(Notation.class);
    final List<StatedNumber> numbers;
    private final long lines;

    /** Decodes a reply that is about a size, or about one that is not known, which is 0. */
    public Answer(Reply reply, int size) {
        this(reply, Puzzle.of(size));
    }

    public Answer(Reply reply, Puzzle puzzle) {
        this.reply = reply;
        this.puzzle = puzzle;
        Printed given = reply.hasValue() ? Printed.of(requireNonNull(reply.returned())) : reply.printed();
        text = given.ends();
        // A program that was stopped may have printed without end, and the start is enough to show a wrong board.
        try (LineNumberReader reader =
                new LineNumberReader(wasStopped() ? new StringReader(given.head()) : given.open())) {
            BoardReader.read(reader, size(), new Tallier());
            lines = reader.getLineNumber();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        numbers = tallies.isEmpty() ? StatedNumber.in(text) : outsideBoards(StatedNumber.in(text));
    }

    private final class Tallier implements BoardListener {
        @Override
        public void board(WrittenBoard board, Notation notation, Place place) {
            // A list that is no solution need not show where its columns start, so all lists are tallied together.
            Notation family = notation.isColumns() ? Notation.COLUMNS_FROM_0 : notation;
            add(new Group(board.size(), family, null), board, place);
            add(new Group(board.size(), family, place.heading()), board, place);
        }

        private void add(Group group, WrittenBoard board, Place place) {
            boolean isOwn = group.size == size();
            if (tallies.size() < MOST_TALLIES || tallies.containsKey(group) || (isOwn && group.heading == null)) {
                tallies.computeIfAbsent(group, same -> new BoardTally(isOwn ? puzzle : Puzzle.of(group.size)))
                        .add(board, place.line());
            }
        }

        @Override
        public void fragment(@Nullable Notation notation, Place place) {
            if (notation != null) {
                fragments.add(notation);
            }
        }
    }

    /** Leaves out the lines on which numbers follow each other with no word between, as those of a board do. */
    private static List<StatedNumber> outsideBoards(List<StatedNumber> numbers) {
        Map<String, Long> bare = numbers.stream()
                .filter(number -> number.label().chars().noneMatch(Character::isLetter))
                .collect(groupingBy(StatedNumber::line, counting()));
        return numbers.stream()
                .filter(number -> bare.getOrDefault(number.line(), 0L) < 3)
                .toList();
    }

    /** Returns the same run, taken to be about a size. */
    public Answer at(int size) {
        return size == size() ? this : atOtherSizes.computeIfAbsent(size, same -> new Answer(reply, size));
    }

    public Reply reply() {
        return reply;
    }

    public int size() {
        return puzzle.size();
    }

    public boolean wasStopped() {
        return reply.ending().isLimit();
    }

    /** Tells whether it was stopped after far more time than another run needed to end. */
    public boolean outlasts(Answer other) {
        return wasStopped() && !other.wasStopped() && reply.ownSeconds() > 2 * other.reply.ownSeconds();
    }

    /** Returns what it gave, or both ends of that if it is long. */
    public String text() {
        return text;
    }

    /** Returns the text without its times, which differ from run to run. */
    public String steadyText() {
        return TIME.matcher(text).replaceAll("");
    }

    BoardTally tally(@Nullable Notation notation, @Nullable String heading) {
        BoardTally tally = notation == null ? null : tallies.get(new Group(size(), notation, heading));
        return tally == null ? new BoardTally(puzzle) : tally;
    }

    /** Returns the boards of its own size, in every notation. */
    public Set<WrittenBoard> boards() {
        return Stream.of(Notation.values())
                .flatMap(notation -> tally(notation, null).inOrder.stream())
                .collect(toSet());
    }

    public boolean showsABoard() {
        return Stream.of(Notation.values()).anyMatch(this::showsABoard);
    }

    /** A list with gaps may be any array, unless there is one for each solution. */
    boolean showsABoard(Notation notation) {
        BoardTally tally = tally(notation, null);
        return tally.filledIn() > 0
                || (tally.boards() > 0 && (notation == Notation.GRID || isTheCount(tally.boards())));
    }

    public boolean showsASolution() {
        return Stream.of(Notation.values())
                .anyMatch(notation -> tally(notation, null).distinct() > 0);
    }

    /** Returns the sizes from 4 up at which it shows a solution, or else those at which it shows any board. */
    public NavigableSet<Integer> sizesShown(boolean solved) {
        NavigableSet<Integer> sizes = new TreeSet<>();
        tallies.forEach((group, tally) -> {
            if (group.size >= 4
                    && (solved ? tally.distinct() > 0 : tally.filledIn() > 0 || tally.isOneForEachSolution())) {
                sizes.add(group.size);
            }
        });
        return sizes;
    }

    /** Tells whether there is enough in it for a board, in some form that is not read here. */
    public boolean mayHoldABoard() {
        return hasFragments()
                || lines >= size()
                || text.chars()
                                .filter(sign -> sign == 'Q' || Character.isDigit(sign))
                                .limit(size())
                                .count()
                        == size();
    }

    /** Counts the lines after one, less those that hold only the brackets and commas of a list that was wrapped. */
    long linesWithTextAfter(long line) {
        List<String> known = text.lines().toList();
        return lines
                - line
                - known.stream()
                        .skip(Math.max(0, known.size() - (lines - line)))
                        .filter(each -> each.matches("\\s*[\\[\\]],?"))
                        .count();
    }

    public boolean hasFragments() {
        return !fragments.isEmpty();
    }

    /** Tells whether a number is that of the solutions at its size. */
    public boolean isTheCount(long value) {
        return size() <= ExpectedAnswers.LARGEST_PUBLISHED && value == ExpectedAnswers.count(size());
    }

    /** Returns the last number that has a label. */
    Optional<StatedNumber> number(@Nullable String label) {
        return numbers.stream().filter(number -> number.label().equals(label)).reduce((first, last) -> last);
    }

    public boolean states(long value) {
        return numbers.stream().anyMatch(number -> number.value() == value);
    }

    /** Tells whether it states a number on a line that speaks of solutions. */
    public boolean statesAsTotal(long value) {
        return numbers.stream().anyMatch(number -> number.value() == value && Words.nameATotal(number.line()));
    }
}
