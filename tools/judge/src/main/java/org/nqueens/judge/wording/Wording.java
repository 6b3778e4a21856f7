package org.nqueens.judge.wording;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import org.nqueens.api.Square;
import org.nqueens.engine.Task;
import org.nqueens.formats.Sizes;
import org.nqueens.formats.Text;
import org.nqueens.formats.boards.WrittenBoard;
import org.nqueens.judge.findings.Finding;
import org.nqueens.judge.findings.Verdict;
import org.nqueens.judge.watch.ProgramRecorder;
import org.nqueens.programs.Crash;
import org.nqueens.programs.languages.Languages;
import org.nqueens.programs.process.ChildProcess;
import org.nqueens.programs.process.Execution;

/**
 * Puts a finding into words.
 *
 * @param summary one sentence, without the size
 * @param evidence lines to show under it: a board, a stack trace or some output
 */
public record Wording(String summary, String evidence) {
    public static Wording of(Finding finding, Duration timeout) {
        if (finding instanceof Finding.Wrong wrong) {
            return ofWrong(wrong, timeout);
        } else if (finding instanceof Finding.Sometimes sometimes) {
            return of(sometimes.fault(), timeout)
                    .after(Text.format("in %d of %d runs ", sometimes.failures(), sometimes.runs()));
        } else if (finding instanceof Finding.BrokenRule rule) {
            Wording text = firstLineApart(rule.message());
            return new Wording(text.summary, text.evidence + (rule.crash() == null ? "" : frames(rule.crash())));
        } else if (finding instanceof Finding.Crashed crashed) {
            return crashed.crash() != null
                    ? new Wording(crashed.crash().message(), frames(crashed.crash()))
                    : plain(
                            crashed.exitCode() == 0
                                    ? "it exited before it returned an answer"
                                    : "it exited with code " + crashed.exitCode());
        } else if (finding instanceof Finding.LimitReached limit) {
            return plain(
                    limit(limit.ending(), timeout)
                            + (limit.verdict() != Verdict.TIMED_OUT
                                    ? ""
                                    : limit.rightBelow()
                                            ? ". It was right below that size, so it is too slow here"
                                            : limit.size() > 6
                                                    ? ""
                                                    : ". A small board needs far less, so look for a loop or a recursion that never ends"));
        } else if (finding instanceof Finding.TooSlowToJudge slow) {
            return plain(limit(slow.ending(), timeout)
                    + ", so it was not judged. Give it a smaller board, or more time with --timeout");
        } else if (finding instanceof Finding.TooFewRuns few) {
            return plain("it found no solution in " + Text.plural(few.runs(), "run")
                    + ", which is too few to say that it never does. --timeout gives time for more");
        } else if (finding instanceof Finding.Unreadable unreadable) {
            return new Wording(
                    (unreadable.hasPartsOfBoards()
                                    ? "some lines of its output look like parts of boards, but make none"
                                    : "no answer to the task could be read in its output")
                            + ", so it was not judged. If it should have printed one, 'nqueens trace' shows its search. If a function gives its answer, name it with --entry, and if it needs other input, give that with --stdin. It began",
                    excerpt(unreadable.output()));
        }
        return finding instanceof Finding.NotBuilt notBuilt
                ? ofNotBuilt(notBuilt)
                : ofNotJudged((Finding.NotJudged) finding);
    }

    private static Wording ofWrong(Finding.Wrong finding, Duration timeout) {
        if (finding instanceof Finding.WrongBoard wrong) {
            String tally = wrong.wrong() + wrong.right() <= 1
                    ? "a wrong board"
                    : Text.plural(wrong.wrong(), "wrong board") + " and " + Text.plural(wrong.right(), "right one");
            return new Wording(
                    "it gave " + tally + ". Here, " + wrong.fault().text(),
                    drawn(wrong.board(), wrong.fault().squares()));
        } else if (finding instanceof Finding.MissingBoard missing) {
            return new Wording(
                    tally(missing.given(), missing.distinct(), missing.expected()) + ". This solution is missing",
                    drawn(WrittenBoard.of(missing.board()), List.of()));
        } else if (finding instanceof Finding.RepeatedBoard repeat) {
            return new Wording(
                    (repeat.given() == 0
                                    ? "it gave a board twice"
                                    : tally(repeat.given(), repeat.distinct(), repeat.expected()))
                            + ". This one is a duplicate",
                    drawn(repeat.board(), List.of()));
        } else if (finding instanceof Finding.NoSolutionGiven none) {
            return new Wording(
                    "it gave no solution, but there is one", drawn(WrittenBoard.of(none.example()), List.of()));
        } else if (finding instanceof Finding.WrongCount count) {
            return new Wording(
                    (count.given() == null ? "it gave no count" : Text.format("it counted %,d", count.given()))
                            + Text.format(", but the number of solutions is %,d", count.expected()),
                    excerpt(count.line()));
        } else if (finding instanceof Finding.SizeIsFixed fixed) {
            return plain("it gives no answer, because n is hard-coded as " + Sizes.describe(fixed.fixed()));
        } else if (finding instanceof Finding.OtherTask other) {
            return plain((other.done() == Task.COUNT ? "it gives only a count" : "it finds only one solution")
                    + ", but the task is to " + Text.id(other.asked()));
        } else if (finding instanceof Finding.NeverSucceeds never) {
            return plain("it found no solution in any of " + Text.plural(never.runs(), "run"));
        } else if (finding instanceof Finding.OnSecondCall again) {
            return of(again.fault(), timeout)
                    .after(
                            "it is right on a first call, but not when called again in the same process, as LeetCode would: ");
        }
        return plain("it refuses this size");
    }

    private static Wording ofNotBuilt(Finding.NotBuilt finding) {
        Wording detail = firstLineApart(finding.detail());
        String what = detail.summary;
        return new Wording(
                switch (finding.reason()) {
                    case COMPILE_ERRORS -> what;
                    case TOOL_MISSING -> what + " is not installed here, which is no fault of the submission";
                    case TOOL_BROKEN ->
                        "the tools for " + what
                                + " on this machine fail even on a program that is known to be right, which is no fault of the submission";
                    case PACKAGE_MISSING -> "it needs " + what + ", which is not installed here";
                    case NEEDS_OTHER_VERSION ->
                        "it seems to be written for " + what
                                + ", which is not what is used here. To run it with other tools, use --run";
                    case COMPILER_STOPPED -> what + " ran out of time or memory";
                    case OTHER_LANGUAGE ->
                        "its language is not one that is built here. Try: nqueens check --run " + Text.forShell(what);
                    case NO_SOURCE ->
                        (what.isEmpty() ? "it holds no file" : "it holds only " + Text.shorten(what, 200))
                                + ". What can be judged is a jar, a notebook, a zip, or source in " + Languages.names()
                                + ". A program in another language can be judged with --run 'COMMAND {n}'";
                    case EMPTY_SOURCE -> "there is nothing in " + what;
                    case TOO_MANY_FILES -> "it has more than " + what + " files";
                    case UNREADABLE_FILE -> "it could not be read or run: " + what;
                },
                detail.evidence);
    }

    private static Wording ofNotJudged(Finding.NotJudged finding) {
        String said = excerpt(finding.detail());
        return switch (finding.obstacle()) {
            case NO_ENTRY ->
                plain(
                        "it has no main, and no function was seen to take n and give boards or a count. If one should, name it with --entry");
            case NO_FUNCTION_ANSWERS ->
                plain("it prints nothing, and " + finding.detail()
                        + "(n) gives no boards and no right count. If that function is meant to give the answer, add --entry "
                        + finding.detail());
            case NO_SUCH_FUNCTION ->
                plain("it has no function " + Text.quote(finding.detail()) + " that can be called with n alone");
            case WANTS_OTHER_INPUT ->
                new Wording(
                        "no way of giving it n was seen to work. Give all its input with --stdin, as in --stdin '{n}\\ny', or its arguments with --run",
                        said);
            case NEEDS_SOMETHING_MISSING ->
                plain("it needs a program, a package or a file that was not found here, so it was not judged: "
                        + finding.detail());
            case PRINTS_NOTHING ->
                new Wording(
                        "it prints nothing, so there is no answer to judge. If it should have printed one, 'nqueens trace' shows its search",
                        said);
            case COUNTS_UP_TO_SYMMETRY ->
                plain(
                        "it counts solutions up to symmetry, which may be what was asked. With --task count, all of them are required");
            case OUT_OF_TIME -> plain("its runs together took too long for one check. Give more time with --timeout");
            case NOT_LOADED -> plain("it implements the API, but " + finding.detail());
            case CHECKER_FAILED -> plain("the checker itself failed on it: " + finding.detail());
        };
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

    /** Returns the summary as a sentence, with the size before it. */
    public String sentence(Finding finding) {
        return finding.size() == 0 || finding instanceof Finding.BrokenRule
                ? capitalized()
                : "At n = " + finding.size() + ", " + summary;
    }

    /** A file's or a tool's name at the start keeps its case. */
    private String capitalized() {
        return summary.matches("(?s)(its?|no|neither|some|the|there|this) .*")
                ? Character.toUpperCase(summary.charAt(0)) + summary.substring(1)
                : summary;
    }

    /** Says why a search cannot be shown. */
    public static String of(ProgramRecorder.NotRecorded.Reason reason) {
        return switch (reason) {
            case LANGUAGE -> "only Java and Python sources are recorded";
            case NO_RECURSION -> "it has no recursive function. It may search in a loop, or hold a table of answers";
            case THREADS -> "it searches on several threads at once";
            case NO_BOARD -> "no variable gains one queen from call to call, as a board would";
            case NO_STEPS -> "it reports no steps";
        };
    }

    /** Returns what a finding comes to in a few words, for a place where its evidence is not shown. */
    public static String brief(Finding finding) {
        if (finding instanceof Finding.WrongBoard wrong) {
            return "it gave a wrong board: " + wrong.fault().text();
        } else if (finding instanceof Finding.MissingBoard missing) {
            return tally(missing.given(), missing.distinct(), missing.expected());
        } else if (finding instanceof Finding.RepeatedBoard) {
            return "it gave a board twice";
        } else if (finding instanceof Finding.OnSecondCall) {
            return "it is wrong when called again in the same process";
        } else if (finding instanceof Finding.Sometimes sometimes) {
            return "in some runs " + brief(sometimes.fault());
        } else if (finding instanceof Finding.LimitReached limit) {
            return limit(limit.ending(), Duration.ZERO);
        }
        return finding instanceof Finding.Unreadable
                ? "its output could not be read"
                : of(finding, Duration.ZERO).summary;
    }

    private static String tally(long given, long distinct, long expected) {
        return "it gave " + Text.plural(given, "board")
                + (distinct == given ? "" : Text.format(" (%,d distinct)", distinct))
                + Text.format(" where there %s %,d", expected == 1 ? "is" : "are", expected);
    }

    private Wording after(String start) {
        return new Wording(start + summary, evidence);
    }

    private static Wording plain(String summary) {
        return new Wording(summary, "");
    }

    private static Wording firstLineApart(String text) {
        return new Wording(
                text.lines().findFirst().orElse(""),
                text.lines().skip(1).map(line -> line + "\n").collect(joining()));
    }

    private static String drawn(WrittenBoard board, List<Square> marked) {
        return firstLineApart(board.draw(marked)).evidence;
    }

    private static String frames(Crash crash) {
        return crash.frames().stream().map(frame -> "  " + frame + "\n").collect(joining());
    }

    private static String excerpt(String output) {
        return output.strip()
                .lines()
                .limit(12)
                .map(line -> "  | " + Text.shorten(line, 100) + "\n")
                .collect(joining());
    }
}
