package org.nqueens.judge.answers;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nqueens.formats.reading.StatedNumber;

/**
 * Where a number stands in a program's output, whatever the size.
 *
 * @param label the text around it
 * @param fromEnd how many numbers with the same label come after it
 */
public record NumberPlace(String label, int fromEnd) {
    /** A label that comes more often than this numbers the boards, as "Solution 17" does. */
    private static final int MOST_ALIKE = 3;

    /** In an output with no more numbers than this, each may be the count. */
    private static final int LARGEST_TABLE = 60;

    /**
     * Rule 2 for numbers: finds a place that holds the true count at two sizes. "2 ways" at n = 4 and "10 ways" at n = 5
     * prove one. The counts of 4 and 6 alone do not, since they are also n - 2.
     */
    static Optional<NumberPlace> proven(List<Answer> answers) {
        return likeliest(answers).filter(place -> {
            Set<Integer> sizes = place.sizesRight(answers);
            return sizes.size() >= 2 && !sizes.equals(Set.of(4, 6));
        });
    }

    /** Finds the place that holds the true count most often. Among those it takes the last, and rather one that does not just repeat n. */
    static Optional<NumberPlace> likeliest(List<Answer> answers) {
        Set<NumberPlace> places = new LinkedHashSet<>();
        Set<String> numberings = new HashSet<>();
        for (Answer answer : answers) {
            Map<String, Integer> seen = new HashMap<>();
            for (int i = answer.numbers.size() - 1; i >= 0; i--) {
                String label = answer.numbers.get(i).label();
                int fromEnd = seen.merge(label, 1, Integer::sum) - 1;
                if (fromEnd == MOST_ALIKE && answer.showsABoard()) {
                    numberings.add(label);
                } else if (fromEnd < MOST_ALIKE || answer.numbers.size() <= LARGEST_TABLE) {
                    places.add(new NumberPlace(label, fromEnd));
                }
            }
        }
        return places.stream()
                .filter(place -> !numberings.contains(place.label))
                .max(Comparator.comparingInt(
                                (NumberPlace place) -> place.sizesRight(answers).size())
                        .thenComparing(place -> !place.repeatsTheSize(answers)));
    }

    private boolean repeatsTheSize(List<Answer> answers) {
        return answers.stream()
                .allMatch(answer -> in(answer)
                        .map(number -> number.value() == answer.size())
                        .orElse(true));
    }

    private Set<Integer> sizesRight(List<Answer> answers) {
        return answers.stream()
                .filter(answer -> answer.size() >= 4
                        && in(answer)
                                .filter(number -> Answer.isTheCount(number.value(), answer.size()))
                                .isPresent())
                .map(Answer::size)
                .collect(toSet());
    }

    Optional<StatedNumber> in(Answer answer) {
        List<StatedNumber> alike = answer.numbers.stream()
                .filter(number -> number.label().equals(label))
                .toList();
        return fromEnd < alike.size() ? Optional.of(alike.get(alike.size() - 1 - fromEnd)) : Optional.empty();
    }
}
