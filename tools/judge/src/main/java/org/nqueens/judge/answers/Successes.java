package org.nqueens.judge.answers;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a program says when it shows a solution. In whatever language it is written, a run that says something else
 * has said that it failed.
 *
 * @param always the words and numbers that all its successes have
 * @param ever the words that any of them has
 */
record Successes(Set<String> always, Set<String> ever) {
    static Successes in(List<Answer> answers) {
        List<Answer> successes = answers.stream().filter(Answer::showsASolution).toList();
        Set<String> always = successes.isEmpty() ? Set.of() : remarks(successes.get(0));
        Set<String> ever = new HashSet<>();
        for (Answer success : successes) {
            always.retainAll(remarks(success));
            ever.addAll(Words.in(success.text()));
        }
        return new Successes(always, ever);
    }

    /** Tells whether a run can be told from a success. */
    boolean differFrom(Answer answer) {
        return !remarks(answer).containsAll(always) || !ever.containsAll(Words.in(answer.text()));
    }

    /** Returns its words, the last value of each number, and how many boards it shows. */
    private static Set<String> remarks(Answer answer) {
        long pairs = answer.size() * (answer.size() - 1L) / 2; // the fitness of a solution, as textbooks define it
        Map<String, String> numbers = new HashMap<>();
        answer.numbers.forEach(number -> numbers.put(
                number.label(),
                number.value() == pairs ? "pairs" : number.value() == answer.size() ? "n" : "" + number.value()));
        Set<String> remarks = new HashSet<>(Words.in(answer.text()));
        numbers.forEach((label, value) -> remarks.add(label + value));
        remarks.add(answer.tallies.entrySet().stream()
                        .filter(entry -> entry.getKey().size() == answer.size())
                        .mapToLong(entry -> entry.getValue().boards())
                        .sum()
                + " boards");
        return remarks;
    }
}
