package org.nqueens.check.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nqueens.check.run.Reply;
import org.nqueens.runner.Text;

/**
 * How a program's output is read. It is learned from sizes of 4 and more, as the layout that finds the most solutions,
 * and then applied to every size.
 *
 * @param layout null if it shows no boards
 * @param countPlace which number of the output is its count, from the end; -1 if none is
 */
public record Reading(@Nullable Layout layout, int countPlace) {

    /** A whole number that is not a time, a decimal or a part of a word. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(?<![\\d.a-wyz])(-?(?:\\d{1,3}(?:,\\d{3})+(?![\\d,])|\\d{1,18}))(?!\\d|\\.\\d|e-|\\h*(?:[mn\u00b5u]?s|(?:milli|micro|nano)?sec\\w*|millis)\\b)");

    private static final Pattern ABOUT_TIME = Pattern.compile("(?i).*\\b(time|elapsed|took)\\b.*");
    private static final int PLACES = 8;

    private record Score(Layout layout, long solutions, long others, long queens) {}

    public static Reading learn(List<Reply> samples, IntToLongFunction trueCount) {
        List<Layout> guesses = new ArrayList<>(GridLayout.guesses(samples));
        guesses.addAll(List.of(new ListLayout(0), new ListLayout(1)));
        guesses.addAll(PairLayout.guesses(samples));
        Score best = guesses.stream()
                .map(guess -> score(guess, samples))
                .filter(score -> score.solutions > 0 || (score.others > 0 && !(score.layout instanceof PairLayout)))
                .min(Comparator.comparingLong((Score score) -> -score.solutions)
                        .thenComparing(score ->
                                score.solutions == 0 && score.queens > 0 && !(score.layout instanceof GridLayout))
                        .thenComparingLong(score -> score.solutions > 0 ? score.others : score.queens))
                .orElse(null);
        Score returned = score(
                new ReturnedRows(), samples.stream().filter(Reply::hasValue).toList());
        if (returned.solutions + returned.others > 0 && (best == null || returned.solutions >= best.solutions)) {
            best = returned;
        }
        int place = samples.stream()
                        .anyMatch(sample -> sample.hasValue() && sample.answer().startsWith("["))
                ? -1
                : countPlace(samples, trueCount, best == null);
        boolean doubtful = best != null && best.solutions == 0 && place >= 0; // a rule of dashes above a right count
        return new Reading(
                best == null || (doubtful && best.queens == 0 && best.others <= samples.size()) ? null : best.layout,
                place);
    }

    private static Score score(Layout layout, List<Reply> samples) {
        List<Drawn> boards = samples.stream()
                .flatMap(sample -> layout.read(Text.shorten(sample.answer(), 200_000), sample.size()).stream())
                .filter(board -> !board.isFragment())
                .toList();
        long solutions =
                boards.stream().filter(board -> board.fault().isEmpty()).count();
        return new Score(
                layout,
                solutions,
                boards.size() - solutions,
                boards.stream().mapToLong(board -> board.queens().size()).sum());
    }

    /**
     * Finds the number that is most often the true count. Beside boards it must always be, or it may be anything. With
     * no boards, a wrong count is still known if it is the only number that is not n.
     */
    private static int countPlace(List<Reply> samples, IntToLongFunction trueCount, boolean alone) {
        List<Integer> places = IntStream.range(0, PLACES)
                .boxed()
                .filter(place -> samples.stream()
                        .anyMatch(sample -> at(sample, place)
                                .filter(value -> value != sample.size())
                                .isPresent()))
                .toList();
        ToLongFunction<Integer> hits = place -> samples.stream()
                .filter(sample -> at(sample, place).equals(Optional.of(trueCount.applyAsLong(sample.size()))))
                .count();
        int best = places.stream().max(Comparator.comparingLong(hits)).orElse(-1);
        boolean known = best >= 0 && hits.applyAsLong(best) >= (alone ? Math.min(2, samples.size()) : samples.size());
        return known || (alone && places.size() == 1) ? best : -1;
    }

    public static List<Long> numbers(String text) {
        String tail = text.substring(Math.max(0, text.length() - 4000));
        return tail.lines()
                .filter(line -> !ABOUT_TIME.matcher(line).matches()
                        || line.toLowerCase(Locale.ROOT).contains("solution"))
                .flatMap(line -> NUMBER.matcher(line).results())
                .map(found -> Long.valueOf(found.group(1).replace(",", "")))
                .toList();
    }

    private static Optional<Long> at(Reply reply, int place) {
        List<Long> numbers = numbers(reply.answer());
        return place >= 0 && place < numbers.size()
                ? Optional.of(numbers.get(numbers.size() - 1 - place))
                : Optional.empty();
    }

    public List<Drawn> boards(String text, int size) {
        return layout == null ? List.of() : layout.read(text, size);
    }

    public Optional<Long> count(Reply reply) {
        return at(reply, countPlace);
    }

    public boolean isEmpty() {
        return layout == null && countPlace < 0;
    }

    public String description() {
        if (layout == null) {
            return countPlace < 0 ? "neither boards nor a count" : "a count";
        }
        return layout.description() + (countPlace < 0 ? "" : ", and a count");
    }
}
