package org.nqueens.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nqueens.check.run.Build;
import org.nqueens.check.run.Program;
import org.nqueens.check.run.Sandbox;
import org.nqueens.check.run.Submission;
import org.nqueens.runner.Text;

/** Takes a submission from its files to its verdict. A way of calling it that fails is never itself the verdict. */
public final class Checker {

    private static final int MOST_GUESSES = 4;
    private static final Pattern SIZE_IN_SOURCE =
            Pattern.compile("(?i)\\b(?:n|size|\\w*_size|boardsize|\\w*queens?)\\s*(?:=|\\s|\\()\\s*(\\d{1,2})\\b");

    private final Submission submission;
    private final Rules rules;
    private final Sandbox sandbox;

    private Checker(Submission submission, Rules rules, Sandbox sandbox) {
        this.submission = submission;
        this.rules = rules;
        this.sandbox = sandbox;
    }

    /** Checks a submission, in a sandbox whose folder is empty. Where it holds several answers, all must pass. */
    public static Judgement check(Submission submission, Rules rules, Sandbox sandbox, boolean forTiming) {
        try {
            Checker checker = new Checker(submission, rules, sandbox);
            List<Build> builds = submission.build(sandbox, rules.entry(), forTiming);
            List<Judgement> answers = new ArrayList<>();
            for (Build build : builds) {
                answers.addAll(checker.judge(build));
            }
            Judgement worst = answers.stream()
                    .filter(answer -> answer.verdict().isFault())
                    .findFirst()
                    .orElse(answers.get(0));
            return answers.size() == 1
                    ? worst
                    : worst.withNote("It holds " + answers.size() + " answers, each of which was judged; in order: "
                            + answers.stream()
                                    .map(answer -> Text.id(answer.verdict()))
                                    .collect(joining(", ")) + ".");
        } catch (Build.Failure e) {
            return Judgement.unrun(
                    submission,
                    e.isAuthorsFault() ? Verdict.DID_NOT_COMPILE : Verdict.SKIPPED,
                    String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return Judgement.unrun(submission, Verdict.SKIPPED, "it could not be read or run: " + Text.reason(e));
        }
    }

    private List<Judgement> judge(Build build) throws IOException {
        if (build.plugin().isPresent()) {
            return List.of(ContractCheck.judge(submission, build.plugin().get(), rules, sandbox));
        }
        String wanted = rules.entry();
        if ("main".equals(wanted) || (wanted == null && rules.stdin() != null && build.hasMain())) {
            return List.of(build.hasMain() ? whole(build) : skipped("it has no main"));
        }
        List<Judgement> judgements = new ArrayList<>();
        for (Build.Entry entry : build.entries()) {
            if (wanted == null ? entry.certain() : ("." + entry.name()).endsWith("." + wanted)) {
                judgements.add(Examination.of(new Judge(entry.program(), sandbox), submission, rules, entry.certain()));
            }
        }
        if (judgements.size() > 1
                && judgements.stream().anyMatch(judgement -> judgement.verdict() == Verdict.PASS)
                && rules.task() != null) {
            judgements.removeIf(other ->
                    other.finding() != null && other.sizes().isEmpty()); // a counter beside the lister asked for
        }
        if (judgements.isEmpty()) {
            judgements.add(
                    wanted == null
                            ? guess(build)
                            : skipped("it has no function " + Text.quote(wanted) + " that takes n"));
        }
        return judgements;
    }

    /** With no well-known entry, tries the likely functions and then the whole program, and takes the fairest result. */
    private Judgement guess(Build build) throws IOException {
        Judge fallback = null;
        for (Build.Entry entry : build.entries().stream().limit(MOST_GUESSES).toList()) {
            Judge judge = new Judge(entry.program(), sandbox);
            if (judge.recognised() >= 2 && judge.varies()) {
                Judgement function = examine(judge);
                if (function.verdict() == Verdict.PASS || !build.hasMain()) {
                    return function;
                }
                Judgement whole = whole(build); // its main may see to what the function leaves out
                return whole.sizes().size() > 1 ? whole : function;
            }
            fallback = fallback == null && (judge.varies() || entry.name().matches("(?i).*queen.*")) ? judge : fallback;
            if (judge.hitALimit()) {
                break;
            }
        }
        if (build.hasMain()) {
            return whole(build);
        }
        return fallback == null
                ? skipped(
                        "no entry point was found: it has no main, and no function of n that gives boards or a count; name one with --entry")
                : examine(fallback);
    }

    /** Finds how the whole program takes n, or that it does not. */
    private Judgement whole(Build build) throws IOException {
        List<Judge> tried = new ArrayList<>();
        for (Program way : build.waysToPassSize(rules.stdin())) {
            Judge judge = new Judge(way, sandbox);
            if (judge.recognised() >= 2 && judge.varies()) {
                return examine(judge);
            }
            tried.add(judge);
            if (judge.hitALimit() && (tried.size() > 1 || !way.input().equals("{n}\n") || !build.seemsToTakeInput())) {
                break; // only a program that wanted a count of tests first gets a second chance to hang
            }
        }
        Optional<Judge> follower = tried.stream()
                .filter(judge -> judge.varies() && judge.ranCleanly())
                .max(Comparator.comparingLong(Judge::recognised));
        Judge likeliest = follower.orElse(
                tried.stream().filter(Judge::ranCleanly).findFirst().orElse(tried.get(0)));
        Optional<Judge> fixed =
                follower.isPresent() && build.seemsToTakeInput() ? Optional.empty() : hardCoded(likeliest, build);
        return examine(fixed.orElse(follower.orElse(build.seemsToTakeInput() ? tried.get(0) : likeliest)));
    }

    /** Finds the one size that the output is about: the one that it solves, or else the one that the source names. */
    private static Optional<Judge> hardCoded(Judge probe, Build build) {
        List<Integer> named = SIZE_IN_SOURCE
                .matcher(build.code())
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .filter(size -> size >= 4 && size <= 16)
                .toList();
        Optional<Judge> recognised = Stream.concat(
                        named.stream(), IntStream.rangeClosed(4, 13).boxed())
                .distinct()
                .map(size -> Map.entry(size, new Judge(probe, size)))
                .filter(guess -> guess.getValue().solutionsSeen() > 0
                        || (guess.getValue().recognised() > 0
                                && (named.contains(guess.getKey()) || (named.isEmpty() && guess.getKey() > 6))))
                .map(Map.Entry::getValue)
                .max(Comparator.comparingLong(Judge::solutionsSeen));
        return recognised.or(() -> named.stream()
                .filter(size -> !build.seemsToTakeInput())
                .findFirst()
                .map(size -> new Judge(probe, size)));
    }

    private Judgement examine(Judge judge) throws IOException {
        return Examination.of(judge, submission, rules, false);
    }

    private Judgement skipped(String reason) {
        return Judgement.unrun(submission, Verdict.SKIPPED, reason);
    }
}
