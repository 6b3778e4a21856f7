package org.nqueens.judge.answers;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.formats.reading.BoardListener;
import org.nqueens.formats.reading.BoardReader;
import org.nqueens.formats.reading.Notation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;
import org.nqueens.programs.process.Printed;

/** What one reply holds: its boards by size and notation, its numbers, and what its words say. */
public final class Answer {
    private static final int MOST_TALLIES = 100;
    private static final Pattern WORD = Pattern.compile("\\b(?![QqXxOo]+\\b)\\p{L}{2,}");
    private static final Pattern NONE = Pattern.compile(
            "(?is)[\\s\\[\\]]*|\\s*-1\\s*|.*\\b(no|not|none|cannot|impossible|false|doesn't|unsolvable)\\b.*");
    private static final Pattern REFUSAL = Pattern.compile(
            "(?i)(must|should|has to|needs to) be|at (least|most)|(greater|larger|bigger|less|more) than|or (more|greater|higher)|too (small|large|big)|invalid|minimum|maximum|not (supported|allowed)|between \\d|[<>]=? ?\\d|IllegalArgument|AssertionError");

    /** The heading is null for the boards under all headings together. */
    record Group(int size, Notation notation, @Nullable String heading) {}

    private final Reply reply;
    private final int size;
    private final String text;
    final Map<Group, BoardTally> tallies = new LinkedHashMap<>();
    final Set<Notation> fragments = EnumSet.noneOf(Notation.class);
    final List<StatedNumber> numbers;
    final long lines;
    private long lastBoardLine;

    /** Reads a reply that is about a size, or about one that is not known yet, which is 0. */
    public Answer(Reply reply, int size) throws IOException {
        this.reply = reply;
        this.size = size;
        Printed given = reply.hasValue() ? Printed.of(requireNonNull(reply.returned())) : reply.printed();
        text = given.ends();
        numbers = StatedNumber.in(text);
        // A program that was stopped has given no answer, but the start of its output may show its size.
        try (LineNumberReader reader =
                new LineNumberReader(reply.ending().isLimit() ? new StringReader(given.head()) : given.open())) {
            BoardReader.read(reader, size, new Tallier());
            lines = reader.getLineNumber();
        }
    }

    private final class Tallier implements BoardListener {
        @Override
        public void board(WrittenBoard board, Notation notation, Place place) {
            lastBoardLine = board.size() == size ? place.line() : lastBoardLine;
            add(new Group(board.size(), family(notation), null), board, place);
            add(new Group(board.size(), family(notation), place.heading()), board, place);
        }

        private void add(Group group, WrittenBoard board, Place place) {
            if (tallies.size() < MOST_TALLIES
                    || tallies.containsKey(group)
                    || (group.heading == null && group.size == size)) {
                tallies.computeIfAbsent(group, same -> new BoardTally(board.size()))
                        .add(board, place.line());
            }
        }

        @Override
        public void fragment(@Nullable Notation notation, Place place) {
            if (notation != null) {
                fragments.add(notation);
            }
        }

        /** A list that is no solution need not show where its columns start, so all lists are tallied together. */
        private static Notation family(Notation notation) {
            return notation.isColumns() ? Notation.COLUMNS_FROM_0 : notation;
        }
    }

    public Reply reply() {
        return reply;
    }

    public int size() {
        return size;
    }

    /** Returns the answer, or both its ends if it is long. */
    public String text() {
        return text;
    }

    /** Returns the text without its times, which differ from run to run. */
    public String steadyText() {
        return text.replaceAll(
                "(?im)\\d+\\.\\d+(e-?\\d+)?|\\d+\\h*[mnu]?s\\b|\\b(time|elapsed|took)\\b[^\\d\\n]*\\d+", "");
    }

    BoardTally tally(@Nullable Notation notation, @Nullable String heading) {
        return requireNonNullElse(
                notation == null ? null : tallies.get(new Group(size, notation, heading)), new BoardTally(size));
    }

    /** Returns the tallies of its own size, one for each notation. */
    Stream<BoardTally> ownTallies() {
        return Stream.of(Notation.values()).map(notation -> tally(notation, null));
    }

    public boolean showsABoard() {
        return ownTallies().anyMatch(tally -> tally.filledIn() > 0)
                || tally(Notation.GRID, null).set.boards() > 0;
    }

    public boolean showsASolution() {
        return ownTallies().anyMatch(tally -> tally.distinct() > 0);
    }

    /** Returns the sizes from 4 up at which it shows a solution, or else those at which it shows any full board. */
    public NavigableSet<Integer> sizesShown(boolean solved) {
        return tallies.entrySet().stream()
                .filter(entry -> entry.getKey().size >= 4
                        && (solved
                                        ? entry.getValue().distinct()
                                        : entry.getValue().filledIn())
                                > 0)
                .map(entry -> entry.getKey().size)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Optional<StatedNumber> number(@Nullable String key) {
        return numbers.stream().filter(number -> number.key().equals(key)).findFirst();
    }

    public boolean states(long value) {
        return numbers.stream().anyMatch(number -> number.value() == value);
    }

    /** Returns a line that seems to give the number of solutions, unless the true one stands anywhere but in a label. */
    public Optional<String> doubtfulTotal() {
        if (size < 4 || sizesShown(true).size() > 1) {
            return Optional.empty(); // its numbers may be about other sizes
        }
        long count = ExpectedAnswers.count(size);
        boolean statesCount = numbers.stream()
                .filter(number -> number.value() == count)
                .anyMatch(number -> numbers.stream().noneMatch(label -> label.isContinuedBy(number)));
        if (statesCount) {
            return Optional.empty();
        }
        return numbers.stream()
                .filter(number -> number.claimsToBeTheTotal() && number.namesSolutions())
                .filter(number -> number.value() != size || number.isBesideSolutions())
                .map(StatedNumber::line)
                .findFirst();
    }

    public boolean saysNone() {
        return NONE.matcher(text).matches();
    }

    /** Tells whether it declines its size, in so many words, by its exit code, or by asking again. Words that its usual answer starts with too are only its prompt. */
    public boolean isRefusal(Answer usual) {
        int prompt = Arrays.mismatch(text.toCharArray(), usual.text.toCharArray());
        String said = (prompt < 0 ? text : text.substring(text.lastIndexOf(' ', prompt) + 1))
                + (reply.crash() == null ? reply.stderr() : reply.crash().message());
        boolean quits = size < 4
                && reply.exitCode() > 0
                && usual.reply.exitCode() == 0 // a "void main" in C exits with any code
                && reply.crash() == null
                && !reply.wasKilled();
        return !reply.hasValue()
                && !showsABoard()
                && (REFUSAL.matcher(said).find()
                        || quits
                        || (reply.ending() == Execution.Ending.WANTED_MORE_INPUT && !saysNone()));
    }

    /** Tells whether it shows what may be boards, whole or not. */
    public boolean showsPartsOfBoards() {
        return showsABoard() || fragments.contains(Notation.GRID);
    }

    public boolean hasNoFragments() {
        return fragments.isEmpty();
    }

    /** Returns the lines from its last board on, with the line that introduces that board, unless that tells of a restart. */
    String closingLines() {
        List<String> all = text.lines().toList();
        int board = (int) Math.max(0, Math.min(all.size() - 1, all.size() - (lines - lastBoardLine) - 1));
        int start = board;
        while (start > 0 && start > board - 3 && !WORD.matcher(all.get(start)).find()) {
            start--;
        }
        return all.stream()
                .skip(start)
                .filter(line -> !line.matches("(?i).*(restarting|retrying|again).*"))
                .collect(joining("\n"));
    }

    public Set<String> closingWords() {
        return WORD.matcher(closingLines()).results().map(MatchResult::group).collect(toSet());
    }

    /** Returns the sizes whose true count it states: beside the size, or alone if the count is too large to be chance. */
    public List<Integer> sizesCounted() {
        return IntStream.rangeClosed(4, Reading.LARGEST_COUNTED)
                .filter(n -> numbers.stream()
                        .anyMatch(number -> number.value() == ExpectedAnswers.count(n)
                                && (n >= 8 || states(n) || numbers.size() == 1 || number.claimsToBeTheTotal())))
                .boxed()
                .toList();
    }
}
