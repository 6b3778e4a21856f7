package org.nqueens.judge.wording;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nqueens.api.Square;
import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.Crash;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/**
 * A finding in words. All but the first may be empty.
 *
 * @param fact what was seen, without the size
 * @param advice what it means, or an option that could help
 * @param lead the words that introduce the evidence
 * @param evidence lines to show under it: a board, a stack trace or some output
 */
public record Wording(String fact, String advice, String lead, String evidence) {
    public static Wording of(String fact) {
        return new Wording(fact, "", "", "");
    }

    public static Wording of(Finding finding, Duration timeout) {
        if (finding instanceof Finding.Wrong wrong) {
            return ofWrong(wrong, timeout);
        } else if (finding instanceof Finding.Skipped skipped) {
            return ofSkipped(skipped, timeout);
        } else if (finding instanceof Finding.Sometimes sometimes) {
            return of(sometimes.fault(), timeout)
                    .after(Text.format("in %d of %d runs ", sometimes.failures(), sometimes.runs()));
        } else if (finding instanceof Finding.BrokenRule rule) {
            return firstLineApart(rule.message() + "\n" + (rule.crash() == null ? "" : frames(rule.crash())));
        } else if (finding instanceof Finding.Crashed crashed) {
            return crashed.crash() != null
                    ? of(crashed.crash().message()).showing("", frames(crashed.crash()))
                    : of("it exited with code " + crashed.exitCode());
        } else if (finding instanceof Finding.LimitReached limit) {
            return of(limit(limit.ending(), timeout));
        } else if (finding instanceof Finding.ForAPerson unclear) {
            return of(unclear.doubt()).showing("It printed", excerpt(unclear.output()));
        }
        return ofNotBuilt((Finding.NotBuilt) finding);
    }

    private static Wording of(Finding.Doubt doubt) {
        String stated = "To judge it anyway, give --task solve, count or find, and its --sizes";
        String trace = "In Java or Python, 'nqueens trace' may still show a mistake in its search";
        String oneIsEnough = "If one solution is enough, add --task find; if each is required once, --task solve";
        return switch (doubt) {
            case NO_PROVEN_ANSWER ->
                of("it printed nothing that is proven to be an answer")
                        .advising(stated + ". Other input than n goes in --stdin. " + trace);
            case UNREAD_LINES ->
                of("it has lines that could not be read, and the verdict depends on them")
                        .advising(trace + ". A person should look at it");
            case SOME_SOLUTIONS ->
                of("it shows some of the solutions, but not all").advising(oneIsEnough);
            case STARTS_AGAIN ->
                of("it shows every solution, and its first one more than once").advising(oneIsEnough);
            case STEPS_OR_ANSWERS ->
                of("it shows every solution among the steps of its search, and other full boards that may be steps too")
                        .advising(
                                "If each full board is an answer, add --task solve; if it prints a total, --task count judges that");
            case ENDS_ON_NO_SOLUTION ->
                of("it does not end on a solution")
                        .advising("If it must, state that, with --task find and its --sizes");
            case NO_ANSWER_AT_LARGER_SIZE ->
                of("it gives no answer that could be read")
                        .advising("Say which sizes are required, as in --sizes 4..8");
        };
    }

    private static Wording ofWrong(Finding.Wrong finding, Duration timeout) {
        if (finding instanceof Finding.WrongBoard wrong) {
            String tally = wrong.wrong() + wrong.right() <= 1
                    ? "a wrong board: "
                    : Text.plural(wrong.wrong(), "wrong board") + " and " + Text.plural(wrong.right(), "right one")
                            + ". On one, ";
            return of("it gave " + tally + wrong.fault().text())
                    .showing("", drawn(wrong.board(), wrong.fault().squares()));
        } else if (finding instanceof Finding.MissingBoard missing) {
            return of(tally(missing.given(), missing.distinct(), missing.expected()))
                    .showing("This solution is missing", drawn(WrittenBoard.of(missing.board()), List.of()));
        } else if (finding instanceof Finding.RepeatedBoard repeat) {
            return of(repeat.given() == 0
                            ? "it gave a board twice"
                            : tally(repeat.given(), repeat.distinct(), repeat.expected()))
                    .showing("This one is a duplicate", drawn(repeat.board(), List.of()));
        } else if (finding instanceof Finding.NoSolutionGiven none) {
            return of("it gave no solution, but there is one")
                    .showing("", drawn(WrittenBoard.of(none.example()), List.of()));
        } else if (finding instanceof Finding.WrongCount count) {
            return of((count.given() == null ? "it gave no count" : Text.format("it counted %,d", count.given()))
                            + Text.format(", but the number of solutions is %,d", count.expected()))
                    .showing("", excerpt(count.line()));
        } else if (finding instanceof Finding.SizeIsFixed fixed) {
            return of("it gives no answer: it was not seen to take n"
                    + (fixed.fixed().isEmpty() ? "" : ", and its boards are of size " + Sizes.describe(fixed.fixed())));
        } else if (finding instanceof Finding.OtherTask other) {
            return of((other.done() == null
                            ? "it gives only an estimate"
                            : other.done() == Task.COUNT ? "it gives only a count" : "it finds only one solution")
                    + ", but the task is to " + Text.id(other.asked()));
        } else if (finding instanceof Finding.NeverSucceeds never) {
            return of("it found no solution in any of " + Text.plural(never.runs(), "run"));
        } else if (finding instanceof Finding.OnSecondCall again) {
            return of(again.fault(), timeout)
                    .after(
                            "it is right on a first call, but not when called again in the same process, as LeetCode would: ");
        }
        return of("it refuses this size");
    }

    private static Wording ofSkipped(Finding.Skipped finding, Duration timeout) {
        if (finding instanceof Finding.TooSlowToJudge slow) {
            return of(limit(slow.ending(), timeout))
                    .advising(
                            slow.ending() == Execution.Ending.OUT_OF_TIME
                                    ? "It may only be slow: --timeout gives it more time"
                                    : "");
        } else if (finding instanceof Finding.TooFewRuns few) {
            return of("it found no solution in " + Text.plural(few.runs(), "run")
                            + ", which is too few to say that it never does")
                    .advising("--timeout gives time for more");
        }
        Finding.NotJudged notJudged = (Finding.NotJudged) finding;
        String detail = notJudged.detail();
        return switch (notJudged.obstacle()) {
            case NO_ENTRY -> of("it has no main, and no function that is known to give its answer");
            case NO_SUCH_FUNCTION ->
                of(
                        Languages.isSource(detail)
                                ? "it has no program in a file named " + Text.quote(detail)
                                : "it has no function " + Text.quote(detail) + " that can be called with n alone");
            case WANTS_MORE_INPUT ->
                of("it asks for input that it was not given")
                        .advising(
                                "Give its lines in order with --stdin, as in --stdin '{n}\\n1' for n and then 1, or its arguments with --run")
                        .showing("It printed", excerpt(detail));
            case NEEDS_SOMETHING_MISSING ->
                of("it needs a program, a package or a file that was not found here: " + detail);
            case PRINTS_NOTHING ->
                of("it printed nothing in any run, so there is no answer to judge")
                        .advising("To judge it anyway, give its --task and --sizes")
                        .showing("On stderr it wrote", excerpt(detail));
            case NEEDS_ITS_FOLDER ->
                of("it uses a file that lies beside it")
                        .advising("Check the folder that holds them both, with --single");
            case NOT_LOADED -> of("it implements the API, but " + detail);
            case CHECKER_FAILED -> of("the checker itself failed on it: " + detail);
        };
    }

    private static Wording ofNotBuilt(Finding.NotBuilt finding) {
        Wording detail = firstLineApart(finding.detail());
        String what = detail.fact;
        Wording wording = switch (finding.reason()) {
            case COMPILE_ERRORS -> of(what);
            case TOOL_MISSING -> of(what + " is not installed here, which is no fault of the submission");
            case TOOL_BROKEN ->
                of(
                        "the tools for " + what
                                + " on this machine fail even on a program that is known to be right, which is no fault of the submission");
            case PACKAGE_MISSING -> of("it needs " + what + ", which is not installed here");
            case COMPILER_STOPPED -> of(what + " ran out of time or memory");
            case OTHER_LANGUAGE ->
                of("its language is not one that is built here. Try: nqueens check --run " + Text.forShell(what));
            case NO_SOURCE ->
                of(what.isEmpty() ? "it holds no file" : "it holds only " + Text.shorten(what, 200))
                        .advising("What can be judged is a jar, a notebook, a zip, or source in " + Languages.names()
                                + ". A program in another language can be judged with --run 'COMMAND {n}'");
            case EMPTY_SOURCE -> of("there is nothing in " + what);
            case TOO_MANY_FILES -> of("it has more than " + what + " files");
            case SEVERAL_PROGRAMS ->
                of("it holds several programs: " + Text.shorten(what, 300))
                        .advising("Choose one by giving the name of its file to --entry");
            case UNREADABLE_FILE -> of("it could not be read or run: " + what);
        };
        return wording.showing("", detail.evidence);
    }

    private static String limit(Execution.Ending ending, Duration timeout) {
        return switch (ending) {
            case OUT_OF_MEMORY -> "it ran out of memory";
            case TOO_MUCH_OUTPUT ->
                "it kept printing, and was stopped after " + ChildProcess.MOST_MEGABYTES_OF_OUTPUT + " MB";
            case MACHINE_TOO_BUSY -> "this machine was too busy to give it its time";
            default ->
                timeout.isZero()
                        ? "it did not finish in time"
                        : Text.format("it did not finish within %s s", timeout.toMillis() / 1000.0);
        };
    }

    /** Says why a search cannot be shown. */
    public static String of(ProgramRecorder.NotRecorded.Reason reason) {
        return switch (reason) {
            case LANGUAGE -> "only Java and Python sources are recorded";
            case NO_RECURSION ->
                "no recursive function was seen to run. It may search in a loop, or hold a table of answers";
            case ONE_CALL ->
                "its recursive function was called once and never called itself, as happens if it is not given n";
            case THREADS -> "it searches on several threads at once";
            case NO_BOARD -> "no variable was seen to gain one queen from call to call, as a board would";
            case TWO_READINGS -> "its board can be read as counting from 0 or from 1. Say which with --counts-from";
            case NO_STEPS -> "it reports no steps that can be replayed";
        };
    }

    /** Returns the fact alone, for a place where nothing else is shown. */
    public static String brief(Finding finding) {
        return of(finding, Duration.ZERO).fact;
    }

    public String withAdvice() {
        return advice.isEmpty() ? fact : fact + ". " + advice;
    }

    /** Returns all the words that stand above the evidence. */
    public String summary() {
        return lead.isEmpty() || evidence.isEmpty() ? withAdvice() : withAdvice() + ". " + lead;
    }

    public static String sentence(Finding finding) {
        return sentence(finding, brief(finding));
    }

    /** Puts the size before some words about a finding. Without one, a file's or a tool's name keeps its case. */
    public static String sentence(Finding finding, String words) {
        if (finding.size() > 0 && !(finding instanceof Finding.BrokenRule)) {
            return "At n = " + finding.size() + ", " + words;
        }
        return words.matches("(?s)(its?|in|no|neither|some|the|there|this) .*")
                ? Character.toUpperCase(words.charAt(0)) + words.substring(1)
                : words;
    }

    private static String tally(long given, long distinct, long expected) {
        return "it gave " + Text.plural(given, "board")
                + (distinct == given ? "" : Text.format(" (%,d distinct)", distinct))
                + Text.format(" where there %s %,d", expected == 1 ? "is" : "are", expected);
    }

    private Wording after(String start) {
        return new Wording(start + fact, advice, lead, evidence);
    }

    private Wording advising(String other) {
        return new Wording(fact, other, lead, evidence);
    }

    private Wording showing(String words, String lines) {
        return new Wording(fact, advice, words, lines);
    }

    private static Wording firstLineApart(String text) {
        return of(text.lines().findFirst().orElse(""))
                .showing("", text.lines().skip(1).map(line -> line + "\n").collect(joining()));
    }

    private static String drawn(WrittenBoard board, List<Square> marked) {
        return firstLineApart(board.draw(marked)).evidence;
    }

    private static String frames(Crash crash) {
        return crash.frames().stream().map(frame -> "  " + frame + "\n").collect(joining());
    }

    /** Quotes a short output, or both ends of a long one. */
    private static String excerpt(String output) {
        List<String> lines = new ArrayList<>(output.strip().lines().toList());
        if (lines.size() > 13) {
            lines.subList(6, lines.size() - 6).clear();
            lines.add(6, "[...]");
        }
        return lines.stream()
                .map(line -> "  | " + Text.shorten(line, 100) + "\n")
                .collect(joining());
    }
}
