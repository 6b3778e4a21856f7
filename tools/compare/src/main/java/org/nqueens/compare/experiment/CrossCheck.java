package org.nqueens.compare.experiment;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.nqueens.compare.contestants.Contestant;
import org.nqueens.compare.contestants.Status;
import org.nqueens.engine.ExpectedAnswers;
import org.nqueens.engine.Task;
import org.nqueens.formats.Text;

/**
 * Holds the answers on each puzzle to each other. Boards have been verified already, but "there is no solution" and a count
 * cannot be verified by looking at them.
 *
 * @param counter works out how many solutions the puzzle of a seed has, if it can
 */
record CrossCheck(BiFunction<PuzzleName, Integer, Optional<Long>> counter) {

    /** Marks the answers that are shown to be wrong, and returns a sentence for each puzzle with a disagreement. */
    List<String> run(List<Group> groups) {
        List<String> disagreements = new ArrayList<>();
        groups.stream()
                .collect(groupingBy(Group::puzzle, LinkedHashMap::new, toList()))
                .forEach((puzzle, same) -> {
                    if (puzzle.isGenerated()) {
                        same.stream()
                                .flatMap(group -> group.rows().stream())
                                .map(Row::seed)
                                .sorted()
                                .distinct()
                                .forEach(seed -> check(
                                        same.stream()
                                                .map(group -> group.only(seed))
                                                .toList(),
                                        disagreements));
                    } else {
                        check(same, disagreements);
                    }
                });
        return disagreements;
    }

    private void check(List<Group> onOnePuzzle, List<String> disagreements) {
        List<Group> answered = onOnePuzzle.stream()
                .filter(group -> answers(group).findAny().isPresent())
                .toList();
        if (answered.isEmpty()) {
            return;
        }
        PuzzleName puzzle = answered.get(0).puzzle();
        Row first = answered.get(0).rows().get(0);
        Task task = first.conditions().task();
        Optional<Long> right = known(puzzle, task);
        if (answered.stream().flatMap(CrossCheck::answers).distinct().count() > 1) {
            disagreements.add((answered.size() == 1 ? "Disagreement between runs on " : "Disagreement on ")
                    + puzzle.label()
                    + (puzzle.isGenerated() ? " with seed " + first.seed() : "") + ": "
                    + answered.stream()
                            .flatMap(group ->
                                    answers(group).map(solutions -> group.contestant() + says(solutions, task)))
                            .limit(8)
                            .collect(joining(", "))
                    + ".");
            right = right.or(() -> task == Task.FIND
                    ? Optional.of(1L) // someone has shown a board
                    : counter.apply(puzzle, first.seed()));
        }
        right.ifPresent(solutions -> answered.forEach(group -> group.rows().replaceAll(row -> heldTo(solutions, row))));
    }

    private static Stream<Long> answers(Group group) {
        return group.results()
                .filter(result -> result.outcome().isAnswer())
                .map(RunResult::solutions)
                .distinct();
    }

    private static Row heldTo(long solutions, Row row) {
        RunResult result = row.result();
        if (!result.outcome().isAnswer() || result.solutions() == solutions) {
            return row;
        }
        String mistake = Contestant.mistake(row.conditions().task(), result.solutions(), solutions);
        return new Row(row.seed(), result.as(Status.WRONG, mistake), row.conditions());
    }

    /** Returns the answer for a plain board, if it is at hand. */
    private static Optional<Long> known(PuzzleName puzzle, Task task) {
        int size = puzzle.size();
        if (!puzzle.text().isEmpty() || (task != Task.FIND && size > ExpectedAnswers.LARGEST_PUBLISHED)) {
            return Optional.empty();
        }
        return Optional.of(task != Task.FIND ? ExpectedAnswers.count(size) : size == 2 || size == 3 ? 0 : 1);
    }

    private static String says(long solutions, Task task) {
        return solutions == 0
                ? " says that there is no solution"
                : task == Task.FIND ? " found a solution" : " gives " + Text.plural(solutions, "solution");
    }
}
