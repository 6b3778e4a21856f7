package org.nqueens.judge;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nqueens.judge.answers.Answer;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.programs.Crash;
import org.nqueens.programs.Invocation;
import org.nqueens.programs.Reply;
import org.nqueens.programs.process.Execution;

/** Finds how a whole program takes n, or that it does not, and has it judged by what it prints. */
final class WholeProgram {
    private final Program program;
    private final FixedSize fixed;
    private final List<Samples> tried = new ArrayList<>();

    WholeProgram(Program program, FixedSize fixed) {
        this.program = program;
        this.fixed = fixed;
    }

    CheckResult check(boolean commandHasSize) throws IOException {
        String stdin = program.requirements.stdin();
        if (commandHasSize || stdin != null) {
            Invocation given = Invocation.of(
                    stdin == null ? Invocation.Way.IN_COMMAND : Invocation.Way.GIVEN_STDIN,
                    requireNonNullElse(stdin, ""));
            if (!commandHasSize && !given.stdin().contains("{n}")) {
                return fixed.check(given.stdin());
            }
            Samples samples = Samples.take(program, given, 1);
            return samples.followSize()
                            || samples.first().sizesShown(true).stream().allMatch(size -> size == 4)
                    ? SizeSweep.check(program, samples, false)
                    : fixed.check(given.stdin().replace("{n}", "8"));
        }
        for (Invocation way : Invocation.waysToRunWhole(program.hints)) {
            Samples samples = sample(way);
            if (samples.followSize()) {
                return SizeSweep.check(program, samples, false);
            }
            tried.add(samples);
            if (samples.worst().ending().isLimit()
                    || (!samples.first().sizesShown(true).isEmpty()
                            && !samples.vary()
                            && way.way() != Invocation.Way.ARGUMENT)) {
                break;
            }
        }
        return withoutConfirmedSize();
    }

    /**
     * Types the input as a person would, so that a program that asks something more waits, and does not fail or spin.
     * One that waits may only be reading to the end of its input, so that is tried too, but briefly.
     */
    private Samples sample(Invocation way) throws IOException {
        if (way.stdin().isEmpty() || !program.hints.waitsVisibly()) {
            return Samples.take(program, way, 1);
        }
        Samples typed = Samples.take(program, way.withOpenStdin(), 1);
        if (typed.followSize() || typed.first().reply().ending() != Execution.Ending.WANTED_MORE_INPUT) {
            return typed;
        }
        Answer closed = program.answer(way, 4, 0, 10);
        return closed.reply().ending().isLimit()
                        || closed.reply().exitCode() != 0
                        || (!typed.first().text().isBlank() && !closed.showsASolution())
                ? typed
                : Samples.take(program, way, 1);
    }

    /** No way of passing n was seen to work. A probe that failed is not a verdict, so it takes more to find a fault. */
    private CheckResult withoutConfirmedSize() throws IOException {
        if (tried.isEmpty()) {
            return fixed.check("");
        }
        Optional<Samples> suggestive =
                tried.stream().filter(Samples::suggestSize).findFirst();
        Optional<Samples> steady = tried.stream()
                .filter(samples -> !samples.first().sizesShown(false).isEmpty()
                        || (!samples.vary()
                                && samples.worst().exitCode() == 0
                                && samples.worst().ending() == Execution.Ending.EXITED))
                .findFirst();
        if (suggestive.isPresent()) {
            return SizeSweep.check(program, suggestive.get(), false);
        }
        if (steady.isPresent()) {
            CheckResult result = fixed.check(steady.get().invocation().stdin().replace("{n}", "4"));
            if (result.verdict() == Verdict.PASS
                    || result.finding() instanceof Finding.SizeIsFixed
                    || (result.isDecided() && fixed.hasConstant())) {
                return result;
            }
        }
        // A crash or a limit counts only if the program had all the input that it asked for, and could read it.
        Optional<Samples> failing =
                tried.stream().filter(WholeProgram::failsByItself).findFirst();
        if (failing.isPresent() && failing.get().worst().ending().isLimit() && fixed.isLarge()) {
            return CheckResult.of(new Finding.TooSlowToJudge(
                    fixed.constantValue(), failing.get().worst().ending()));
        } else if (failing.isPresent()) {
            return failing.get().answers().stream().anyMatch(Answer::showsABoard)
                    ? SizeSweep.check(program, failing.get(), false)
                    : SizeSweep.failureOf(program, failing.get().worst(), 0);
        }
        Samples likeliest = tried.stream()
                .filter(samples -> samples.worst().crash() == null
                        && samples.worst().ending() == Execution.Ending.EXITED
                        && (samples.vary() || samples.worst().exitCode() == 0))
                .findFirst()
                .orElse(null);
        if (likeliest != null) {
            return CheckResult.of(new Finding.Unreadable(
                    0, !likeliest.first().hasNoFragments(), likeliest.first().text()));
        }
        Reply last = tried.get(0).worst();
        return last.crash() != null
                ? SizeSweep.failureOf(program, last, 0)
                : CheckResult.of(new Finding.NotJudged(
                        Finding.Obstacle.WANTS_OTHER_INPUT, last.printed().ends() + last.stderr()));
    }

    private static boolean failsByItself(Samples samples) {
        Reply reply = samples.worst();
        return reply.ending().isLimit()
                || (reply.crash() == null ? reply.wasKilled() : reply.crash().kind() != Crash.Kind.INPUT);
    }
}
