package org.nqueens.lookahead;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.nqueens.api.Search;
import org.nqueens.api.Square;
import org.nqueens.api.Steps;

/** What a trace is told of one inference, from the domains before and after it. */
record Pruning(Domains before, Domains after) {

    /** So many values that lost their support are named. The marks show them all. */
    private static final int MOST_NAMED = 2;

    static void explain(Search search, Domains before, Domains after) {
        if (after.unassigned().length > 0) {
            Pruning pruning = new Pruning(before, after);
            search.because(pruning::sentences, pruning::mark);
        }
    }

    /** Explains the inference that is made before the first queen. */
    static void explainStart(Search search, Domains before, Domains after) {
        Pruning pruning = new Pruning(before, after);
        search.because(
                () -> pruning.removed().isEmpty()
                        ? "Every value has support in every other row, so nothing is removed yet."
                        : pruning.sentences(),
                pruning::mark);
    }

    static String whyThisRow(Domains domains, int row) {
        return "No row had fewer values than row " + row + ", with " + domains.size(row) + ".";
    }

    static String whyThisColumn(Domains domains, int row, int column) {
        return "No untried column rules out fewer values than this one, with "
                + domains.ruledOut(new Steps() {}, row, column) + ".";
    }

    private String sentences() {
        List<Square> unsupported = removed().stream().filter(this::isUnattacked).toList();
        int attacked = removed().size() - unsupported.size();
        String named = unsupported.stream()
                .limit(MOST_NAMED)
                .map(value -> value + " in row " + cause(value))
                .collect(joining(", "));
        String more = unsupported.size() > MOST_NAMED ? ", and " + (unsupported.size() - MOST_NAMED) + " more" : "";
        return (attacked == 0 ? "" : "She removes " + attacked + (attacked == 1 ? " value (x). " : " values (x). "))
                + (named.isEmpty() ? "" : "Support is lost (r) for " + named + more + ". ")
                + outcome();
    }

    private String outcome() {
        for (int row : after.unassigned()) {
            if (after.size(row) == 0) {
                return "Row " + row + " has no value left: a dead end.";
            }
        }
        return IntStream.of(after.unassigned())
                .mapToObj(row -> Integer.toString(after.size(row)))
                .collect(joining(", ", "Domain sizes, from the top: ", "."));
    }

    /** Marks a value with "x" if the new queen removed it, with the row in which it lost its support, or as gone before. */
    private String mark(int row, int column) {
        Square value = new Square(row, column);
        if (after.isAssigned(row) || after.contains(row, column)) {
            return "";
        }
        return !before.contains(row, column) ? "-" : isUnattacked(value) ? "r" + cause(value) : "x";
    }

    private List<Square> removed() {
        return IntStream.of(after.unassigned())
                .boxed()
                .flatMap(row -> IntStream.of(before.of(row)).mapToObj(column -> new Square(row, column)))
                .filter(value -> !after.contains(value.row(), value.column()))
                .toList();
    }

    private boolean isUnattacked(Square removed) {
        return !after.isAssigned(cause(removed));
    }

    private int cause(Square removed) {
        return after.lostSupportIn(removed.row(), removed.column());
    }
}
