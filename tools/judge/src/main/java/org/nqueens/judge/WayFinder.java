package org.nqueens.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.nqueens.engine.Task;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.answers.Reading;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.process.Execution;

/** Finds how a whole program takes n, or that it does not, by trying each way. Its source sets only their order. */
final class WayFinder {
    private final Runs runs;
    private final Map<Invocation.Way, Prober> tried = new EnumMap<>(Invocation.Way.class);

    private WayFinder(Runs runs) {
        this.runs = runs;
    }

    /** Judges a program by what it prints. */
    static CheckResult judge(Runs runs) throws IOException {
        String stdin = runs.requirements.stdin();
        List<String> main = runs.program.main();
        boolean commandHasSize = main.toString().contains("{n}") || Invocation.takesPuzzle(main);
        if (!commandHasSize && stdin == null) {
            return new WayFinder(runs).tryEachWay();
        } else if (!commandHasSize && !requireNonNull(stdin).contains("{n}")) {
            return withoutSize(runs, stdin).finish();
        }
        Invocation given = Invocation.of(
                stdin == null ? Invocation.Way.IN_COMMAND : Invocation.Way.GIVEN_STDIN, requireNonNullElse(stdin, ""));
        Prober prober = new Prober(runs, given, false).sample(Effort.REQUIRED);
        return (showsOtherSize(prober) ? withoutSize(runs, given.stdin().replace("{n}", "8")) : prober).finish();
    }

    private static Prober withoutSize(Runs runs, String stdin) throws IOException {
        return new Prober(runs, Invocation.of(Invocation.Way.NOT_AT_ALL, stdin), false).sample(Effort.REQUIRED);
    }

    /** Tells whether it shows a solution of a size that it was not given, or boards of one size whatever it is given. */
    private static boolean showsOtherSize(Prober prober) {
        List<Answer> others = prober.evidence().answers().stream()
                .filter(answer ->
                        !answer.showsABoard() && !answer.sizesShown(false).isEmpty())
                .toList();
        boolean keepsOneSize = others.size() > 2
                && others.stream()
                                .map(answer -> answer.sizesShown(false))
                                .distinct()
                                .count()
                        == 1;
        return !prober.evidence().followsSize()
                && (keepsOneSize
                        || others.stream()
                                .anyMatch(answer -> !answer.sizesShown(true).isEmpty()));
    }

    private CheckResult tryEachWay() throws IOException {
        for (Invocation way : Invocation.waysToRunWhole(runs.program.hints())) {
            if (!way.way().addsOtherInput() || readsStdin()) {
                Prober prober =
                        sample(way, tried.isEmpty() ? Effort.REQUIRED : isSettled() ? Effort.GLANCE : Effort.TRIAL);
                tried.put(way.way(), prober);
                // Where the other input is a guess, a wrong answer may be the guess's doing.
                if (prober.invocation.way() != Invocation.Way.NOT_AT_ALL
                        && (way.way().isAGuess()
                                ? prober.evidence().isRightAtTwoSizes()
                                : prober.evidence().followsSize())) {
                    return prober.finish();
                }
            }
        }
        Prober bare = requireNonNull(tried.get(Invocation.Way.NOT_AT_ALL));
        if (bare.evidence().showsABoard() && bare.evidence().answers().get(0).showsASolution()) {
            return bare.sample(Effort.REQUIRED).finish();
        }
        for (Prober prober : tried.values()) {
            if (showsOtherSize(prober) && prober.isGivenInput()) { // it asks for something that is not n
                return withoutSize(runs, prober.invocation.stdin().replace("{n}", "4"))
                        .finish();
            }
        }
        return withoutConfirmedSize(bare);
    }

    /** No way was seen to follow n. One that the program heeds may still be right, if it is unlucky or never right. */
    private CheckResult withoutConfirmedSize(Prober bare) throws IOException {
        Optional<Prober> heeded = Stream.of(Invocation.Way.STDIN, Invocation.Way.ARGUMENT)
                .flatMap(way -> Stream.ofNullable(tried.get(way)))
                .filter(prober -> differs(prober, bare)
                        && !showsOtherSize(prober)
                        && prober.first()
                                .filter(first -> !first.reply().wantsInput())
                                .isPresent())
                .findFirst();
        Optional<Answer> waiting = tried.values().stream()
                .filter(prober -> heeded.isEmpty()
                        || (prober.isGivenInput() && heeded.get().isGivenInput()))
                .flatMap(prober -> prober.first().stream())
                .filter(first -> first.reply().wantsInput())
                .findFirst();
        if (heeded.isEmpty() || bare.evidence().showsABoard()) {
            CheckResult result = bare.sample(Effort.REQUIRED).finish();
            return waiting.isEmpty()
                            || result.verdict() == Verdict.PASS
                            || bare.evidence().showsABoard()
                    ? result
                    : wantsInput(waiting.get());
        }
        Prober prober = heeded.get();
        CheckResult result = prober.sample(Effort.REQUIRED).finish();
        boolean mayBeSomethingElse = waiting.isPresent() || (runs.program.constant() > 0 && result.task() == Task.FIND);
        if (prober.evidence().followsSize() || !mayBeSomethingElse || !(result.finding() instanceof Finding.Wrong)) {
            return result;
        }
        return waiting.map(WayFinder::wantsInput)
                .orElse(CheckResult.of(new Finding.Unreadable(
                        0, false, prober.first().orElseThrow().text())));
    }

    private static CheckResult wantsInput(Answer waiting) {
        return CheckResult.of(Reading.failure(waiting.reply(), 0));
    }

    /** Tells whether the runs so far show an answer, or took all their time. Another way must then show itself at once. */
    private boolean isSettled() {
        return tried.values().stream()
                .flatMap(prober -> prober.first().stream())
                .anyMatch(first -> first.wasStopped() || !first.sizesShown(true).isEmpty());
    }

    private boolean readsStdin() {
        Prober typed = requireNonNull(tried.get(Invocation.Way.STDIN));
        Prober bare = tried.get(Invocation.Way.NOT_AT_ALL);
        return typed.first().filter(first -> !first.wasStopped()).isPresent()
                && (bare == null
                        || differs(typed, bare)
                        || typed.first().get().reply().wantsInput());
    }

    /** A run that was stopped differs only from one that needed far less time. */
    private static boolean differs(Prober one, Prober other) {
        if (one.first().isEmpty() || other.first().isEmpty()) {
            return false;
        }
        Answer a = one.first().get();
        Answer b = other.first().get();
        Function<Answer, List<Object>> outline = answer -> List.of(
                answer.steadyText(),
                answer.reply().ending(),
                answer.reply().hasCrashed(),
                answer.reply().wantsInput());
        if (a.wasStopped() || b.wasStopped()) {
            return a.outlasts(b) || b.outlasts(a);
        }
        return !outline.apply(a).equals(outline.apply(b));
    }

    /**
     * Types the input as a person would, so that a program that asks something more waits, and does not fail or spin.
     * One that waits may only be reading to the end of its input, or pausing, so that is tried too.
     */
    private Prober sample(Invocation way, Effort effort) throws IOException {
        if (!runs.program.hints().waitsVisibly()) {
            return new Prober(runs, way, false).sample(effort);
        }
        Prober typed = new Prober(runs, way.withOpenStdin(), false).sample(effort);
        Answer first = typed.first().orElse(null);
        if (first == null
                || first.reply().ending() != Execution.Ending.WANTED_MORE_INPUT
                || typed.evidence().followsSize()
                || way.way().addsOtherInput()) {
            return typed;
        }
        Prober closed = new Prober(runs, way, false).sample(Effort.GLANCE);
        boolean isBetter = closed.first()
                .filter(answer -> answer.reply().endedWell())
                .filter(answer -> (first.text().isBlank() && !way.stdin().isEmpty())
                        || !answer.sizesShown(true).isEmpty())
                .isPresent();
        return isBetter ? closed : typed;
    }
}
