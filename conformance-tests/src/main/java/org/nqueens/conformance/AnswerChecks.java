package org.nqueens.conformance;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.api.Algorithm;
import org.nqueens.api.Board;
import org.nqueens.api.Counter;
import org.nqueens.api.Drawing;
import org.nqueens.api.Finder;
import org.nqueens.api.Outcome;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Search;
import org.nqueens.api.Solver;
import org.nqueens.api.SplitCounter;
import org.nqueens.api.Square;

/** Rules 1 to 4: the answers are right. */
final class AnswerChecks {

    /** OEIS A000170, from n = 0. */
    static final List<Integer> PUBLISHED_COUNTS = List.of(
            1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512, 95_815_104);

    /** Plain boards are tried in full up to this size. */
    static final int LARGEST_PLAIN = 12;

    /** A plain hill climber solves one 8 x 8 board in seven, so one failure says nothing. */
    private static final int SEEDS = 100;

    /** A larger drawing would fill a screen. */
    private static final int LARGEST_DRAWN = 17;

    private AnswerChecks() {}

    static void valid(Subject subject, Puzzle puzzle) {
        if (subject.algorithm() instanceof Solver solver) {
            requireValid(subject.rule(), puzzle, subject.solve(solver, puzzle));
        }
        if (subject.algorithm() instanceof Finder finder) {
            Outcome<Optional<Board>> found = subject.find(finder, puzzle, 0);
            if (found.isAnswered()) {
                requireValid(subject.rule(), puzzle, found.value().stream().toList());
            }
        }
    }

    static void distinct(Subject subject, Puzzle puzzle) {
        if (subject.algorithm() instanceof Solver solver) {
            requireDistinct(subject.rule(), puzzle, subject.solve(solver, puzzle));
        }
    }

    static void complete(Subject subject, Puzzle puzzle) {
        if (subject.algorithm() instanceof Solver solver) {
            requireComplete(subject.rule(), puzzle, subject.solve(solver, puzzle));
        }
    }

    static void consistent(Subject subject, Puzzle puzzle) {
        int solutions = Oracle.solutions(puzzle).size();
        requireCounts(subject, puzzle, solutions);
        requireFind(subject, puzzle, solutions);
    }

    /** Holds one puzzle to all four rules, with as few searches as will do. A fault goes under the subject's rule. */
    static void all(Subject subject, Puzzle puzzle) {
        all(subject, puzzle, Oracle.solutions(puzzle).size(), any -> subject.rule());
    }

    private static void all(Subject subject, Puzzle puzzle, int expected, UnaryOperator<Rule> blamed) {
        if (subject.algorithm() instanceof Solver solver) {
            List<Board> solutions = subject.under(blamed.apply(Rule.COMPLETE)).solve(solver, puzzle);
            requireValid(blamed.apply(Rule.VALID), puzzle, solutions);
            requireDistinct(blamed.apply(Rule.DISTINCT), puzzle, solutions);
            if (solutions.size() < expected) { // brute force may be slow, so it only names the missing board
                requireComplete(blamed.apply(Rule.COMPLETE), puzzle, solutions);
            }
        }
        if (!countsBySolving(subject.algorithm())) {
            requireCounts(subject, puzzle, expected);
        }
        requireFind(subject, puzzle, expected);
    }

    static void published(Subject subject) {
        List<Puzzle> finished = forEachPlainBoard(
                subject, (same, puzzle) -> all(subject, puzzle, PUBLISHED_COUNTS.get(puzzle.size()), rule -> rule));
        List<Puzzle> solvable =
                finished.stream().filter(puzzle -> puzzle.size() > 3).toList();
        if (subject.algorithm() instanceof Finder finder
                && !solvable.isEmpty()
                && solvable.stream().noneMatch(puzzle -> findsWithSomeSeed(subject, finder, puzzle))) {
            throw subject.violation(
                    solvable.get(solvable.size() - 1),
                    "in this check it finds nothing on any plain board from 4 x 4 up. A finder must return the board that it finds, and must not carry a count of tries from one call to the next");
        }
    }

    /** Random puzzles are seldom nearly symmetric, so they miss a shortcut whose test overlooks one square. */
    static void withOneConstraint(Subject subject) {
        for (int size = 5; size <= 6; size++) {
            for (int square = 0; square < size * size; square++) {
                Puzzle plain = Puzzle.of(size);
                Stream.of(
                                plain.withBlocked(square / size, square % size),
                                plain.withQueen(square / size, square % size))
                        .filter(subject::accepts)
                        .forEach(puzzle -> subject.checkRandom(
                                puzzle,
                                (same, asked) ->
                                        all(same, asked, Oracle.solutions(asked).size(), rule -> rule)));
            }
        }
    }

    /** Checks ever larger plain boards for as long as they are within reach, and returns those that were. */
    static List<Puzzle> forEachPlainBoard(Subject subject, BiConsumer<Subject, Puzzle> check) {
        List<Puzzle> finished = new ArrayList<>();
        boolean goesOn = true;
        for (int size = 0; size <= LARGEST_PLAIN; size++) {
            Puzzle puzzle = Puzzle.of(size);
            if (subject.reach().isWanted(size) && subject.accepts(puzzle)) {
                if (goesOn && subject.reach().mayTry(size) && subject.isWithinReach(puzzle, check)) {
                    finished.add(puzzle);
                } else {
                    goesOn = false;
                    subject.reach().miss(puzzle);
                }
            }
        }
        return finished;
    }

    private static boolean findsWithSomeSeed(Subject subject, Finder finder, Puzzle puzzle) {
        try {
            return IntStream.range(0, SEEDS)
                    .anyMatch(seed -> subject.find(finder, puzzle, seed).isAnswered());
        } catch (Subject.OutOfReach e) {
            return true; // it might have
        }
    }

    /** Tells whether an algorithm's only count is that of {@link Solver}, which repeats the search of {@code solve}. */
    static boolean countsBySolving(Algorithm algorithm) {
        try {
            return algorithm instanceof Solver
                    && !(algorithm instanceof SplitCounter)
                    && algorithm
                                    .getClass()
                                    .getMethod("count", Puzzle.class, Search.class)
                                    .getDeclaringClass()
                            == Solver.class;
        } catch (NoSuchMethodException | LinkageError e) { // a class may name others that are absent
            return false;
        }
    }

    static void requireValid(Rule rule, Puzzle puzzle, List<Board> boards) {
        for (Board board : boards) {
            Oracle.fault(puzzle, board).ifPresent(fault -> {
                throw new Violation(rule, puzzle, fault.text() + draw(puzzle, board, fault.squares()));
            });
        }
    }

    static void requireDistinct(Rule rule, Puzzle puzzle, List<Board> boards) {
        Set<Board> seen = new HashSet<>();
        for (Board board : boards) {
            if (!seen.add(board)) {
                throw new Violation(rule, puzzle, "this board came twice" + draw(puzzle, board, List.of()));
            }
        }
    }

    private static void requireComplete(Rule rule, Puzzle puzzle, List<Board> boards) {
        Set<Board> given = new HashSet<>(boards);
        for (Board board : Oracle.solutions(puzzle)) {
            if (!given.contains(board)) {
                throw new Violation(rule, puzzle, "this solution is missing" + draw(puzzle, board, List.of()));
            }
        }
    }

    private static void requireCounts(Subject subject, Puzzle puzzle, long solutions) {
        if (subject.algorithm() instanceof Counter counter) {
            requireCount(subject, puzzle, "count gave ", subject.count(counter, puzzle), solutions);
        }
        if (subject.algorithm() instanceof SplitCounter counter) {
            requireCount(subject, puzzle, "the parts add up to ", sumOfParts(subject, counter, puzzle), solutions);
        }
    }

    private static void requireFind(Subject subject, Puzzle puzzle, long solutions) {
        if (subject.algorithm() instanceof Finder finder) {
            Outcome<Optional<Board>> found = subject.find(finder, puzzle, 0);
            if (found.isAnswered() && found.value().isEmpty() && solutions > 0) {
                throw subject.violation(
                        puzzle,
                        "find returned no board, which says that there is no solution. It should return the board that it finds, or else throw search.giveUp(). "
                                + (puzzle.size() == 0 ? "The empty board is a solution" : "This is a solution")
                                + draw(puzzle, Oracle.solutions(puzzle).get(0), List.of()));
            }
            if (found.isAnswered()) {
                requireValid(subject.rule(), puzzle, found.value().stream().toList());
            }
        }
    }

    private static void requireCount(Subject subject, Puzzle puzzle, String claim, long actual, long expected) {
        if (actual != expected) {
            throw subject.violation(
                    puzzle, claim + actual + ", but the number of solutions is " + expected + draw(puzzle));
        }
    }

    /** Adds the parts last to first, as no part may rely on an earlier one. */
    private static long sumOfParts(Subject subject, SplitCounter counter, Puzzle puzzle) {
        return subject.count(
                (unused, search) -> {
                    SplitCounter.Split split = counter.split(puzzle);
                    long sum = 0;
                    for (long part = split.parts() - 1; part >= 0; part--) {
                        sum += split.count(part, search);
                    }
                    return sum;
                },
                puzzle);
    }

    static String draw(Puzzle puzzle) {
        return puzzle.size() > LARGEST_DRAWN ? "" : Drawing.of(puzzle, puzzle.fixedQueens()::contains, List.of());
    }

    static String draw(Puzzle puzzle, Board board, List<Square> marked) {
        if (board.size() > LARGEST_DRAWN) {
            return "\n  columns " + board;
        }
        Puzzle ground = board.size() == puzzle.size() ? puzzle : Puzzle.of(board.size());
        return Drawing.of(ground, square -> board.column(square.row()) == square.column(), marked);
    }
}
