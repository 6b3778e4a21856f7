package org.nqueens.engine.steps;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nqueens.api.Board;
import org.nqueens.api.Puzzle;
import org.nqueens.api.Run;
import org.nqueens.api.Solver;
import org.nqueens.api.Square;
import org.nqueens.engine.DefaultAlgorithms;
import org.nqueens.engine.SolutionSet;
import org.nqueens.engine.Task;
import org.nqueens.formats.boards.WrittenBoard;

/**
 * Replays steps against the rules. Only what leads to a wrong answer is a mistake, so a search may prune, use symmetry
 * or test only full boards.
 */
public final class FirstMistake {
    private static final int MOST_SOLUTIONS_TRIED = 20_000;

    /** A queen that was placed, and the steps taken while she stood. The root has none. */
    private static final class Node {
        final List<Square> standing;
        final int step;
        final List<Node> children = new ArrayList<>();
        final Map<Square, Integer> rejections = new HashMap<>();
        int lastStep;

        Node(List<Square> standing, int step) {
            this.standing = standing;
            this.step = step;
            lastStep = step;
        }

        Square queen() {
            return standing.get(standing.size() - 1);
        }
    }

    private final Puzzle puzzle;
    private final Node root = new Node(List.of(), -1);
    private final List<Node> path = new ArrayList<>(List.of(root));
    private final SolutionSet reported;
    private final List<Mistake> mistakes = new ArrayList<>();
    private final Map<Integer, Square> firstAtDepth = new HashMap<>();
    private boolean alwaysNextRow = true;
    private boolean alwaysNextColumn = true;
    private boolean reportsOtherBoards;

    private FirstMistake(Puzzle puzzle) {
        this.puzzle = puzzle;
        reported = new SolutionSet(puzzle, Integer.MAX_VALUE);
    }

    /** Looks for the first mistake of a search that was to give every solution, or else any one. */
    public static Optional<Mistake> in(Recording recording, boolean wantsAll) {
        FirstMistake replay = new FirstMistake(recording.puzzle());
        if (recording.count(Step.Kind.MOVED) + recording.count(Step.Kind.REPLACED) > 0
                || recording.count(Step.Kind.PLACED) == 0
                || replay.isPlainlyRight(recording, wantsAll)) {
            return Optional.empty();
        }
        List<Step> steps = recording.steps();
        IntStream.range(0, steps.size()).forEach(index -> replay.take(index, steps.get(index)));
        if (recording.ending() == Recording.Ending.COMPLETE
                && !replay.reportsOtherBoards
                && replay.mistakes.stream().noneMatch(Mistake.Repeated.class::isInstance)
                && (wantsAll || replay.reported.boards() == 0)) {
            replay.eachSolution(solution -> replay.skipOnTheWayTo(solution).ifPresent(replay.mistakes::add));
        }
        return replay.mistakes.stream().min(Comparator.comparingInt(Mistake::step));
    }

    /** Spares a right search the memory that its tree would take. */
    private boolean isPlainlyRight(Recording recording, boolean wantsAll) {
        SolutionSet found = new SolutionSet(puzzle, Integer.MAX_VALUE);
        boolean allFit = recording
                .steps(Step.Kind.FOUND)
                .allMatch(step -> step.board() != null
                        && found.add(WrittenBoard.of(step.board())).isEmpty());
        List<Board> missing = new ArrayList<>();
        if (allFit && recording.ending() == Recording.Ending.COMPLETE && (wantsAll || found.boards() == 0)) {
            eachSolution(
                    solution -> missing.addAll(found.distinct().contains(solution) ? List.of() : List.of(solution)));
        }
        return allFit && missing.isEmpty();
    }

    private void eachSolution(Consumer<Board> action) {
        Run.of(puzzle)
                .limit(MOST_SOLUTIONS_TRIED)
                .timeout(Duration.ofSeconds(5))
                .forEach((Solver) DefaultAlgorithms.of(Task.SOLVE, puzzle), action);
    }

    private void take(int index, Step step) {
        path.subList(Math.min(path.size(), step.depth() + 1), path.size()).clear();
        Node top = path.get(path.size() - 1);
        Square square = step.square();
        if (square == null) {
            judgeReport(index, step.board(), top);
        } else if (step.kind() == Step.Kind.REJECTED) {
            top.rejections.put(square, index);
        } else {
            Node node = new Node(
                    Stream.concat(top.standing.stream(), Stream.of(square)).toList(), index);

            alwaysNextColumn &= square.column() == step.depth();
            alwaysNextRow &= square.row() == step.depth();
            firstAtDepth.putIfAbsent(step.depth(), square);
            top.children.add(node);
            path.add(node);
        }
        path.forEach(node -> node.lastStep = index);
    }

    private void judgeReport(int index, @Nullable Board board, Node top) {
        Optional<SolutionSet.Misfit> misfit = board == null ? Optional.empty() : reported.add(WrittenBoard.of(board));
        boolean fits = board != null && misfit.isEmpty();
        boolean stands = board == null
                ? top.standing.size() == puzzle.size()
                        && top.standing.stream().map(Square::row).distinct().count() < puzzle.size()
                : board.size() == puzzle.size() && top.standing.stream().allMatch(queen -> has(board, queen));
        reportsOtherBoards |= !stands;
        if (!fits && !stands) {
            mistakes.add(new Mistake.OtherBoardReported(index, board));
        } else if (misfit.orElse(null) instanceof SolutionSet.Repeat) {
            mistakes.add(new Mistake.Repeated(index, requireNonNull(board)));
        } else if (!fits) {
            path.stream()
                    .skip(1)
                    .flatMap(node -> attackOn(node).stream())
                    .findFirst()
                    .ifPresent(mistakes::add);
        }
    }

    private Optional<Mistake> attackOn(Node node) {
        Square queen = node.queen();
        Square attacker = Stream.concat(node.standing.stream(), puzzle.fixedQueens().stream())
                .filter(queen::attacks)
                .findFirst()
                .orElse(null);
        return attacker != null || puzzle.blockedSquares().contains(queen)
                ? Optional.of(new Mistake.UnderAttack(node.step, queen, attacker, null))
                : Optional.empty();
    }

    private static boolean has(Board board, Square queen) {
        return queen.row() >= 0 && queen.row() < board.size() && board.column(queen.row()) == queen.column();
    }

    /** Follows a missing solution down the tree, to the place where the search passed over its next queen. */
    private Optional<Mistake> skipOnTheWayTo(Board solution) {
        Node node = root;
        for (Optional<Node> next = Optional.of(root); next.isPresent(); ) {
            node = next.get();
            next = node.children.stream()
                    .filter(child -> has(solution, child.queen()))
                    .findFirst();
        }
        List<Square> standing = node.standing;
        List<Square> rest = IntStream.range(0, solution.size())
                .mapToObj(row -> new Square(row, solution.column(row)))
                .filter(queen ->
                        !standing.contains(queen) && !puzzle.fixedQueens().contains(queen))
                .toList();
        if (reported.distinct().contains(solution)
                || node.lastStep < 0
                || (rest.size() == 1 && !firstAtDepth.containsKey(standing.size()))) {
            return Optional.empty();
        } else if (rest.isEmpty()) {
            return Optional.of(new Mistake.NotReported(node.step, solution));
        }
        boolean fillsColumns = alwaysNextColumn && !alwaysNextRow;
        Square line = node.children.isEmpty()
                ? firstAtDepth.get(standing.size())
                : node.children.get(0).queen();
        Square square = rest.stream()
                .filter(queen ->
                        line != null && (fillsColumns ? queen.column() == line.column() : queen.row() == line.row()))
                .findFirst()
                .orElse(Collections.min(rest, Comparator.comparingInt(fillsColumns ? Square::column : Square::row)));
        boolean upwards = root.children.size() < 2
                || root.children.get(0).queen().compareTo(root.children.get(1).queen()) < 0;
        int passedOver = node.rejections.getOrDefault(
                square,
                node.children.stream()
                        .filter(child -> (child.queen().compareTo(square) > 0) == upwards)
                        .mapToInt(child -> child.step)
                        .findFirst()
                        .orElse(-1));
        return Optional.of(new Mistake.SkippedSquare(
                passedOver < 0 ? node.lastStep : passedOver, passedOver >= 0, standing, square, solution, null));
    }
}
