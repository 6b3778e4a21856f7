package org.nqueens.check;

import static java.util.stream.Collectors.joining;

import org.jspecify.annotations.Nullable;
import org.nqueens.check.run.Reply;
import org.nqueens.runner.Text;

/**
 * What is wrong at one size.
 *
 * @param size null if the program never ran
 * @param evidence lines to show under the summary: a board, a stack trace or some output
 * @param cause the likely mistake, or empty
 */
public record Finding(Verdict verdict, @Nullable Integer size, String summary, String evidence, String cause) {

    static Finding wrong(int size, String summary, String evidence) {
        return new Finding(Verdict.WRONG, size, summary, evidence, "");
    }

    static Finding unrun(Verdict verdict, String message) {
        String first = message.lines().findFirst().orElse("");
        return new Finding(
                verdict, null, first, message.substring(first.length()).replaceFirst("^\n", ""), "");
    }

    static Finding unreadable(Reply reply, String summary) {
        return new Finding(Verdict.UNREADABLE_OUTPUT, reply.size(), summary, excerpt(reply.answer()), "");
    }

    Finding because(String likelyCause) {
        return new Finding(verdict, size, summary, evidence, likelyCause);
    }

    static String excerpt(String output) {
        return output.lines()
                .limit(12)
                .map(line -> "  | " + Text.shorten(line, 100) + "\n")
                .collect(joining());
    }
}
