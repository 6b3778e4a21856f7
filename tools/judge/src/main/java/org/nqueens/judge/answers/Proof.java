package org.nqueens.judge.answers;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.nqueens.formats.boards.WrittenBoard;

/** What the runs of one way of calling a program prove about it. */
public final class Proof {
    private Proof() {}

    /**
     * Rule 2, taking n: at two sizes it prints a board of that size, or the true count in one place. A program that
     * prints the same 8 x 8 board for "4" and for "5" does not take n, and neither does one that always prints 4 to 8.
     */
    public static boolean takesSize(List<Answer> answers) {
        boolean boardsFollow = Answer.FORMS.stream()
                .anyMatch(form -> answers.stream()
                                .filter(answer -> answer.size() >= 4 && answer.showsABoard(form))
                                .map(answer -> answer.tallies.keySet())
                                .distinct()
                                .count()
                        >= 2);
        return boardsFollow || givesCounts(answers);
    }

    public static boolean givesCounts(List<Answer> answers) {
        return NumberPlace.proven(answers).isPresent();
    }

    /**
     * Rule 6, chance: two runs at one size give different sets of boards. A hill climber that prints a solution
     * in one run and "stuck" in the next is random. A search that lists the same solutions in another order is not.
     */
    public static boolean isRandom(List<Answer> answers) {
        Map<Integer, Set<WrittenBoard>> first = new HashMap<>();
        Map<Integer, Long> runs = answers.stream().collect(groupingBy(Answer::size, counting()));
        boolean cutRunsDiffer = answers.stream()
                .filter(Answer::wasCut)
                .anyMatch(cut -> answers.stream().anyMatch(other -> startDifferently(cut, other)));
        return cutRunsDiffer
                || answers.stream()
                        .filter(answer -> !answer.wasCut() && runs.getOrDefault(answer.size(), 0L) > 1)
                        .anyMatch(answer -> {
                            Set<WrittenBoard> boards = answer.ownBoards()
                                    .flatMap(each -> each.inOrder.stream())
                                    .collect(toSet());
                            return !boards.equals(first.computeIfAbsent(answer.size(), size -> boards));
                        });
    }

    /** A run that was cut shows only its first boards, so two runs are compared as far as both go. */
    private static boolean startDifferently(Answer one, Answer other) {
        return one.size() == other.size()
                && Answer.FORMS.stream().anyMatch(form -> {
                    List<WrittenBoard> these = one.boards(form).inOrder;
                    List<WrittenBoard> those = other.boards(form).inOrder;
                    int both = Math.min(these.size(), those.size());
                    return !these.subList(0, both).equals(those.subList(0, both));
                });
    }
}
