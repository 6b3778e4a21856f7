package org.nqueens.conformance;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Square;

/** Solvable puzzles of size 13 or more, with so few choices left that brute force can finish them. */
final class LargePuzzles {

    private static final int OPEN_ROWS = 6;
    private static final int DECOYS = 9;
    private static final Map<Integer, List<Square>> SOLUTIONS = new ConcurrentHashMap<>();

    private LargePuzzles() {}

    /** Returns a solution whose queens are fixed, but for a few. */
    static Puzzle nearlyFinished(int size) {
        List<Square> queens = new ArrayList<>(solution(size));
        Collections.shuffle(queens, new Random(size));
        return Puzzle.of(size).withQueens(queens.subList(OPEN_ROWS, size));
    }

    /**
     * Blocks all but a solution and some decoys. A decoy leads to a board with just one attack on it: in a column, on a
     * rising diagonal or on a falling one, by turns. No queen is fixed, so the puzzle hides none of those attacks, and an
     * algorithm that overlooks one reports the board.
     */
    static Puzzle withDecoys(int size, int seed) {
        Random random = new Random(100L * size + seed);
        List<Square> solution = solution(size);
        Set<Square> open = new HashSet<>(solution);
        for (int decoys = 0, tries = 0; decoys < DECOYS && tries < 10_000; tries++) {
            Square one = solution.get(random.nextInt(size));
            Square other = solution.get(random.nextInt(size));
            int slope = decoys % 3 - 1; // of the attack; 0 is a column
            List<Square> moved = slope == 0
                    ? List.of(new Square(one.row(), other.column()))
                    : List.of(new Square(one.row(), other.column()), new Square(other.row(), one.column()));
            if (slopesOfAttacks(solution, moved).equals(List.of(slope))) {
                open.addAll(moved);
                decoys++;
            }
        }
        return Puzzle.of(size)
                .withBlocked(IntStream.range(0, size * size)
                        .mapToObj(i -> new Square(i / size, i % size))
                        .filter(square -> !open.contains(square))
                        .toList());
    }

    private static List<Integer> slopesOfAttacks(List<Square> solution, List<Square> moved) {
        List<Square> board = new ArrayList<>(solution);
        moved.forEach(queen -> board.set(queen.row(), queen));
        return moved.stream()
                .flatMap(queen -> board.stream()
                        .filter(queen::attacks)
                        .map(other -> (other.column() - queen.column()) / (other.row() - queen.row())))
                .toList();
    }

    private static List<Square> solution(int size) {
        return SOLUTIONS.computeIfAbsent(size, LargePuzzles::solve);
    }

    /** Takes random safe squares, and backs up a random distance at a dead end. */
    private static List<Square> solve(int size) {
        Random random = new Random(size);
        List<Square> queens = new ArrayList<>();
        while (queens.size() < size) {
            int row = queens.size();
            List<Square> safe = safeInNextRow(size, queens);
            if (safe.isEmpty()) {
                queens.subList(random.nextInt(row), row).clear();
            } else {
                queens.add(safe.get(random.nextInt(safe.size())));
            }
        }
        return List.copyOf(queens);
    }

    private static List<Square> safeInNextRow(int size, List<Square> queens) {
        int row = queens.size();
        boolean[] attacked = new boolean[3 * size]; // by size + column, so that a diagonal may leave the board
        for (Square queen : queens) {
            int below = size + queen.column();
            int apart = row - queen.row();
            attacked[below - apart] = attacked[below] = attacked[below + apart] = true;
        }
        return IntStream.range(0, size)
                .filter(column -> !attacked[size + column])
                .mapToObj(column -> new Square(row, column))
                .toList();
    }
}
