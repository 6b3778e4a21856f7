package org.nqueens.check;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.nqueens.api.Board;
import org.nqueens.check.read.Drawn;
import org.nqueens.check.read.Reading;
import org.nqueens.check.run.Reply;
import org.nqueens.runner.Question;
import org.nqueens.runner.Text;
import org.nqueens.runner.boards.Drawing;
import org.nqueens.runner.boards.Fault;

/** Compares one reply with the truth. Boards are compared as sets, so neither their order nor their number decides. */
record Answers(Reading reading, Question task) {

    private static final Pattern TOTAL = Pattern.compile(
            "(?im)^(?=.*\\bsolutions\\b)(?=.*\\b(total|number|found|there|count)\\b)(?!.*\\b(first|unique|distinct|fundamental|time)\\b).*\\d.*$");

    /** Returns what is wrong, adding to {@code notes} whatever was forgiven. */
    Optional<Finding> judge(Reply reply, List<Drawn> boards, Set<String> notes) {
        int n = reply.size();
        List<Board> solutions = boards.stream()
                .filter(board -> board.fault().isEmpty())
                .map(Drawn::board)
                .toList();
        List<Drawn> faulty = boards.stream()
                .filter(board -> !board.isFragment() && board.fault().isPresent())
                .toList();
        Optional<Finding> shortfall = switch (task) {
            case SOLVE -> all(reply, solutions, notes);
            case COUNT -> reading.countPlace() < 0 ? all(reply, solutions, notes) : count(reply);
            case FIND ->
                solutions.isEmpty()
                        ? Truth.example(n).map(board -> missing(n, "it gave no solution, but here is one", board))
                        : Optional.empty();
        };
        boolean none = n == 2 || n == 3; // then an untouched board may be how it says so
        boolean forgivable =
                faulty.stream().allMatch(Drawn::isPartial) && (!reply.hasValue() || (none && task == Question.FIND));
        if (!faulty.isEmpty() && shortfall.isEmpty() && forgivable) {
            notes.add("Boards that were not filled in were taken as debugging output.");
        } else if (!faulty.isEmpty()) {
            Drawn shown = faulty.stream()
                    .filter(board -> !board.isPartial())
                    .findFirst()
                    .orElse(faulty.get(0));
            Fault fault = shown.fault().orElseThrow();
            String tally = "it gave " + Text.plural(faulty.size(), "wrong board") + " and "
                    + Text.plural(solutions.size(), "right one");
            return Optional.of(Finding.wrong(n, tally + ". Here, " + fault.text(), shown.draw(fault.squares())));
        }
        if (shortfall.isPresent() && n > 3 && boards.stream().anyMatch(Drawn::isFragment)) {
            return Optional.of(Finding.unreadable(
                    reply, "some rows do not make up whole boards, so it is unclear what was meant"));
        }
        return shortfall;
    }

    private Optional<Finding> all(Reply reply, List<Board> boards, Set<String> notes) {
        int n = reply.size();
        Set<Board> distinct = new HashSet<>();
        List<Board> repeats =
                boards.stream().filter(board -> !distinct.add(board)).toList();
        long expected = Truth.count(n);
        String tally = "it gave " + Text.plural(boards.size(), "board")
                + (repeats.isEmpty() ? "" : Text.format(" (%,d distinct)", distinct.size()))
                + Text.format(" where there %s %,d", expected == 1 ? "is" : "are", expected);
        if (distinct.size() < expected) {
            Board absent = Truth.solutions(n).stream()
                    .filter(board -> !distinct.contains(board))
                    .findFirst()
                    .orElseThrow();
            return Optional.of(missing(n, tally + ". This solution is missing", absent));
        }
        if (!repeats.isEmpty() && !(repeats.size() <= 2 && reading.count(reply).equals(Optional.of(expected)))) {
            return Optional.of(
                    Finding.wrong(n, tally + ". This one is a duplicate", Drawing.of(repeats.get(0), List.of())));
        }
        if (!repeats.isEmpty()) {
            notes.add("A board is shown twice, beside a correct total.");
        }
        String total = reply.hasValue() || n < 4
                ? ""
                : TOTAL.matcher(reply.printed())
                        .results()
                        .map(MatchResult::group)
                        .collect(joining("\n"));
        List<Long> stated = Reading.numbers(total);
        return stated.contains(expected) || stated.stream().allMatch(number -> number == n)
                ? Optional.empty()
                : Optional.of(Finding.wrong(
                        n, "its boards are right, but its total is not " + expected, Finding.excerpt(total)));
    }

    private Optional<Finding> count(Reply reply) {
        int n = reply.size();
        long expected = Truth.count(n);
        List<Long> numbers = Reading.numbers(reply.answer());
        Optional<Long> given = reading.count(reply);
        boolean saysNone = numbers.stream().allMatch(number -> number == n || number <= 0)
                && !(numbers.equals(List.of((long) n)) && !reply.answer().matches("(?s).*\\p{L}.*"));
        boolean right = given.equals(Optional.of(expected))
                || (expected == 0 && saysNone)
                || (!reply.hasValue() && n > 1 && expected != n && numbers.contains(expected) && given.isEmpty());
        return right
                ? Optional.empty()
                : Optional.of(Finding.wrong(
                        n,
                        given.map(count -> Text.format("it counted %,d", count)).orElse("it gave no count")
                                + Text.format(", but the number of solutions is %,d", expected),
                        reply.hasValue() ? "" : Finding.excerpt(reply.printed())));
    }

    private static Finding missing(int size, String summary, Board board) {
        return Finding.wrong(size, summary, Drawing.of(board, List.of()));
    }
}
