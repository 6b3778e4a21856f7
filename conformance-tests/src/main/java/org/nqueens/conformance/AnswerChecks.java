package org.nqueens.conformance;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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
    static final List<Integer> PUBLISHED_COUNTS = List.of(1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200);

    /** A plain hill climber solves one 8 x 8 board in seven, so one failure says nothing. */
    private static final int SEEDS = 100;

    private AnswerChecks() {}

    static void valid(Subject subject, Puzzle offered) {
        subject.accepted(offered).ifPresent(puzzle -> {
            if (subject.algorithm() instanceof Solver solver) {
                requireValid(subject.rule(), puzzle, subject.solve(solver, puzzle));
            }
            if (subject.algorithm() instanceof Finder finder) {
                Outcome<Optional<Board>> found = subject.find(finder, puzzle);
                if (found.isAnswered()) {
                    requireValid(subject.rule(), puzzle, found.value().stream().toList());
                }
            }
        });
    }

    static void distinct(Subject subject, Puzzle offered) {
        if (subject.algorithm() instanceof Solver solver) {
            subject.accepted(offered).ifPresent(p -> requireDistinct(subject.rule(), p, subject.solve(solver, p)));
        }
    }

    static void complete(Subject subject, Puzzle offered) {
        if (subject.algorithm() instanceof Solver solver) {
            subject.accepted(offered).ifPresent(p -> requireComplete(subject.rule(), p, subject.solve(solver, p)));
        }
    }

    static void consistent(Subject subject, Puzzle offered) {
        subject.accepted(offered).ifPresent(p -> {
            int solutions = Oracle.solutions(p).size();
            requireCounts(subject, p, solutions);
            requireFind(subject, p, solutions);
        });
    }

    static void published(Algorithm algorithm) {
        Subject subject = new Subject(algorithm, Rule.CONSISTENT);
        List<Puzzle> boards = IntStream.range(0, PUBLISHED_COUNTS.size())
                .mapToObj(Puzzle::of)
                .filter(subject::accepts)
                .toList();
        for (Puzzle puzzle : boards) {
            int expected = PUBLISHED_COUNTS.get(puzzle.size());
            if (algorithm instanceof Solver solver) {
                List<Board> solutions = new Subject(algorithm, Rule.COMPLETE).solve(solver, puzzle);
                requireValid(Rule.VALID, puzzle, solutions);
                requireDistinct(Rule.DISTINCT, puzzle, solutions);
                if (solutions.size() < expected) { // brute force is slow here, so it only names the missing board
                    requireComplete(Rule.COMPLETE, puzzle, solutions);
                }
            }
            if (!countsBySolving(algorithm)) {
                requireCounts(subject, puzzle, expected);
            }
            requireFind(subject, puzzle, expected);
        }
        if (algorithm instanceof Finder finder
                && !boards.isEmpty()
                && boards.stream().noneMatch(p -> p.size() > 3 && findsWithSomeSeed(subject, finder, p))) {
            throw subject.violation(
                    boards.get(boards.size() - 1),
                    "in this check it finds nothing on any plain board from 4 x 4 up. A finder must return the board that it finds, and must not carry a count of tries from one call to the next");
        }
    }

    private static boolean findsWithSomeSeed(Subject subject, Finder finder, Puzzle puzzle) {
        return IntStream.range(0, SEEDS)
                .anyMatch(seed -> subject.find(finder, puzzle, seed).isAnswered());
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

    private static void requireValid(Rule rule, Puzzle puzzle, List<Board> boards) {
        for (Board board : boards) {
            Oracle.fault(puzzle, board).ifPresent(fault -> {
                throw new Violation(rule, puzzle, fault.text() + draw(puzzle, board, fault.squares()));
            });
        }
    }

    private static void requireDistinct(Rule rule, Puzzle puzzle, List<Board> boards) {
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
            Outcome<Optional<Board>> found = subject.find(finder, puzzle);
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
                    puzzle,
                    claim + actual + ", but the number of solutions is " + expected
                            + Drawing.of(puzzle, puzzle.fixedQueens()::contains, List.of()));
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

    private static String draw(Puzzle puzzle, Board board, List<Square> marked) {
        Puzzle ground = board.size() == puzzle.size() ? puzzle : Puzzle.of(board.size());
        return Drawing.of(ground, square -> board.column(square.row()) == square.column(), marked);
    }
}
